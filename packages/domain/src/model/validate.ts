import { Command } from "./commands.ts";
import { type Limit, limits } from "./limits.ts";
import type { Refusal } from "./refusals.ts";

const limitOfField: Record<string, Limit> = {
  F: "characteristic",
  H: "characteristic",
  R: "characteristic",
  A: "characteristic",
  PdF: "characteristic",
  pv: "pool",
  pm: "pool",
  amount: "pool",
  name: "name",
  text: "line",
  reason: "line",
  title: "line",
  ids: "participants",
  sides: "participants",
  people: "participants",
  characters: "participants",
  others: "participants",
  formula: "terms",
  modifiers: "terms",
  number: "pool",
  times: "dice",
  count: "dice",
  dice: "dice",
  faces: "dice",
};

/** Turns anything into a command, or says what is wrong with it. After this check the domain trusts its types. */
export function validate(input: unknown): { ok: true; command: Command } | { ok: false; refusal: Refusal } {
  const { data, error } = Command.safeParse(input);
  if (data) return { ok: true, command: data };
  const [issue] = error.issues;
  const path = issue?.path.join(".") ?? "";
  const field = String(issue?.path.findLast((key) => typeof key === "string"));
  const limit = limitOfField[field];
  let refusal: Refusal = { code: "invalid-command", path, detail: issue?.message ?? "" };
  if (field === "faces" && typeof issue?.path.at(-1) === "number") refusal = { code: "bad-face" };
  else if (issue?.code === "too_big" || issue?.code === "too_small") {
    const bound = Number(issue.code === "too_big" ? issue.maximum : issue.minimum);
    if (limit && limits[limit] === Math.abs(bound)) refusal = { code: "over-limit", limit };
    else
      refusal = { code: "out-of-range", path: field, ...(issue.code === "too_big" ? { max: bound } : { min: bound }) };
  }
  return { ok: false, refusal };
}
