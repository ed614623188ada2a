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

type OnTrack = Exclude<EncounterState, { kind: "fight" }>;

/** The encounter, if it is a chase or a race. */
export const trackIn = (encounter: EncounterState | null | undefined): OnTrack | undefined =>
  encounter && encounter.kind !== "fight" ? encounter : undefined;

export const runnersStillIn = ({ track }: OnTrack): string[] => track.flatMap(({ name, fate }) => (fate ? [] : name));

/** Those beside whom somebody could join the running encounter, and those who could leave it. */
export function joiningAndLeaving(state: State): { allies: CharacterState[]; mayLeave: string[] } {
  const encounter = runningEncounter(state);
  if (encounter?.kind === "fight") {
    const allies = encounter.sides.flatMap(([name]) => characterNamed(state, name) ?? []);
    return { allies, mayLeave: encounter.sides.flat() };
  }
  const runners = encounter && encounter.track.length > 2 ? runnersStillIn(encounter) : [];
  return { allies: charactersNamed(state, runners), mayLeave: runners };
}

/** In a chase or a race, each side's vehicles follow its people. */
export function charactersBySide(state: State): CharacterState[][] {
  const { encounter } = state;
  const vehicles = new Map(trackIn(encounter)?.track.map(({ name, vehicle }) => [name, vehicle]));
  return (encounter?.sides ?? []).map((names) =>
    charactersNamed(state, [...names, ...names.map((name) => vehicles.get(name))]),
  );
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
  return encounter.kind !== "fight" && encounter.next && encounter.toAct.length === 0
    ? [encounter.next]
    : encounter.toAct;
}
