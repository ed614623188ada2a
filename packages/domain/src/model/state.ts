import type { Profile, Sheet } from "./sheet.ts";
import type { Condition, Due, Effect, Ending, Modifier, Power } from "./value-schemas.ts";
import type { Fate, Id, OptionalRule, Role, Terrain, Travel } from "./vocabulary.ts";

export interface Character {
  id: Id;
  name: string;
  owner: "player" | "gm";
  /** Whether the players have met it. */
  known: boolean;
  profile: Profile;
  pv: number;
  pm: number;
  /** At 0 PV. Players know this of a character whose PV they do not. */
  fallen: boolean;
  modifiers: (Modifier & Ending)[];
  effects: Effect[];
  /** What it has used up this round, such as dodges. */
  used: Record<string, number>;
  /** Amounts that last, such as "pe", "temporaryPv" and how many of an item it carries. One that is absent is 0. */
  counters: Record<string, number>;
  /** Whose ally or summoned creature it is, or whose form. */
  link?: { master: Id; asForm?: true };
  /** While it is in another form: which, and the sheet that it will return to. */
  form?: { id: Id; own: Sheet };
}

export interface Participant {
  id: Id;
  name: string;
  side: number;
  present: boolean;
  initiative: { total?: number; tiebreak?: number } | null;
  /** The last round in which its turn began, and the last in which it acted. */
  began: number;
  acted: number;
  reeling: boolean;
  /** The last round in which it chose to wait. */
  waited?: number;
}

interface AnyEncounter {
  participants: Participant[];
  /** Highest initiative first; the tied share a group. */
  order: Id[][];
  round: number;
  step: Id | null;
  toAct: Id[];
  over: boolean;
  winners: Id[];
}

export interface Fight extends AnyEncounter {
  kind: "fight";
}

/** A runner, with its vehicle and riders if it has them. The team is known by the runner's id. */
export interface Team {
  id: Id;
  riders: Id[];
  vehicle: { id: Id; name: string } | null;
  role: Role;
  position: number;
  /** Null while it is still in. */
  fate: Fate | null;
  /** The runner whom it holds, or who holds it. */
  heldWith: Id | null;
  /** The last round in which it ran. */
  moved: number;
}

/** A chase or a race. In a chase the pursuers' side is 0 and the targets' is 1; in a race each team is a side. */
export interface Chase extends AnyEncounter {
  kind: "chase";
  /** In the order in which they were named. One that is out keeps its place. */
  teams: Team[];
  travel: Travel;
  terrain: Terrain;
  usualTerrain: Terrain;
  attackModifier: number;
  /** Null in a race, and in a chase until its starting gap is set. */
  escapeAt: number | null;
  /** Null in a chase. */
  finish: number | null;
}

export type Encounter = Fight | Chase;

/** The state of a turn machine. "idle" is before the first encounter, and "over" is after any. */
export type Phase = "idle" | "over" | "initiative" | "turn" | "acting" | "manoeuvres" | "contest" | "attacks";

/** The game as it stands. */
export interface GameState {
  rules: OptionalRule[];
  characters: Record<Id, Character>;
  /** The last number given to a copy of each sheet, retired ones included. */
  copies: { of: string; number: number }[];
  powers: Power[];
  conditions: Condition[];
  /** The players' copy of the game has no pack's `content`. */
  packs: { name: string; hash: string; content?: string }[];
  /** The running encounter, or the latest. */
  encounter: Encounter | null;
  phase: Phase;
  due: Due | null;
}

export const emptyGame = (): GameState => ({
  rules: [],
  characters: {},
  copies: [],
  powers: [],
  conditions: [],
  packs: [],
  encounter: null,
  phase: "idle",
  due: null,
});

export const running = ({ encounter }: GameState): Encounter | null =>
  encounter && !encounter.over ? encounter : null;

export const participantOf = (encounter: Encounter | null, id: Id): Participant | undefined =>
  encounter?.participants.find((participant) => participant.id === id);

export const namesOf = (encounter: Encounter, ids: readonly Id[]): string[] =>
  ids.flatMap((id) => participantOf(encounter, id)?.name ?? []);

export const isStanding = (game: GameState, { id, present, reeling }: Participant): boolean =>
  present && (reeling || game.characters[id]?.fallen === false);

/** Whether somebody has put off this round's action, and may make it between any two others. */
export const hasWaited = ({ round }: Encounter, { waited, acted }: Participant): boolean =>
  waited === round && acted < round;

/** Whether a character is in the running encounter, as a person or as a vehicle. */
export function takesPart(game: GameState, id: Id): boolean {
  const encounter = running(game);
  if (participantOf(encounter, id)?.present) return true;
  return encounter?.kind === "chase" && encounter.teams.some(({ vehicle, fate }) => vehicle?.id === id && !fate);
}

/** Whether whoever was given some characters plays this one: it is among them, or is linked to one that is. */
export const controls = (given: readonly Id[], who: Pick<Character, "id" | "owner" | "link"> | undefined): boolean =>
  who?.owner === "player" && (given.includes(who.id) || given.includes(who.link?.master ?? ""));
