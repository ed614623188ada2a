import {
  type Character,
  type Chase,
  type Condition,
  closestPair,
  counterOf,
  type Encounter,
  type Ending,
  type Fate,
  type GameState,
  gapOf,
  hasWaited,
  type Id,
  isStanding,
  knowsPower,
  type Modifier,
  namesOf,
  nextToRun,
  type OptionalRule,
  type Power,
  type Purpose,
  peopleOf,
  points,
  type Refusal,
  type Role,
  type Scale,
  type Stat,
  supportOf,
  type Team,
  type Terrain,
  type Trait,
  type Travel,
  type Viewer,
  writtenTraits,
  yetToRoll,
} from "@sumula/domain";
import type { Ledger } from "@sumula/journal";

export interface TraitState extends Pick<Trait, "text" | "id"> {
  automated: boolean;
  support: "automated" | "assisted" | "story" | "unknown";
}

export function traitState(trait: Trait): TraitState {
  const [{ text, id }, support] = [trait, supportOf(trait)];
  return { text, ...(id && { id }), automated: support === "automated", support };
}

/** Players get no more of a GM's character than its name, whether it has fallen, and the effects that anybody can see. */
export interface CharacterState {
  id: Id;
  name: string;
  owner: "player" | "gm";
  fallen: boolean;
  effects: { id: string; level?: number; options?: string[]; lastRound?: number; untilTurnOf?: Id }[];
  pv?: number;
  pm?: number;
  maxPv?: number;
  maxPm?: number;
  /** These are lost first, and are not counted in `pv`. */
  temporaryPv?: number;
  pe?: number;
  stats?: Record<Stat, number>;
  scale?: Scale;
  damage?: { F?: string; PdF?: string };
  /** Those that the sheet writes, and those that come with them. */
  traits?: TraitState[];
  granted?: TraitState[];
  /** The spells that the sheet lists, as written. */
  spells?: string[];
  items?: { id: string; count: number }[];
  /** Whose ally, summoned creature or form it is, and the form that it is in. */
  link?: { master: Id; asForm?: true };
  form?: Id;
  modifiers?: (Modifier & Ending)[];
}

interface AnyEncounter {
  /** 0 until initiative is complete. */
  round: number;
  toAct: string[];
  /** Who has yet to roll initiative. */
  toRoll: string[];
  over: boolean;
  winners: string[];
  sides: string[][];
  /** Highest first; the tied share a step. Players are not told a total that was rolled in secret. */
  order: { names: string[]; initiative?: number }[];
}

export interface TeamState {
  /** The runner's. */
  name: string;
  side: Role;
  position: number;
  /** Null while it is still in. */
  fate: Fate | null;
  /** The runner whom it holds, or who holds it. */
  heldWith: string | null;
  vehicle: string | null;
  riders: string[];
}

interface OnTrack extends AnyEncounter {
  /** Every team, as they were named. */
  track: TeamState[];
  terrain: Terrain;
  travel: Travel;
  /** The runners whose manoeuvres come next, in order: the rest of this round's or, during the attacks, the next's. */
  toRun: string[];
  /** While the attacks are open: the runner whose manoeuvre will open the next round. */
  next: string | null;
}

export type EncounterState =
  | (AnyEncounter & {
      kind: "fight";
      /** Those who have put off their action, and may make it between any two others. */
      waiting: string[];
    })
  | (OnTrack & {
      kind: "chase";
      /**
       * The least between a pursuer and a target who are still in, or with one runner a side between those two.
       * Null until initiative sets it, and once there is no such pair.
       */
      gap: number | null;
      escapeAt: number | null;
      /** The pair that has that gap, or else the first named on each side. */
      pursuer: { name: string; vehicle: string | null };
      target: { name: string; vehicle: string | null };
    })
  | (OnTrack & { kind: "race"; gap: null; finish: number });

/** The table, as one viewer may see it. Characters are referred to by name. */
export interface State {
  characters: CharacterState[];
  /** The running encounter or the latest, and null before the first. */
  encounter: EncounterState | null;
  /** The roll that the table is waiting for. `by` is null when it is the GM's own, or somebody's whom players have not met. */
  due: { by: string | null; purpose: Purpose; count?: number; reactions?: string[]; blow?: number } | null;
  /** How many actions are held, which ones, and (for the GM) why the first is. */
  held: number;
  heldActions: number[];
  heldBecause: Refusal | null;
  /** The rolls under dispute. */
  disputes: number[];
  rules: OptionalRule[];
  /** The table's own powers, each with those whose sheets list it, and its own conditions. Players are given none. */
  powers: (Power & { knownBy: string[] })[];
  conditions: Condition[];
  /** Players are told only of those that are public. */
  packs: { name: string; hash: string }[];
  physicalDice: boolean;
  screen: boolean;
  session: { number: number; title: string } | null;
}

export function characterState(who: Character, as: Viewer): CharacterState {
  const { id, name, owner, fallen, pv, pm, profile, modifiers } = who;
  const effects = who.effects.map(({ by: _, ...effect }) => effect);
  if (as === "players" && owner === "gm") return { id, name, owner, fallen, effects };
  const { F, H, R, A, PdF, scale = "ningen", damage = {} } = profile.sheet;
  const items = Object.entries(who.counters).filter(([counter]) => !points.some((known) => known === counter));
  const { maxPv, maxPm } = profile;
  return {
    id,
    name,
    pv,
    pm,
    maxPv,
    maxPm,
    temporaryPv: counterOf(who, "temporaryPv"),
    pe: counterOf(who, "pe"),
    owner,
    fallen,
    stats: { F, H, R, A, PdF },
    scale,
    damage,
    traits: writtenTraits(profile).map(traitState),
    granted: profile.traits.filter(({ grantedBy }) => grantedBy).map(traitState),
    ...(profile.sheet.spells && { spells: profile.sheet.spells }),
    items: items.map(([item, count]) => ({ id: item, count })),
    ...(who.link && { link: who.link }),
    ...(who.form && { form: who.form.id }),
    modifiers,
    effects,
  };
}

function chaseState(game: GameState, chase: Chase, common: AnyEncounter): EncounterState {
  const { escapeAt, finish, terrain, travel, teams } = chase;
  const names = new Map(chase.participants.map(({ id, name }) => [id, name]));
  const nameOf = (id: Id) => names.get(id) ?? "";
  const runner = (team?: Team) => ({ name: nameOf(team?.id ?? ""), vehicle: team?.vehicle?.name ?? null });
  const track = teams.map((team): TeamState => {
    const { role: side, position, fate, heldWith, riders } = team;
    const { name, vehicle } = runner(team);
    return { name, side, position, fate, heldWith: heldWith && nameOf(heldWith), vehicle, riders: riders.map(nameOf) };
  });
  const toRun = chase.over ? [] : nextToRun(game, chase).map(({ id }) => nameOf(id));
  const next = (game.phase === "attacks" && !game.due && toRun[0]) || null;
  if (finish !== null) return { kind: "race", ...common, gap: null, finish, terrain, travel, next, toRun, track };
  const [pursuer, target] = closestPair(chase) ?? [teams[0], teams.find(({ role }) => role === "target")];
  const pair = { pursuer: runner(pursuer), target: runner(target) };
  return { kind: "chase", ...common, gap: gapOf(chase), escapeAt, terrain, travel, ...pair, next, toRun, track };
}

export function encounterState(game: GameState, encounter: Encounter): EncounterState {
  const { round, over, participants } = encounter;
  // A team that is caught, down or away is still shown on its side.
  const settled = new Set(
    encounter.kind === "chase" ? encounter.teams.filter(({ fate }) => fate !== "left").flatMap(peopleOf) : [],
  );
  const present = new Map(
    participants.flatMap((one) => (one.present || settled.has(one.id) ? [[one.id, one] as const] : [])),
  );
  const sides: string[][] = [];
  for (const { side, name } of present.values()) sides[side] = [...(sides[side] ?? []), name];
  const order = encounter.order.flatMap((ids) => {
    const step = ids.flatMap((id) => present.get(id) ?? []);
    const initiative = step.find((one) => one.initiative?.total !== undefined)?.initiative?.total;
    return step.length > 0
      ? [{ names: step.map(({ name }) => name), ...(initiative !== undefined && { initiative }) }]
      : [];
  });
  const common = {
    round,
    toAct: namesOf(encounter, encounter.toAct),
    toRoll: over ? [] : yetToRoll(game, encounter).map(({ name }) => name),
    over,
    winners: namesOf(encounter, encounter.winners),
    sides: Array.from(sides, (names) => names ?? []),
    order,
  };
  const waiting = over ? [] : participants.filter((one) => hasWaited(encounter, one) && isStanding(game, one));
  return encounter.kind === "fight"
    ? { kind: "fight", ...common, waiting: waiting.map(({ name }) => name) }
    : chaseState(game, encounter, common);
}

/** For players, `game` must be the one that was replayed from the public texts. */
export function stateOf(game: GameState, ledger: Ledger, as: Viewer): State {
  const { due, encounter, characters, rules } = game;
  const { held, hindrance, physical, screen, session } = ledger;
  const everybody = Object.values(characters);
  return {
    characters: everybody.map((who) => characterState(who, as)),
    encounter: encounter && encounterState(game, encounter),
    due: due && { ...due, by: characters[due.by ?? ""]?.name ?? null },
    held: held.length,
    heldActions: held,
    heldBecause: as === "gm" ? hindrance : null,
    disputes: [...new Set(ledger.disputes.map(({ roll }) => roll))],
    rules,
    powers: game.powers.map((power) => ({
      ...power,
      knownBy: everybody.flatMap((who) => (knowsPower(who, power) ? who.name : [])),
    })),
    conditions: game.conditions,
    packs: game.packs.map(({ name, hash }) => ({ name, hash })),
    physicalDice: physical,
    screen,
    session: session && { number: session.number, title: session.title },
  };
}
