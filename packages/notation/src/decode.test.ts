import { expect, test } from "vitest";
import { decodeText } from "./decode.ts";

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

test.each(["é", "Zé passa", "fim", "> oi \x07", `${"rola 1d\n".repeat(40_000)}Zé passa`])(
  "decodes text %# with no mark, though it gives a detector little to go on",
  (short) => {
    const encoded = [Buffer.from(short), Buffer.from(short, "latin1"), little(short), little(short).swap16()];
    expect(encoded.map((bytes) => decodeText(bytes) === short)).toEqual([true, true, true, true]);
  },
);
