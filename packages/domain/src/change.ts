import { freeze, produce } from "immer";
import type { Character, Encounter, GameState, Participant } from "./model/state.ts";

// Spelt out, since spreading these objects is the slowest part of a copy.
const copyOfCharacter = (who: Character): Character => ({
  id: who.id,
  name: who.name,
  owner: who.owner,
  known: who.known,
  profile: who.profile,
  pv: who.pv,
  pm: who.pm,
  fallen: who.fallen,
  modifiers: [...who.modifiers],
  effects: [...who.effects],
  used: { ...who.used },
});

const copyOfParticipant = (one: Participant): Participant => ({
  id: one.id,
  name: one.name,
  side: one.side,
  present: one.present,
  initiative: one.initiative,
  began: one.began,
  acted: one.acted,
  reeling: one.reeling,
});

function copyOfEncounter(encounter: Encounter): Encounter {
  const participants = encounter.participants.map(copyOfParticipant);
  if (encounter.kind === "chase") {
    const [pursuer, target] = encounter.runners;
    return { ...encounter, participants, runners: [{ ...pursuer }, { ...target }] };
  }
  const { kind, order, round, step, toAct, over, winners } = encounter;
  return { kind, participants, order, round, step, toAct, over, winners };
}

/** Copies whatever an event can change in place, and shares the rest. */
export function copyOf(game: GameState): GameState {
  const { rules, copies, powers, encounter, phase, due } = game;
  const characters: GameState["characters"] = {};
  for (const [id, who] of Object.entries(game.characters)) characters[id] = copyOfCharacter(who);
  return { rules, characters, copies, powers, encounter: encounter && copyOfEncounter(encounter), phase, due };
}

/** Freezes what `copyOf` shares. That includes all that a table keeps from events, which callers are given. */
function freezeShared({ rules, characters, copies, powers, encounter, due }: GameState): void {
  const shared: unknown[] = [rules, copies, powers, due, encounter?.order, encounter?.toAct, encounter?.winners];
  for (const { profile, modifiers, effects } of Object.values(characters))
    shared.push(profile, ...modifiers, ...effects);
  if (encounter?.kind === "chase") shared.push(...encounter.runners.map(({ vehicle }) => vehicle));
  for (const part of shared) freeze(part, true);
}

/** Up to this many characters, copying them all is quicker than drafting the few that change. */
const fewCharacters = 32;

/** A table that others may hold, after a change that is written as if in place. The one passed in is not changed. */
export function changed(game: GameState, change: (draft: GameState) => void): GameState {
  if (Object.keys(game.characters).length > fewCharacters) return produce(game, change);
  const copy = copyOf(game);
  change(copy);
  freezeShared(copy);
  return Object.freeze(copy);
}
