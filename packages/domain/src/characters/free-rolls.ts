import { diceIn, hasDice, rollFormula } from "../engine/formulas.ts";
import { extra, rollPlain, testSkill, testStat } from "../engine/rolls.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { refuse } from "../model/refusals.ts";
import type { Id } from "../model/vocabulary.ts";

const roller = (run: ActionRun, id?: Id) => (id ? run.character(id) : null);

export function rollDice(run: ActionRun, { character, count, modifier }: CommandOf<"RollDice">): void {
  rollPlain(run, { step: "test", by: roller(run, character), purpose: "test", count }, extra("modifier", modifier));
}

export function rollFreely(run: ActionRun, { character, formula, times = 1, label }: CommandOf<"RollFormula">): void {
  if (!hasDice(formula)) refuse({ code: "no-dice" });
  if (times * diceIn(formula) > limits.dice) refuse({ code: "over-limit", limit: "dice" });
  for (let time = 1; time <= times; time++) {
    const step = time === 1 ? "test" : `test:${time}`;
    rollFormula(run, { step, by: roller(run, character), purpose: "test", label }, formula);
  }
}

export function testCharacteristic(run: ActionRun, command: CommandOf<"TestCharacteristic">): void {
  const { character, stat, modifier, against } = command;
  testStat(run, "test", run.character(character), stat, extra("modifier", modifier), { kind: "test", against });
}

export function testNamedSkill(run: ActionRun, command: CommandOf<"TestSkill">): void {
  const { character, skill, difficulty = "normal", modifier } = command;
  testSkill(run, { step: "test", by: run.character(character), skill }, difficulty, extra("modifier", modifier));
}
