import {
  characterIn,
  type Effect,
  type Event,
  type EventOf,
  type GameState,
  type Id,
  isDefenders,
  type Rulebook,
  rulebookOf,
  type Term,
  tableRulebook,
} from "@sumula/domain";
import type { Commit, Die, VisibleCommit } from "../event-store/commit.ts";

/** What decides how much of a commit the players see. */
interface Visibility {
  /** Whether a character is a player's. */
  isPlayers(id: Id | null | undefined): boolean;
  /** Whether the players have met a character. */
  met(id: Id): boolean;
  /** The rules of the commit, which say what effects the whole table can see. */
  rulebook: Rulebook;
  /** Whether the latest roll was secret. */
  secret: boolean;
}

/** The fields of an event that players see, or null if they see nothing of it. What is not listed is private. */
type Shown<E> = (event: E, visibility: Visibility) => Partial<E> | null;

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
const ifPlayers =
  <E extends { character: Id }>(...keys: (keyof E)[]): Shown<E> =>
  (event, { isPlayers }) =>
    isPlayers(event.character) ? pick(event, "character", ...keys) : null;

const ifMet =
  <E extends { character: Id }>(...keys: (keyof E)[]): Shown<E> =>
  (event, { met }) =>
    met(event.character) ? pick(event, "character", ...keys) : null;

const isVisible = ({ id }: Effect, { rulebook }: Visibility) => rulebook.entries.get(id)?.active?.visible;

const effect: Shown<EventOf<"EffectStarted">> & Shown<EventOf<"EffectEnded">> = ({ character, effect }, visibility) =>
  visibility.isPlayers(character) || (visibility.met(character) && isVisible(effect, visibility))
    ? { character, effect }
    : null;

/** A player's own arithmetic, less what comes from the sheet of a GM's character. */
function ownTerms({ terms = [], target }: { terms?: Term[]; target?: number }, { isPlayers }: Visibility) {
  const own = terms.filter(({ of }) => !of || isPlayers(of));
  if (own.length < terms.length) return { terms: own };
  return target === undefined ? { terms } : { terms, target };
}

/** A term that only names what the table sees anyway: that a roll is a cure, or that a spell's target needed no test. */
function namedTerm({ terms = [] }: { terms?: Term[] }, source: string, { rulebook }: Visibility) {
  const isNamed = rulebook.version >= 2 && terms.some((term) => term.source === source);
  return isNamed ? { terms: [{ source, value: 0 }] } : undefined;
}

const shown: { [T in Event["type"]]: Shown<EventOf<T>> } = {
  RulesChosen: only("rules"),
  RulesDropped: only("rules"),
  PackInstalled: ({ name, hash, content = "{}" }) => (JSON.parse(content).public ? { name, hash } : null),
  CharacterAdded: ifPlayers("name", "owner", "profile"),
  CharacterRevealed: only("character", "name"),
  SheetChanged: ifPlayers("profile", "dropped"),
  CharacterRenamed: ifMet("from", "name"),
  OwnerChanged(event, visibility) {
    const open = pick(event, "character", "name", "owner", "fallen");
    if (event.owner === "player") return { ...open, ...pick(event, "effects", "sheet") };
    return { ...open, effects: event.effects.filter((one) => isVisible(one, visibility)) };
  },
  CharacterLinked: ifPlayers("master", "asForm"),
  FormTaken: ifPlayers("form", "own"),
  CharacterRetired: ifMet(),
  PowerDefined: () => null,
  ConditionDefined: () => null,
  Narrated: only("text"),
  ModifierAdded: ifPlayers("modifier", "lastRound", "untilTurnOf"),
  ModifierEnded: ifPlayers("index", "modifier"),
  EffectStarted: effect,
  EffectEnded: effect,
  UseCounted: ifPlayers("counter", "amount"),
  PoolChanged: ifPlayers("pool", "from", "to", "cause"),
  CounterChanged: ifPlayers("counter", "from", "to", "cause"),
  CharacterFell: ifMet("reeling"),
  CharacterRose: ifMet(),
  Rested: only("hours"),
  RollCalled: ({ due }, { isPlayers }) => ({
    due: { by: due.by, purpose: due.purpose, ...(isPlayers(due.by) && pick(due, "count", "reactions", "blow")) },
  }),
  RollAnswered: only(),
  RollMade(event, visibility) {
    const cure = namedTerm(event, "cura-magica", visibility);
    if (event.secret) return { ...pick(event, "roll", "by", "purpose", "secret"), ...cure };
    const open = pick(event, "roll", "by", "purpose", "faces", "total", "success");
    const isOwn = event.by === null || visibility.isPlayers(event.by);
    return isOwn
      ? Object.assign(open, pick(event, "skill", "label", "critical"), ownTerms(event, visibility))
      : { ...open, ...cure };
  },
  RollWaived(event, visibility) {
    if (visibility.isPlayers(event.by))
      return { ...pick(event, "by", "purpose", "skill", "label", "total", "success"), ...ownTerms(event, visibility) };
    const immunity = namedTerm(event, "immune", visibility);
    return immunity && event.by && visibility.met(event.by)
      ? { ...pick(event, "by", "purpose", "success"), ...immunity }
      : null;
  },
  FightStarted: only("sides"),
  FighterJoined: only("character", "name", "side"),
  FighterLeft: only("character"),
  InitiativeAwaited: only(),
  InitiativeRolled: (event, { isPlayers, secret }) =>
    pick(event, "character", !secret && "total", isPlayers(event.character) && "tiebreak"),
  OrderSet: only("order"),
  RoundStarted: only("round"),
  TurnGiven: only("toAct", "step"),
  TurnLost: only("character"),
  TurnPassed: only("character"),
  TurnDelayed: only("character"),
  FlightTried: only("character"),
  OverridesApplied({ character, overrides }, { isPlayers, met }) {
    // The defender's modifiers and the damage are shown with the roll and the blow that they change, to those who see them.
    const modifiers = overrides.modifiers?.filter(({ on }) => !isDefenders(on));
    const own = isPlayers(character) && { ...(modifiers?.length && { modifiers }), ...pick(overrides, "fa", "free") };
    const seen = { ...own, ...pick(overrides, "extra") };
    return met(character) && Object.keys(seen).length > 0 ? { character, overrides: seen } : null;
  },
  StepClosed: only(),
  AttackDeclared(event, { isPlayers }) {
    const isOwn = isPlayers(event.character);
    return pick(event, "character", "extra", "stat", "targets", isOwn && "using", isOwn && "damageType");
  },
  TraitUsed: (event, { isPlayers, met }) =>
    met(event.character)
      ? {
          ...pick(event, "character", "extra", "targets"),
          ...(isPlayers(event.character) && pick(event, "trait", "stat")),
        }
      : null,
  SpellCast: ifMet("spell", "targets", "extra"),
  LeftToTheGm: ifPlayers("entry", "note"),
  ReactionChosen: ifPlayers("reaction"),
  BlowResolved(event, { isPlayers }) {
    const seen = pick(event, "target", "attacker", "outcome", "decided", "secret");
    if (event.secret) return seen;
    const amongPlayers = isPlayers(event.target) && (!event.attacker || isPlayers(event.attacker));
    return Object.assign(seen, pick(event, "margin", amongPlayers && "damage", amongPlayers && "changes"));
  },
  ChaseStarted: only("pursuers", "targets", "morePursuers", "moreTargets", "travel", "terrain", "attackModifier"),
  RaceStarted: only("teams", "finish", "travel", "terrain", "attackModifier"),
  GapSet: only("pursuer", "target", "gap", "escapeAt"),
  GapChanged: only("pursuer", "target", "from", "to", "cause", "runner"),
  RunnerMoved: only("character", "from", "to", "cause"),
  RunnerJoined: only("character", "name", "side", "role", "position", "late"),
  RunnerLeft: only("character"),
  TeamOut: only("character", "fate", "heldWith"),
  ManoeuvreDeclared: only("character", "manoeuvre", "rival", "extra"),
  ContestDecided: (event) => pick(event, "character", "success", "secret", !event.secret && "margin"),
  ChaseWon: only("side"),
  TerrainChanged: only("terrain"),
  ObstacleMet: only("character", "difficulty"),
  RunnerCollided: only("character"),
  AttacksOpened: only("toAct"),
  EncounterEnded: only("winners", "fates"),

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
    ...pick(event, "ruling", "actions", "roll", "recordOnly", "continues", "secret"),
    ...(!event.secret && pick(event, "from", "faces", "reason")),
  }),
  Rewound: only("to"),
  QueueChanged: only("held"),
};

function show<T extends Event["type"]>(type: T, event: EventOf<T>, visibility: Visibility): Event | null {
  const fields = shown[type](event, visibility);
  // Each entry of `shown` keeps the fields that its event requires.
  return fields && ({ type, ...fields } as Event);
}

const showDie = (die: Die): Die => ({
  source: die.source,
  ...pick(die, "roll", "action", !die.secret && "faces", "secret", "late", "counter", "nonce"),
});

/** What players may see of a commit, given the game before and after it. It is stored, so no later release changes it. */
export function visiblePartOf(commit: Commit, before: GameState, after: GameState): VisibleCommit {
  const find = (id: Id | null | undefined) => (id ? (characterIn(after, id) ?? characterIn(before, id)) : undefined);
  const visibility: Visibility = {
    isPlayers: (id) => find(id)?.owner === "player",
    met: (id) => find(id)?.known === true,
    rulebook: tableRulebook({ game: after, rulebook: rulebookOf(commit.rules) }),
    secret: false,
  };
  const events = commit.events.map((event) => {
    if (event.type === "RollMade") visibility.secret = event.secret === true;
    return show(event.type, event, visibility);
  });
  const { n, time, by, rules } = commit;
  return { n, time, by, rules, ...pick(commit, "action", "again"), dice: commit.dice.map(showDie), events };
}
