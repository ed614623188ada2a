import type { GameState, Refusal } from "@sumula/domain";

/** What may be said of a GM's character whom players have met, because the whole table can see it. */
const inPlainSight = new Set<Refusal["code"]>([
  "roll-due",
  "down",
  "named-twice",
  "not-in-encounter",
  "same-side",
  "self-target",
]);

/** A refusal as a player may hear it, since the rules judge by the whole table. */
export function refusalForPlayers(refusal: Refusal, { characters }: GameState): Refusal {
  if (!("name" in refusal) || !refusal.name) return refusal;
  const who = Object.values(characters).find(({ name, known }) => known && name === refusal.name);
  if (who?.owner === "player" || (who && inPlainSight.has(refusal.code))) return refusal;
  return refusal.code === "roll-due" ? { ...refusal, name: null } : { code: "not-allowed" };
}
