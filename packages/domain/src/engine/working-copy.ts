import { klona } from "klona/json";
import type { Declaration } from "../model/commands.ts";
import { isGroup, membersOf } from "../model/groups.ts";
import { characterIn, everybodyIn, withCharacters } from "../model/roster.ts";
import type { Character, GameState } from "../model/state.ts";
import { vehiclesIn } from "../model/track.ts";

/** These can bear on every character, without naming any. */
const aboutEverybody: Declaration["type"][] = [
  "Rest",
  "AddCharacters",
  "ChooseRules",
  "DropRules",
  "InstallPack",
  "RenameCharacter",
];

function addStrings(value: unknown, found: Set<string>): Set<string> {
  if (typeof value === "string") found.add(value);
  else if (typeof value === "object" && value) for (const part of Object.values(value)) addStrings(part, found);
  return found;
}

/** The characters that a command names, one by one or in a group. */
export function namedBy(game: GameState, declaration: Declaration): Character[] {
  return [...addStrings(declaration, new Set())].flatMap((text) => {
    if (isGroup(text)) return membersOf(text, everybodyIn(game));
    const who = characterIn(game, text);
    return who?.id === text ? who : [];
  });
}

/** The characters that an action can read or change. Any other is idle: it has no modifier or effect, and takes no part. */
export function involvedIn(game: GameState, declaration: Declaration): readonly Character[] {
  const { encounter, due } = game;
  const everybody = everybodyIn(game);
  if (aboutEverybody.includes(declaration.type)) return everybody;
  const ids = new Set([due?.by, ...namedBy(game, declaration).map(({ id }) => id)]);
  for (const { id } of encounter?.participants ?? []) ids.add(id);
  for (const { id } of vehiclesIn(encounter)) ids.add(id);
  for (const { id, modifiers, effects } of everybody) {
    if (modifiers.length + effects.length > 0) ids.add(id);
    for (const { by } of effects) if (by) ids.add(by);
  }
  return everybody.filter(({ id }) => ids.has(id));
}

/** A copy of the game with these characters alone, which `evolve` may change in place. No event changes a profile so. */
export function workingCopy(game: GameState, characters = everybodyIn(game)): GameState {
  const copy: GameState = { ...withCharacters(game, {}), encounter: klona(game.encounter) };
  for (const who of characters) copy.characters[who.id] = { ...klona({ ...who, profile: null }), profile: who.profile };
  return copy;
}
