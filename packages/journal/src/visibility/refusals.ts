import type { GameState, Refusal } from "@sumula/domain";

/** The refusals that may name a GM's character whom players have met, because they tell only what everybody can see. */
const publicRefusals = new Set<Refusal["code"]>([
  "roll-due",
  "down",
  "named-twice",
  "not-in-encounter",
  "out-of-chase",
  "same-side",
  "self-target",
]);

/** A refusal as a player may be told it. The rules decide from the GM's whole game, so the real one could reveal a secret. */
export function refusalForPlayers(refusal: Refusal, { characters }: GameState): Refusal {
  if (!("name" in refusal) || !refusal.name) return refusal;
  const who = Object.values(characters).find(({ name, known }) => known && name === refusal.name);
  if (who?.owner === "player" || (who && publicRefusals.has(refusal.code))) return refusal;
  return refusal.code === "roll-due" ? { ...refusal, name: null } : { code: "not-allowed" };
}
