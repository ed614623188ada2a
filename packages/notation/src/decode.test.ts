import { expect, test } from "vitest";
import { decodeText, straighten } from "./decode.ts";

const text = "Tecelã – “ágil”\nF1 H2";
const little = (it) => Buffer.from(it, "utf16le");

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE with a mark", little(`\ufeff${text}`)],
  ["UTF-16 BE with a mark", little(`\ufeff${text}`).swap16()],
  ["UTF-16 LE", little(text)],
  ["UTF-16 BE", little(text).swap16()],
  ["Windows-1252", Buffer.from("Tecel\xe3 \x96 \x93\xe1gil\x94\nF1 H2", "latin1")],
  ["CRLF", Buffer.from(text.replace("\n", "\r\n"))],
  ["CR", Buffer.from(text.replace("\n", "\r"))],
])("decodes %s", (_, bytes) => expect(decodeText(bytes)).toBe(text));

test("an empty file is empty text", () => expect(decodeText(new Uint8Array())).toBe(""));

test("straightens quotes, spaces and dashes, and drops what has no width", () => {
  expect(straighten("“Zé”\u00a0d’Ávila\u200b: H\u22121 — ok\uff1b")).toBe('"Zé" d\'Ávila: H-1 - ok;');
});

test("leaves accents, tabs and joined emoji alone", () => {
  expect(straighten("Maçã\t🧙\u200d♀️")).toBe("Maçã\t🧙\u200d♀️");
});
