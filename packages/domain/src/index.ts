export type { Answers, Call, Offer } from "./action/act.ts";
export { evenly, sum } from "./action/arithmetic.ts";
export { entriesNamed, entriesOf, findEntry } from "./action/lookup.ts";
export type { Entry } from "./action/rulebook.ts";
export { damageTypeNamed } from "./adventure/damage-types.ts";
export { type DamageType, type Profile, type Scale, type Stat, scales, stats, type Trait } from "./adventure/sheet.ts";
export { Sheet } from "./adventure/sheet-schemas.ts";
export { copyOf } from "./change.ts";
export { runningOrder } from "./chase/chase.ts";
export { type GapRange, requirementOf } from "./chase/contest.ts";
export {
  Command,
  type CommandOf,
  Declaration,
  isDeclaration,
  type Reaction,
  type Ruling,
  TableDie,
  type TraitUse,
} from "./commands.ts";
export { decide, decideInPlace, type Outcome } from "./decide.ts";
export { yetToRoll } from "./encounter/initiative.ts";
export { Event, type EventOf, GameEvent, LedgerEvent } from "./events.ts";
export { evolve } from "./evolve.ts";
export type { Bilingual, Lang } from "./lang.ts";
export { type Limit, limits } from "./limits.ts";
export { type Commit, type Die, eventIn, type Housekeeping, isGameEvent, type Sender } from "./log/commit.ts";
export type { Missing } from "./log/cup.ts";
export { emptyLedger, enter, type Ledger, ledgerAfter } from "./log/ledger.ts";
export { type Ports, referee, type Verdict } from "./log/referee.ts";
export { type Seen, seenOf } from "./log/secrecy.ts";
export { evolveBy, rewindOf, standingAfter, tableAfter } from "./log/timeline.ts";
export { validate } from "./log/validate.ts";
export { fold, nearest, stem } from "./names.ts";
export { type Option, optionsOf } from "./options/options.ts";
export type { Refusal, RefusalCode, RefusalOf } from "./refusals.ts";
export { currentRules, type EntryId } from "./rules.ts";
export { History } from "./rulings/history.ts";
export { type ActionRecord, actionsIn, opens, recordOf } from "./rulings/record.ts";
export type { Decided } from "./rulings/redecide.ts";
export {
  type Character,
  type Chase,
  type Encounter,
  emptyTable,
  namesOf,
  participantOf,
  running,
  type Table,
} from "./table.ts";
export { likelyTrait, profileOf, readTrait } from "./traits/recognise.ts";
export {
  type Difficulty,
  type Id,
  inflictable,
  type Modifier,
  type OptionalRule,
  optionalRules,
  type Power,
  type Purpose,
  purposes,
  type Stream,
  streams,
  type Term,
  type Terrain,
  type Travel,
  terrains,
  travels,
  type Viewer,
} from "./vocabulary.ts";
