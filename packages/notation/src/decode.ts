/** Windows-1252 from 0x80 to 0x9F. Node 20's TextDecoder reads these bytes as Latin-1 control codes. */
const windowsHigh = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** A text file as any editor or spreadsheet saves it, with `\n` line ends and no byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  return text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, Latin text in UTF-16 shows by the zero in one half of most units.
  const sample = bytes.subarray(0, 4096);
  const mostlyZero = (half: number) => sample.filter((byte, i) => i % 2 === half && !byte).length > sample.length / 4;
  if (mostlyZero(0) === mostlyZero(1)) return undefined;
  return mostlyZero(1) ? "utf-16le" : "utf-16be";
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (marked) return new TextDecoder("utf-8").decode(bytes);
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => windowsHigh.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** Undoes what word processors and phones do to typed text. The joiner inside an emoji stays. */
export function straighten(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\u200d(?!\p{Extended_Pictographic})/gu, "")
    .replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚‛′]/g, "'")
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, "-")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}
