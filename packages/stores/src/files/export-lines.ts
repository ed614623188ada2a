import {
  type EventStore,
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
const chunkSize = 1 << 18;

const lenientUtf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const strictUtf8 = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

function strictText(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Gives fewer bytes at the end. They need only last until the next call. */
type ReadBytes = (from: number, length: number) => Uint8Array;

/** A jsonl export. It keeps only where each line starts, and reads lines as they are asked for. */
export class ExportLines implements VerifiableLog {
  readonly where: string;
  readonly header: Header;
  readonly #bytes: ReadBytes;
  /** Of the header and of each commit, and then the end of the file. */
  readonly #starts = [0];

  constructor(where: string, bytes: ReadBytes) {
    this.where = where;
    this.#bytes = bytes;
    this.header = this.#readHeader();
    this.#findLines();
  }

  #readHeader(): Header {
    const [line = ""] = lenientUtf8.decode(this.#bytes(0, 1024)).split("\n");
    const version = Number(/^\{"sumula":"export","format":(\d{1,9})\b/.exec(line)?.[1]);
    if (version > exportFormat) fail({ code: "newer-format", commit: 0, version });
    const header = parseHeader(line);
    if (header) return header;
    const isResaved = parseHeader(line.replace(/^\ufeff|\r$/g, "")) || line.startsWith("\ufffd\ufffd{\0");
    if (isResaved) fail({ code: "line-endings", commit: 0 });
    return fail({ code: line.includes('"sumula"') ? "header" : "not-an-export", commit: 0 });
  }

  #findLines(): void {
    let offset = 0;
    for (let size = 1; size > 0; offset += size) {
      const bytes = this.#bytes(offset, chunkSize);
      size = bytes.length;
      for (let at = bytes.indexOf(newline); at >= 0; at = bytes.indexOf(newline, at + 1))
        this.#starts.push(offset + at + 1);
    }
    if (this.#starts.at(-1) !== offset) this.#starts.push(offset);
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
      const line = bytes.at(-1) === newline && strictText(bytes.subarray(0, -1));
      const entry = line && parseEntry(line, this.header.as);
      if (!entry) break;
      entries.push(entry);
    }
    return entries;
  }

  async snapshot(): Promise<undefined> {
    return undefined;
  }
}

/** An export as a store that refuses every write. The caller must have checked its chain of hashes. */
export function readOnlyStore(lines: ExportLines): EventStore {
  const { where, header } = lines;
  const refuseWrite = () => Promise.reject(new Failure({ code: "export-not-writable", where }));
  return {
    where,
    header,
    head: async () => header.length,
    read: (from, to) => lines.read(Math.max(1, from), to),
    request: async () => [],
    seeds: async () => ({}),
    snapshot: async () => undefined,
    append: refuseWrite,
    hold: refuseWrite,
    links: { list: async () => [], put: refuseWrite, remove: refuseWrite },
    watch: () => () => undefined,
    close: async () => undefined,
  };
}
