import { Command } from "../commands.ts";
import { type Limit, limits } from "../limits.ts";
import type { Refusal } from "../refusals.ts";

const limitOfField: Record<string, Limit> = {
  F: "characteristic",
  H: "characteristic",
  R: "characteristic",
  A: "characteristic",
  PdF: "characteristic",
  pv: "pool",
  pm: "pool",
  name: "name",
  text: "line",
  reason: "line",
  title: "line",
  ids: "participants",
  sides: "participants",
  people: "participants",
  characters: "participants",
  count: "dice",
  dice: "dice",
  faces: "dice",
};

/** Turns anything into a command, or says what is wrong with it. Past this edge the domain trusts its types. */
export function validate(input: unknown): { ok: true; command: Command } | { ok: false; refusal: Refusal } {
  const { data, error } = Command.safeParse(input);
  if (data) return { ok: true, command: data };
  const [issue] = error.issues;
  const path = issue?.path.join(".") ?? "";
  const field = String(issue?.path.findLast((key) => typeof key === "string"));
  const limit = limitOfField[field];
  const bound = issue?.code === "too_big" ? issue.maximum : issue?.code === "too_small" && issue.minimum;
  let refusal: Refusal = { code: "invalid-command", path, detail: issue?.message ?? "" };
  if (field === "faces" && typeof issue?.path.at(-1) === "number") refusal = { code: "bad-face" };
  else if (field === "amount" && Math.abs(Number(bound)) === limits.pool)
    refusal = { code: "over-limit", limit: "pool" };
  else if (issue?.code === "too_big") {
    const max = Number(bound);
    refusal =
      limit && limits[limit] === max ? { code: "over-limit", limit } : { code: "out-of-range", path: field, max };
  } else if (issue?.code === "too_small") refusal = { code: "out-of-range", path: field, min: Number(bound) };
  return { ok: false, refusal };
}
