import type { Trouble } from "@sumula/journal";

/** "SUMU", in the file's header: it tells an adventure from any other SQLite file. */
export const applicationId = 0x53554d55;
export const layout = 1;

const magic = "SQLite format 3\0";
export const headerSize = 100;

/** Whether these are the first bytes of an SQLite database of any kind. */
export const startsDatabase = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;

/** What is wrong with a file of `size` bytes that starts with `header`. One that `isUnfinished` may lack pages. */
export function formatTrouble(
  header: Uint8Array,
  size: number,
  where: string,
  isUnfinished = false,
): Trouble | undefined {
  if (!startsDatabase(header)) return { code: "not-an-adventure", where };
  if (size < headerSize) return { code: "damaged", where, detail: `${size} bytes` };
  const fields = new DataView(header.buffer, header.byteOffset);
  if (fields.getUint32(68) !== applicationId) return { code: "not-an-adventure", where };
  const format = fields.getUint32(60);
  if (format > layout) return { code: "newer-format", format };
  // SQLite would fill a last page that was cut with zeros, and say nothing.
  const whole = fields.getUint16(16) * fields.getUint32(28);
  return size < whole && !isUnfinished ? { code: "damaged", where, detail: `${size}/${whole} bytes` } : undefined;
}
