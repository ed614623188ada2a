import type { Id } from "@sumula/domain";
import { readStored, writeStored } from "../ui/storage.ts";

const mostKept = 5;

/** The spells that a character last cast from this device, the latest first. */
export const recentSpells = (character: Id): string[] => readStored(`spells:${character}`)?.split("\n") ?? [];

export function noteSpell(character: Id, spell: string): void {
  const spells = new Set([spell, ...recentSpells(character)]);
  writeStored(`spells:${character}`, [...spells].slice(0, mostKept).join("\n"));
}
