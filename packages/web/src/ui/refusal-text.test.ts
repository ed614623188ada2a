import { validate } from "@sumula/domain";
import { expect, test } from "vitest";
import { refusalText } from "./refusal-text.ts";

const power = { name: "Raio", kind: "spell", pm: 1 };

test.each([
  [{ ...power, name: " " }, "Nome está em branco ou tem um valor que não serve."],
  [{ ...power, pm: 1.5 }, "PM está em branco ou tem um valor que não serve."],
  [{ ...power, resist: { condition: "indefeso", modifier: 0, rounds: 0 } }, "Rodadas: o mínimo é 1."],
])("a bad field is named by its label: %j", (power, text) => {
  expect(refusalText(validate({ type: "DefinePower", power }).refusal)).toBe(text);
});

test("a range on a typed line gets no advice about the command line", () => {
  const problem = { code: "sheet-ambiguous", text: "F1-2", range: { min: 1, max: 2 }, detail: "--range" };
  expect(refusalText(problem)).toMatch(/^"F1-2" é uma faixa[^-]*$/);
});
