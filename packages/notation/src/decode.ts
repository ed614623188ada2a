import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Reads a file in UTF-8, UTF-16 or Windows-1252. The text has `\n` line ends and no byte order mark. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, encodingWithoutMark(bytes))
    .replace(/^\ufeff+/, "")
    .replace(/\r{1,2}\n|\r/g, "\n");

/** Statistical detectors misread files of a few words, and take a file with one control character for binary. */
function encodingWithoutMark(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, 4096);
  const mostlyZero = (half: number) => sample.filter((byte, i) => i % 2 === half && !byte).length > sample.length / 4;
  if (mostlyZero(0) !== mostlyZero(1)) return mostlyZero(1) ? "utf-16le" : "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
