import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import {
  exportFormat,
  Failure,
  fail,
  type Header,
  parseEntry,
  parseHeader,
  type StoredCommit,
  type VerifiableLog,
} from "@sumula/journal";

const newline = 0x0a;
/** Far more than the largest commit that the limits allow. */
const longestLine = 1 << 28;

/** A jsonl export on disk. It keeps only where each line starts, and reads lines as they are asked for. */
export class ExportFile implements VerifiableLog {
  readonly where: string;
  readonly header: Header;
  /** It is -1 once closed, since the system gives a closed number to the next file that is opened. */
  #handle: number;
  /** Of the header and of each commit, and then the end of the file. */
  readonly #starts = [0];

  constructor(path: string) {
    this.where = path;
    try {
      this.#handle = openSync(path, "r");
    } catch (error) {
      const code = error instanceof Error && "code" in error ? String(error.code) : "";
      if (code === "ENOENT") throw new Failure({ code: "not-found", where: path });
      throw new Failure({ code: code === "EACCES" ? "unreadable" : "not-an-adventure", where: path });
    }
    try {
      this.header = this.#readHeader();
      this.#findLines();
    } catch (error) {
      closeSync(this.#handle);
      throw error;
    }
  }

  #bytes(from: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(this.#handle, buffer, 0, length, from));
  }

  #readHeader(): Header {
    if (!fstatSync(this.#handle).isFile()) fail({ code: "not-an-export", commit: 0 });
    const [line = ""] = this.#bytes(0, 1024).toString().split("\n");
    const version = Number(/^\{"sumula":"export","format":(\d{1,9})\b/.exec(line)?.[1]);
    if (version > exportFormat) fail({ code: "newer-format", commit: 0, version });
    const header = parseHeader(line);
    if (header) return header;
    const isResaved = parseHeader(line.replace(/^\ufeff|\r$/g, "")) || line.startsWith("\ufffd\ufffd{\0");
    if (isResaved) fail({ code: "line-endings", commit: 0 });
    return fail({ code: line.includes('"sumula"') ? "header" : "not-an-export", commit: 0 });
  }

  #findLines(): void {
    const chunk = Buffer.allocUnsafe(1 << 18);
    let offset = 0;
    for (let size = 1; size > 0; offset += size) {
      size = readSync(this.#handle, chunk, 0, chunk.length, offset);
      const bytes = chunk.subarray(0, size);
      for (let at = bytes.indexOf(newline); at >= 0; at = bytes.indexOf(newline, at + 1))
        this.#starts.push(offset + at + 1);
    }
    if (this.#starts.at(-1) !== offset) this.#starts.push(offset);
  }

  /** It changes when the open file is written in place. One that is renamed over leaves the open file as it was. */
  version(): string {
    const { size, mtimeNs } = fstatSync(this.#handle, { bigint: true });
    return `${size} ${mtimeNs}`;
  }

  /** How many lines follow the header, sound or not. */
  async head(): Promise<number> {
    return this.#starts.length - 2;
  }

  /** Stops short at a line that is not in the export's form. */
  async read(from: number, to: number): Promise<StoredCommit[]> {
    const entries: StoredCommit[] = [];
    for (let n = from; n <= to; n++) {
      const [start, end] = [this.#starts[n], this.#starts[n + 1]];
      if (start === undefined || end === undefined || end - start > longestLine) break;
      const bytes = this.#bytes(start, end - start);
      const isText = bytes.at(-1) === newline && isUtf8(bytes);
      const entry = isText && parseEntry(bytes.toString("utf8", 0, bytes.length - 1), this.header.as);
      if (!entry) break;
      entries.push(entry);
    }
    return entries;
  }

  async snapshot(): Promise<undefined> {
    return undefined;
  }

  async close(): Promise<void> {
    if (this.#handle >= 0) closeSync(this.#handle);
    this.#handle = -1;
  }
}
