import { expect, onTestFinished, test } from "vitest";
import { setLanguage } from "../ui/words.tsx";
import { headlineOf } from "./headline.ts";

const running = { kind: "fight", over: false, toRoll: [], toAct: [], winners: [] };

test.each([
  [{ toRoll: ["Sapo"] }, "Rolem a iniciativa!"],
  [{ toAct: ["A", "B", "C", "D"] }, "Vez de A, B e +2"],
  [{ kind: "chase", next: "Sapo", toAct: ["Rã"] }, "Hora dos ataques"],
  [{ kind: "chase", next: "Sapo" }, "Vez de Sapo"],
  [{ over: true }, "Fim, sem vencedor"],
])("%j reads %j", (encounter, headline) => {
  expect(headlineOf({ due: null, encounter: { ...running, ...encounter } })).toBe(headline);
});

test("a roll that is due comes before the turn", () => {
  const state = { due: { by: null, purpose: "damage" }, encounter: { ...running, toAct: ["Sapo"] } };
  setLanguage("en");
  onTestFinished(() => setLanguage("pt"));
  expect(headlineOf(state)).toBe("The GM rolls damage");
});
