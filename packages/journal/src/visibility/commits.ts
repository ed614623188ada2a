import { currentRules, type Event, type EventOf, type GameState, type Id, type Term } from "@sumula/domain";
import type { Commit, Die } from "../event-store/commit.ts";

/** What the split knows of the table around a commit. */
interface Sight {
  /** Whether a character is a player's. */
  ours(id: Id | null | undefined): boolean;
  /** Whether the players have met a character. */
  met(id: Id): boolean;
  /** Whether the latest roll was secret. */
  secret: boolean;
}

/** The fields of an event that players see, or null if they see nothing of it. What is not listed is private. */
type Shown<E> = (event: E, sight: Sight) => Partial<E> | null;

function pick<E extends object>(from: E, ...keys: (keyof E | false)[]): Partial<E> {
  const picked: Partial<E> = {};
  for (const key of keys) {
    const value = key === false ? undefined : from[key];
    if (key !== false && value !== undefined) picked[key] = value;
  }
  return picked;
}

const only =
  <E extends object>(...keys: (keyof E)[]): Shown<E> =>
  (event) =>
    pick(event, ...keys);

/** Seen when it is about a player's character. */
const ifOurs =
  <E extends { character: Id }>(...keys: (keyof E)[]): Shown<E> =>
  (event, { ours }) =>
    ours(event.character) ? pick(event, "character", ...keys) : null;

const ifMet =
  <E extends { character: Id }>(...keys: (keyof E)[]): Shown<E> =>
  (event, { met }) =>
    met(event.character) ? pick(event, "character", ...keys) : null;

const effect: Shown<EventOf<"EffectStarted">> & Shown<EventOf<"EffectEnded">> = (
  { character, effect },
  { ours, met },
) =>
  ours(character) || (met(character) && currentRules.entries.get(effect.id)?.active?.visible)
    ? { character, effect }
    : null;

/** A player's own arithmetic, less what comes from the sheet of a GM's character. */
function ownTerms({ terms = [], target }: { terms?: Term[]; target?: number }, { ours }: Sight) {
  const own = terms.filter(({ of }) => !of || ours(of));
  if (own.length < terms.length) return { terms: own };
  return target === undefined ? { terms } : { terms, target };
}

const shown: { [T in Event["type"]]: Shown<EventOf<T>> } = {
  RulesChosen: only("rules"),
  CharacterAdded: ifOurs("name", "owner", "profile"),
  CharacterRevealed: only("character", "name"),
  SheetChanged: ifOurs("profile"),
  CharacterRetired: ifMet(),
  PowerDefined: () => null,
  Narrated: only("text"),
  ModifierAdded: ifOurs("modifier", "lastRound"),
  ModifierEnded: ifOurs("index", "modifier"),
  EffectStarted: effect,
  EffectEnded: effect,
  UseCounted: ifOurs("counter", "amount"),
  PoolChanged: ifOurs("pool", "from", "to", "cause"),
  CharacterFell: ifMet("reeling"),
  CharacterRose: ifMet(),
  Rested: only("hours"),
  RollCalled: ({ due }, { ours }) => ({
    due: { by: due.by, purpose: due.purpose, ...(ours(due.by) && pick(due, "count", "reactions", "blow")) },
  }),
  RollAnswered: only(),
  RollMade(event, sight) {
    if (event.secret) return pick(event, "roll", "by", "purpose", "secret");
    const open = pick(event, "roll", "by", "purpose", "faces", "total", "success");
    const isOurs = event.by === null || sight.ours(event.by);
    return isOurs ? Object.assign(open, pick(event, "skill", "critical"), ownTerms(event, sight)) : open;
  },
  RollWaived: (event, sight) =>
    sight.ours(event.by)
      ? { ...pick(event, "by", "purpose", "skill", "total", "success"), ...ownTerms(event, sight) }
      : null,
  FightStarted: only("sides"),
  FighterJoined: only("character", "name", "side"),
  FighterLeft: only("character"),
  InitiativeAwaited: only(),
  InitiativeRolled: (event, { ours, secret }) =>
    pick(event, "character", !secret && "total", ours(event.character) && "tiebreak"),
  OrderSet: only("order"),
  RoundStarted: only("round"),
  TurnGiven: only("toAct", "step"),
  TurnLost: only("character"),
  TurnPassed: only("character"),
  StepClosed: only(),
  AttackDeclared(event, { ours }) {
    const isOurs = ours(event.character);
    return pick(event, "character", "stat", "targets", isOurs && "using", isOurs && "damageType");
  },
  TraitUsed: (event, { ours, met }) =>
    met(event.character)
      ? { ...pick(event, "character", "targets"), ...(ours(event.character) && pick(event, "trait", "stat")) }
      : null,
  SpellCast: ifMet("spell", "targets"),
  ReactionChosen: ifOurs("reaction"),
  BlowResolved(event, { ours }) {
    const seen = pick(event, "target", "attacker", "outcome", "secret");
    if (event.secret) return seen;
    const amongOurs = ours(event.target) && (!event.attacker || ours(event.attacker));
    return Object.assign(seen, pick(event, "margin", amongOurs && "damage", amongOurs && "changes"));
  },
  ChaseStarted: only("pursuers", "targets", "travel", "terrain", "attackModifier"),
  GapSet: only("pursuer", "target", "gap", "escapeAt"),
  GapChanged: only("pursuer", "target", "from", "to", "cause"),
  ManoeuvreDeclared: only("character", "manoeuvre"),
  ContestDecided: (event) => pick(event, "character", "success", "secret", !event.secret && "margin"),
  ChaseWon: only("side"),
  TerrainChanged: only("terrain"),
  ObstacleMet: only("character", "difficulty"),
  RunnerCollided: only("character"),
  AttacksOpened: only("toAct"),
  EncounterEnded: only("winners"),

  AdventureOpened: only("adventure"),
  SeedCommitted: only("stream", "hash"),
  SeedRevealed: only("stream", "seed", "reason"),
  SeedAbandoned: only("stream"),
  DiceSpent: only(),
  DiceSet: only("physical"),
  ScreenSet: only("screen"),
  SessionStarted: only("number", "title", "firstAction"),
  RollDisputed: (event) => pick(event, "roll", "action", "secret", !event.secret && "reason"),
  RulingMade: (event) => ({
    ...pick(event, "ruling", "actions", "roll", "recordOnly", "secret"),
    ...(!event.secret && pick(event, "from", "faces", "reason")),
  }),
  Rewound: only("to"),
  QueueChanged: only("held"),
};

function show<T extends Event["type"]>(type: T, event: EventOf<T>, sight: Sight): Event | null {
  const fields = shown[type](event, sight);
  // Each entry of `shown` keeps the fields that its event requires.
  return fields && ({ type, ...fields } as Event);
}

const showDie = (die: Die): Die => ({
  source: die.source,
  ...pick(die, "roll", "action", !die.secret && "faces", "secret", "late", "counter", "nonce"),
});

/** A commit as players see it. `events` is parallel to the whole commit's, with null for each one they do not see. */
export type VisibleCommit = Omit<Commit, "events"> & { events: (Event | null)[] };

/** What players may see of a commit, given the table before it and after it. The result is stored with the commit, never recomputed. */
export function visiblePartOf(commit: Commit, before: GameState, after: GameState): VisibleCommit {
  const find = (id: Id | null | undefined) => (id ? (after.characters[id] ?? before.characters[id]) : undefined);
  const sight: Sight = {
    ours: (id) => find(id)?.owner === "player",
    met: (id) => find(id)?.known === true,
    secret: false,
  };
  const events = commit.events.map((event) => {
    if (event.type === "RollMade") sight.secret = event.secret === true;
    return show(event.type, event, sight);
  });
  const { n, time, by, rules } = commit;
  return { n, time, by, rules, ...pick(commit, "action", "again"), dice: commit.dice.map(showDie), events };
}
