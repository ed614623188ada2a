// Each adventure has a folder in the site's private file system, named after it. There is no other list of them.
import { Failure } from "@sumula/journal";
import { failureOf } from "../files/file-failure.ts";

const parent = "sumula-adventures";
const busyMilliseconds = 30_000;

/** In bytes. With less than this free, the GM is warned. */
const ampleRoom = 25_000_000;
const probeSize = 250_000;

/** A folder's name may not be "." or "..". */
const folderOf = (name: string) => encodeURIComponent(name).replaceAll(".", "%2E");

export const pathOf = (name: string): string => `${parent}/${folderOf(name)}`;

const parentFolder = async () => (await navigator.storage.getDirectory()).getDirectoryHandle(parent, { create: true });

/** Names the cause of an error from the browser's storage. */
export function storageFailureOf(error: unknown, where: string): Failure {
  const codes = {
    QuotaExceededError: "disk-full",
    NotFoundError: "not-found",
    NoModificationAllowedError: "busy",
    TimeoutError: "busy",
    SecurityError: "read-only",
  } as const;
  const [, code] = Object.entries(codes).find(([name]) => error instanceof Error && error.name === name) ?? [];
  return code ? new Failure({ code, where }, { cause: error }) : failureOf(error, where);
}

async function naming<T>(where: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw storageFailureOf(error, where);
  }
}

/** Runs `work` while no other tab has the adventure's files open. A tab that is closed loses the lock. */
export const withFolderLock = <T>(name: string, work: () => Promise<T>): Promise<T> =>
  naming(name, () => navigator.locks.request(pathOf(name), { signal: AbortSignal.timeout(busyMilliseconds) }, work));

export const requireFolder = async (name: string): Promise<FileSystemDirectoryHandle> =>
  (await parentFolder()).getDirectoryHandle(folderOf(name));

export const adventureNames = (): Promise<string[]> =>
  naming(parent, async () => {
    const names = [];
    for await (const folder of (await parentFolder()).keys()) names.push(decodeURIComponent(folder));
    return names;
  });

export const deleteAdventure = (name: string): Promise<void> =>
  withFolderLock(name, async () => (await parentFolder()).removeEntry(folderOf(name), { recursive: true }));

/** Makes a folder for `fill`, and deletes it if that fails. A name that is taken gets a number, and is returned. */
export async function createInBrowser(wanted: string, fill: (name: string) => Promise<unknown>): Promise<string> {
  const name = await naming(wanted, () =>
    navigator.locks.request(parent, async () => {
      const taken = await adventureNames();
      let free = wanted;
      for (let number = 2; taken.includes(free); number++) free = `${wanted} (${number})`;
      await (await parentFolder()).getDirectoryHandle(folderOf(free), { create: true });
      return free;
    }),
  );
  try {
    await fill(name);
    return name;
  } catch (error) {
    await deleteAdventure(name);
    throw error;
  }
}

/** Whether the browser lets this site store adventures, and has room for them. */
export async function checkRoom(): Promise<"ample" | "low" | "full" | "refused"> {
  try {
    return await navigator.locks.request(parent, async () => {
      // Some browsers estimate no real figure, so only a write shows that there is room.
      const probe = await (await navigator.storage.getDirectory()).getFileHandle("sumula-probe", { create: true });
      const handle = await probe.createSyncAccessHandle();
      try {
        if (handle.write(new Uint8Array(probeSize)) !== probeSize) return "full";
      } finally {
        handle.truncate(0);
        handle.close();
      }
      const { quota = Number.POSITIVE_INFINITY, usage = 0 } = await navigator.storage.estimate();
      return quota - usage < ampleRoom ? "low" : "ample";
    });
  } catch (error) {
    return storageFailureOf(error, parent).trouble.code === "disk-full" ? "full" : "refused";
  }
}
