import type { Table } from "@sumula/domain";
import type { Problem } from "@sumula/journal";
import { isMistake } from "@sumula/notation";

/** What may be said of a GM's character, because the whole table can see it. */
const inPlainSight = new Set<Problem["code"]>([
  "roll-due",
  "down",
  "named-twice",
  "not-in-encounter",
  "same-side",
  "self-target",
]);

/** A refusal as a player may hear it. The rules judge by the whole table; `seen` is the players' copy. */
export function discreet(problem: Problem, seen: Table): Problem {
  // A player's line is read against the names that they know, so a mistake in it holds no other.
  if (problem.code === "conflict" || isMistake(problem) || !("name" in problem) || !problem.name) return problem;
  const who = Object.values(seen.characters).find(({ name }) => name === problem.name);
  if (who?.owner === "player" || (who && inPlainSight.has(problem.code))) return problem;
  return problem.code === "roll-due" ? { ...problem, name: null } : { code: "not-allowed" };
}
