import { spentDice } from "../audit/fresh-dice.ts";
import { auditedRolls, rollNumbers } from "../audit/rolls.ts";
import type { Reading } from "../reading.ts";
import { DiceCounter, type Statistics } from "./statistics.ts";

export async function statisticsOf(reading: Reading): Promise<Statistics> {
  const counter = new DiceCounter();
  for await (const { roll } of auditedRolls(reading, await rollNumbers(reading))) counter.add(roll);
  for (const { dice } of await spentDice(reading)) for (const die of dice) counter.addSpent(die);
  return counter.finish();
}
