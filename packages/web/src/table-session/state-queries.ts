import type { Id } from "@sumula/domain";
import type { CharacterState, EncounterState, State } from "@sumula/projections";

export const characterNamed = ({ characters }: State, name: string | null | undefined): CharacterState | undefined =>
  characters.find((who) => who.name === name);

export const charactersNamed = (state: State, names: (string | null | undefined)[]): CharacterState[] =>
  names.flatMap((name) => characterNamed(state, name) ?? []);

export const characterWithId = ({ characters }: State, id: Id | undefined): CharacterState | undefined =>
  characters.find((who) => who.id === id);

export const playerCharacters = ({ characters }: State): CharacterState[] =>
  characters.filter(({ owner }) => owner === "player");

export const runningEncounter = ({ encounter }: State): EncounterState | undefined =>
  encounter && !encounter.over ? encounter : undefined;

/** In a chase, each side's vehicle follows its people. */
export function charactersBySide(state: State): CharacterState[][] {
  const { encounter } = state;
  const vehicles = encounter?.kind === "chase" ? [encounter.pursuer.vehicle, encounter.target.vehicle] : [];
  return (encounter?.sides ?? []).map((names, side) => charactersNamed(state, [...names, vehicles[side]]));
}

/** The ids of these characters, from the highest initiative down. */
export const inOrderOfInitiative = (state: State, names: string[]): Id[] =>
  charactersNamed(
    state,
    (state.encounter?.order ?? []).flatMap((step) => step.names.filter((name) => names.includes(name))),
  ).map(({ id }) => id);

/** Those who put off their turn, and may act between any two actions of this round. */
export const waitingNames = ({ encounter }: State): string[] => (encounter?.kind === "fight" ? encounter.waiting : []);

/** Returns the names of those whom the table is waiting for. Null stands for the GM. */
export function awaitedNames({ due, encounter }: State): (string | null)[] {
  if (due) return [due.by];
  if (!encounter || encounter.over) return [];
  if (encounter.toRoll.length > 0) return encounter.toRoll;
  return encounter.kind === "chase" && encounter.next && encounter.toAct.length === 0
    ? [encounter.next]
    : encounter.toAct;
}
