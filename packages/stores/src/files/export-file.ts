import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Failure, fail } from "@sumula/journal";
import { ExportLines } from "./export-lines.ts";

function handleOf(path: string): number {
  try {
    return openSync(path, "r");
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    if (code === "ENOENT") throw new Failure({ code: "not-found", where: path });
    throw new Failure({ code: code === "EACCES" ? "unreadable" : "not-an-adventure", where: path });
  }
}

/** A jsonl export on disk. */
export class ExportFile extends ExportLines {
  /** Its handle is -1 once closed, since the system gives a closed number to the next file that is opened. */
  readonly #file: { handle: number };

  static open(path: string): ExportFile {
    const handle = handleOf(path);
    try {
      if (!fstatSync(handle).isFile()) fail({ code: "not-an-export", commit: 0 });
      return new ExportFile(path, { handle });
    } catch (error) {
      closeSync(handle);
      throw error;
    }
  }

  private constructor(path: string, file: { handle: number }) {
    let buffer = Buffer.alloc(0);
    super(path, (from, length) => {
      if (buffer.length < length) buffer = Buffer.allocUnsafe(length);
      return buffer.subarray(0, readSync(file.handle, buffer, 0, length, from));
    });
    this.#file = file;
  }

  /** It changes when the open file is written in place. One that is renamed over leaves the open file as it was. */
  version(): string {
    const { size, mtimeNs } = fstatSync(this.#file.handle, { bigint: true });
    return `${size} ${mtimeNs}`;
  }

  async close(): Promise<void> {
    if (this.#file.handle >= 0) closeSync(this.#file.handle);
    this.#file.handle = -1;
  }
}
