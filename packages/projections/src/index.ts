export type { Audit, AuditedRoll, AuditedRuling, RollChange } from "./audit/audit.ts";
export { redeclaredIn, spentDice } from "./audit/fresh-dice.ts";
export { type AuditOptions, type AuditStream, auditStreamOf, collectAudit } from "./audit/read-audit.ts";
export { auditedRolls, type DatedRoll, disputedRolls, rollNumbers } from "./audit/rolls.ts";
export { auditedRuling, rulingRows } from "./audit/rulings.ts";
export { namesIn, openReading, type Reading, type ReadOptions } from "./reading.ts";
export { seriesOf } from "./series/series.ts";
export { type Session, sessionsIn } from "./sessions/sessions.ts";
export { type SessionSummary, sessionsOf, summaryOf } from "./sessions/summary.ts";
export { type Change, compareGames } from "./state/compare.ts";
export { ledgerOfMoment } from "./state/past-moment.ts";
export {
  type CharacterState,
  type EncounterState,
  type State,
  stateOf,
  type TeamState,
  type TraitState,
  traitState,
} from "./state/state.ts";
export { statisticsOf } from "./statistics/read-statistics.ts";
export { type DiceStatistics, type Statistics, smallestSample, type Tally } from "./statistics/statistics.ts";
export {
  type ActionPassage,
  endOfStory,
  type Passage,
  type StandingCommit,
  standingCommits,
  storyOf,
} from "./story/story.ts";
