// TypeScript has this only among a worker's types, which cannot be used together with the page's.
interface FileSystemFileHandle {
  createSyncAccessHandle(): Promise<{ write(bytes: Uint8Array): number; truncate(size: number): void; close(): void }>;
}
