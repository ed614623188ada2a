import {
  type Character,
  type Chase,
  type Condition,
  counterOf,
  type Encounter,
  type Ending,
  type GameState,
  hasWaited,
  type Id,
  isStanding,
  knowsPower,
  type Modifier,
  namesOf,
  type OptionalRule,
  type Power,
  type Purpose,
  points,
  type Refusal,
  type Scale,
  type Stat,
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

export function traitState({ text, id, support: stated }: Trait): TraitState {
  const support = stated ?? (id ? "automated" : "unknown");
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

export type EncounterState =
  | (AnyEncounter & {
      kind: "fight";
      /** Those who have put off their action, and may make it between any two others. */
      waiting: string[];
    })
  | (AnyEncounter & {
      kind: "chase";
      /** Null until initiative sets them. */
      gap: number | null;
      escapeAt: number | null;
      terrain: Terrain;
      travel: Travel;
      pursuer: { name: string; vehicle: string | null };
      target: { name: string; vehicle: string | null };
      /** While the attacks are open: the runner whose manoeuvre will open the next round. */
      next: string | null;
    });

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

function chaseState(game: GameState, chase: Chase) {
  const { gap, escapeAt, terrain, travel, runners } = chase;
  const nameOf = (id: Id) => namesOf(chase, [id])[0] ?? "";
  const runner = ({ id, vehicle }: Chase["runners"][number]) => ({ name: nameOf(id), vehicle: vehicle?.name ?? null });
  const place = (id: Id) => chase.order.findIndex((step) => step.includes(id));
  const [pursuer, target] = runners;
  const first = place(pursuer.id) < place(target.id) ? pursuer : target;
  const next = game.phase === "attacks" && !game.due ? nameOf(first.id) : null;
  return { gap, escapeAt, terrain, travel, pursuer: runner(pursuer), target: runner(target), next };
}

export function encounterState(game: GameState, encounter: Encounter): EncounterState {
  const { round, over, participants } = encounter;
  const present = new Map(participants.flatMap((one) => (one.present ? [[one.id, one] as const] : [])));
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
    : { kind: "chase", ...common, ...chaseState(game, encounter) };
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
