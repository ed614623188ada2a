import { expect, test } from "vitest";
import { normaliseTypography } from "./typography.ts";

test("straightens quotes, spaces and dashes, and drops what has no width", () => {
  expect(normaliseTypography("“Zé”\u00a0d’Ávila\u200b: H\u22121 — ok\uff1b")).toBe('"Zé" d\'Ávila: H-1 - ok;');
});

test("leaves accents, tabs and joined emoji alone", () => {
  expect(normaliseTypography("Maçã\t🧙\u200d♀️")).toBe("Maçã\t🧙\u200d♀️");
});
