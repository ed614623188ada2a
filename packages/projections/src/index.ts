export type { Audit, AuditedRoll, AuditedRuling, RollChange } from "./audit/audit.ts";
export {
  type AuditSummary,
  auditSummaryOf,
  type DatedRoll,
  reachedIn,
  rollsOf,
  rulingsOf,
} from "./audit/audit-summary.ts";
export { type AuditOptions, auditOf } from "./audit/read-audit.ts";
export { type Change, compareGames } from "./state/compare.ts";
export { type CharacterState, type EncounterState, type State, stateOf } from "./state/state.ts";
export { countDice } from "./statistics/read-statistics.ts";
export { type DiceStatistics, type Statistics, smallestSample, type Tally } from "./statistics/statistics.ts";
export { outline, type ReadOptions, sessionRangeOf, standing, storyOf } from "./story/read-story.ts";
export { type Passage, StoryProjection } from "./story/story-projection.ts";
export { StoryAndAuditCache } from "./story-and-audit-cache/story-and-audit-cache.ts";
