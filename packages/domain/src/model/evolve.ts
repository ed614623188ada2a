import { klona } from "klona/json";
import type { Event, EventOf, GameEvent } from "./events.ts";
import type { Profile } from "./sheet.ts";
import {
  type Character,
  type Chase,
  type Encounter,
  type GameState,
  type Participant,
  type Phase,
  participantOf,
  running,
  type Team,
} from "./state.ts";
import { partiesIn, peopleOf, sidesIn } from "./track.ts";
import type { Id, Role } from "./vocabulary.ts";

type Type = GameEvent["type"];
type Step<E> = (game: GameState, event: E) => void;

/** The players' copy of the game lacks some of the characters that its events mention. */
const onCharacter =
  <E extends { character: Id }>(step: (character: Character, event: E) => void): Step<E> =>
  (game, event) => {
    const character = game.characters[event.character];
    if (character) step(character, event);
  };

const onEncounter =
  <E>(step: (encounter: Encounter, event: E) => void): Step<E> =>
  (game, event) => {
    const encounter = running(game);
    if (encounter) step(encounter, event);
  };

const onChase = <E>(step: (chase: Chase, event: E) => void): Step<E> =>
  onEncounter((encounter, event) => encounter.kind === "chase" && step(encounter, event));

const onParticipant = <E extends { character: Id }>(step: (one: Participant, event: E, round: number) => void) =>
  onEncounter<E>((encounter, event) => {
    const participant = participantOf(encounter, event.character);
    if (participant) step(participant, event, encounter.round);
  });

const markActed = onParticipant<{ character: Id; extra?: true }>((participant, { extra }, round) => {
  if (!extra) participant.acted = round;
});

function setFallen(game: GameState, id: Id, fallen: boolean, reeling: boolean): void {
  Object.assign(game.characters[id] ?? {}, { fallen });
  Object.assign(participantOf(running(game), id) ?? {}, { reeling });
}

function closeRound(game: GameState): Encounter | null {
  for (const { id } of game.encounter?.participants ?? []) {
    const character = game.characters[id];
    if (character) character.used = {};
  }
  game.due = null;
  const encounter = running(game);
  if (encounter) encounter.toAct = [];
  return encounter;
}

function addParticipant(
  encounter: Encounter,
  { character: id, name, side }: EventOf<"FighterJoined" | "RunnerJoined">,
) {
  const returning = participantOf(encounter, id);
  if (returning) Object.assign(returning, { present: true, side });
  else encounter.participants.push(newParticipant({ id, name }, side));
}

const teamRunBy = ({ teams }: Chase, id: Id) => teams.find((team) => team.id === id);

type TeamFate = Omit<EventOf<"TeamOut">, "type">;

function setFate(chase: Chase, { character, fate, heldWith }: TeamFate): void {
  Object.assign(teamRunBy(chase, character) ?? {}, { fate, heldWith: heldWith ?? null });
}

function takeOut(chase: Chase, event: TeamFate): void {
  setFate(chase, event);
  const team = teamRunBy(chase, event.character);
  for (const id of team ? peopleOf(team) : []) Object.assign(participantOf(chase, id) ?? {}, { present: false });
}

function startChase(game: GameState, event: EventOf<"ChaseStarted" | "RaceStarted">): void {
  const { travel, terrain, attackModifier } = event;
  game.encounter = {
    kind: "chase",
    ...newEncounter(sidesIn(event)),
    teams: partiesIn(event).map(({ people: [runner, ...riders], vehicle, role }) => ({
      ...newTeam(runner?.id ?? "", role),
      riders: riders.map(({ id }) => id),
      vehicle: vehicle ?? null,
    })),
    travel,
    terrain,
    usualTerrain: terrain,
    attackModifier,
    escapeAt: null,
    finish: event.type === "RaceStarted" ? event.finish : null,
  };
}

const without = (character: Character, effect: string) => character.effects.filter(({ id }) => id !== effect);

/** What each event changes, apart from the phase. Null for one that only tells what happened. */
const steps: { [T in Type]: Step<EventOf<T>> | null } = {
  RulesChosen(game, { rules }) {
    game.rules = [...new Set([...game.rules, ...rules])];
  },
  RulesDropped(game, { rules }) {
    game.rules = game.rules.filter((rule) => !rules.includes(rule));
  },
  PackInstalled(game, { type: _, ...pack }) {
    const isNew = game.packs.every(({ name }) => name !== pack.name);
    game.packs = isNew ? [...game.packs, pack] : game.packs.map((old) => (old.name === pack.name ? pack : old));
  },
  CharacterAdded(game, { character: id, name, owner, profile, copy }) {
    game.characters[id] = newCharacter(id, name, owner, profile);
    if (copy) game.copies = [...game.copies.filter(({ of }) => of !== copy.of), copy];
  },
  CharacterRevealed(game, { character: id, name }) {
    const character = game.characters[id] ?? newCharacter(id, name, "gm", hiddenProfile(name));
    character.known = true;
    game.characters[id] = character;
  },
  SheetChanged: onCharacter((character, { profile }) => {
    character.profile = profile;
  }),
  CharacterRenamed(game, { character: id, name }) {
    const { encounter, characters } = game;
    const who = characters[id];
    if (who) who.profile = { ...who.profile, sheet: { ...who.profile.sheet, name } };
    const teams = encounter?.kind === "chase" ? encounter.teams : [];
    for (const team of teams) if (team.vehicle?.id === id) team.vehicle = { id, name };
    for (const named of [who, participantOf(encounter, id)]) if (named) named.name = name;
  },
  OwnerChanged(game, { character: id, name, owner, fallen, effects, sheet }) {
    const blank = newCharacter(id, name, owner, hiddenProfile(name));
    game.characters[id] = { ...blank, known: true, fallen, ...klona({ effects, ...sheet }) };
  },
  CharacterLinked: onCharacter((character, { master, asForm }) => {
    if (master) character.link = { master, ...(asForm && { asForm }) };
    else delete character.link;
  }),
  FormTaken: onCharacter((character, { form: id, own }) => {
    if (own) character.form = { id, own };
    else delete character.form;
  }),
  CharacterRetired(game, { character }) {
    delete game.characters[character];
  },
  PowerDefined(game, { power }) {
    game.powers = [...game.powers.filter(({ name }) => name !== power.name), power];
  },
  ConditionDefined(game, { condition }) {
    game.conditions = [...game.conditions.filter(({ name }) => name !== condition.name), condition];
  },
  Narrated: null,
  ModifierAdded: onCharacter((character, { modifier, lastRound, untilTurnOf }) => {
    character.modifiers.push({ ...modifier, ...(lastRound && { lastRound }), ...(untilTurnOf && { untilTurnOf }) });
  }),
  ModifierEnded: onCharacter((character, { index }) => character.modifiers.splice(index, 1)),
  EffectStarted: onCharacter((character, { effect }) => {
    character.effects = [...without(character, effect.id), effect];
  }),
  EffectEnded: onCharacter((character, { effect }) => {
    character.effects = without(character, effect.id);
  }),
  UseCounted: onCharacter(({ used }, { counter, amount }) => {
    used[counter] = (used[counter] ?? 0) + amount;
  }),
  PoolChanged: onCharacter((character, { pool, to }) => {
    if (pool === "pv") character.pv = to;
    else character.pm = to;
  }),
  CounterChanged: onCharacter((character, { counter, to }) => {
    const { [counter]: _, ...others } = character.counters;
    character.counters = to === 0 ? others : { ...others, [counter]: to };
  }),
  CharacterFell: (game, { character, reeling = false }) => setFallen(game, character, true, reeling),
  CharacterRose: (game, { character }) => setFallen(game, character, false, false),
  Rested: null,
  RollCalled(game, { due }) {
    game.due = due;
  },
  RollAnswered(game) {
    game.due = null;
  },
  RollMade: null,
  RollWaived: null,

  FightStarted(game, { sides }) {
    game.encounter = { kind: "fight", ...newEncounter(sides) };
  },
  FighterJoined: onEncounter(addParticipant),
  FighterLeft: onParticipant((participant) => Object.assign(participant, { present: false, reeling: false })),
  InitiativeAwaited: onEncounter((encounter) => {
    encounter.toAct = [];
  }),
  InitiativeRolled: onParticipant((participant, { total, tiebreak }) => {
    participant.initiative = {};
    if (total !== undefined) participant.initiative.total = total;
    if (tiebreak !== undefined) participant.initiative.tiebreak = tiebreak;
  }),
  OrderSet: onEncounter((encounter, { order }) => {
    encounter.order = order;
  }),
  RoundStarted(game, { round }) {
    const encounter = closeRound(game);
    if (!encounter) return;
    encounter.round = round;
    encounter.step = null;
  },
  TurnGiven: onEncounter((encounter, { toAct, step }) => {
    encounter.toAct = toAct;
    encounter.step = step;
    if (encounter.kind !== "fight") return;
    for (const one of encounter.participants) if (toAct.includes(one.id)) one.began = encounter.round;
  }),
  TurnLost: markActed,
  TurnPassed: markActed,
  TurnDelayed: onParticipant((participant, _, round) => {
    participant.waited = round;
  }),
  FlightTried: markActed,
  OverridesApplied: null,
  StepClosed: onEncounter(({ participants }) => {
    for (const participant of participants) participant.reeling = false;
  }),
  AttackDeclared: markActed,
  TraitUsed: markActed,
  SpellCast: markActed,
  LeftToTheGm: null,
  ReactionChosen: null,
  BlowResolved: null,

  ChaseStarted: startChase,
  RaceStarted: startChase,
  GapSet: onChase((chase, { gap, escapeAt }) => {
    chase.escapeAt = escapeAt;
    for (const team of chase.teams) if (team.role === "target") team.position = gap;
  }),
  GapChanged: onChase(({ teams: [pursuer, target] }, { to, runner }) => {
    if (!pursuer || !target) return;
    if (runner === pursuer.id) pursuer.position = target.position - to;
    else target.position = pursuer.position + to;
  }),
  RunnerMoved: onChase((chase, { character, to }) =>
    Object.assign(teamRunBy(chase, character) ?? {}, { position: to }),
  ),
  RunnerJoined: onChase((chase, event) => {
    const { character: id, role, position, late } = event;
    addParticipant(chase, event);
    for (const team of chase.teams) team.riders = team.riders.filter((rider) => rider !== id);
    const returning = teamRunBy(chase, id);
    const team = { ...newTeam(id, role), position, moved: late ? chase.round : (returning?.moved ?? 0) };
    if (returning) Object.assign(returning, team);
    else chase.teams.push(team);
  }),
  RunnerLeft: onChase((chase, { character }) => takeOut(chase, { character, fate: "left" })),
  TeamOut: onChase(takeOut),
  ManoeuvreDeclared: onChase((chase, { character, extra }) => {
    if (!extra) Object.assign(teamRunBy(chase, character) ?? {}, { moved: chase.round });
  }),
  ContestDecided: null,
  ChaseWon: null,
  TerrainChanged: onChase((chase, { terrain }) => {
    chase.terrain = terrain;
  }),
  ObstacleMet: null,
  RunnerCollided: null,
  AttacksOpened: onEncounter((encounter, { toAct }) => {
    encounter.toAct = toAct;
  }),
  EncounterEnded(game, { winners, fates = [] }) {
    const encounter = closeRound(game);
    Object.assign(encounter ?? {}, { over: true, winners });
    if (encounter?.kind === "chase") for (const fate of fates) setFate(encounter, fate);
  },
};

const acting = { fight: "acting", chase: "acting" } as const;

/**
 * The phase that an event leaves, by the kind of encounter that is running. It repeats the targets of the turn machines
 * so that replay runs no machine, and machines.test.ts holds the two equal.
 */
const phases: Partial<Record<Type, Partial<Record<Encounter["kind"] | "none", Phase>>>> = {
  FightStarted: { none: "initiative" },
  ChaseStarted: { none: "initiative" },
  RaceStarted: { none: "initiative" },
  InitiativeAwaited: { fight: "initiative", chase: "initiative" },
  OrderSet: { fight: "turn" },
  StepClosed: { fight: "turn" },
  TurnLost: { fight: "turn" },
  RoundStarted: { fight: "turn", chase: "manoeuvres" },
  TurnGiven: { fight: "turn", chase: "manoeuvres" },
  ManoeuvreDeclared: { chase: "contest" },
  AttacksOpened: { chase: "attacks" },
  AttackDeclared: acting,
  TraitUsed: acting,
  SpellCast: acting,
  TurnPassed: acting,
  TurnDelayed: { fight: "acting" },
  FlightTried: { fight: "acting" },
  EncounterEnded: { fight: "over", chase: "over" },
};

export const isGameEvent = (event: Event): event is GameEvent => Object.hasOwn(steps, event.type);

const apply = <T extends Type>(game: GameState, type: T, event: EventOf<T>) => steps[type]?.(game, event);

/**
 * Applies one event, in place. It knows no rule and never throws, so no later release can change how a log replays,
 * and the events that players see replay as the whole log does. An event that lies outside the game changes nothing.
 */
export function evolve(game: GameState, event: Event): void {
  if (!isGameEvent(event)) return;
  const phase = phases[event.type];
  if (phase && !("extra" in event)) game.phase = phase[running(game)?.kind ?? "none"] ?? game.phase;
  apply(game, event.type, event);
}

const newCharacter = (id: Id, name: string, owner: Character["owner"], profile: Profile): Character => ({
  id,
  name,
  owner,
  known: owner === "player",
  profile,
  pv: profile.maxPv,
  pm: profile.maxPm,
  fallen: false,
  modifiers: [],
  effects: [],
  used: {},
  counters: {},
});

/** Stands for the sheet of a GM's character in the players' copy of the game. */
const hiddenProfile = (name: string): Profile => ({
  sheet: { name, F: 0, H: 0, R: 0, A: 0, PdF: 0 },
  maxPv: 0,
  maxPm: 0,
  traits: [],
  damage: { F: [], PdF: [] },
});

type Named = { id: Id; name: string };

const newParticipant = ({ id, name }: Named, side: number): Participant => ({
  id,
  name,
  side,
  present: true,
  initiative: null,
  began: 0,
  acted: 0,
  reeling: false,
});

const newEncounter = (sides: Named[][]) => ({
  participants: sides.flatMap((members, side) => members.map((member) => newParticipant(member, side))),
  order: [],
  round: 0,
  step: null,
  toAct: [],
  over: false,
  winners: [],
});

const newTeam = (id: Id, role: Role): Team => ({
  id,
  riders: [],
  vehicle: null,
  role,
  position: 0,
  fate: null,
  heldWith: null,
  moved: 0,
});
