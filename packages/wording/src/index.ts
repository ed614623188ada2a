export { arithmeticOf, nameOfPurpose, spellIn, titleOf } from "./arithmetic.ts";
export {
  changeLine,
  changeNames,
  consequenceLines,
  describeAudit,
  freshDiceLines,
  replayedCount,
  rollChangeLine,
  rollLine,
  statusNames,
} from "./audit.ts";
export { describeEntry, describeRule } from "./entries.ts";
export {
  adviceText,
  describeEntryInfo,
  type EntryInfo,
  infoOf,
  infoOfAll,
  kindNames,
  supportNames,
} from "./entry-info.ts";
export { rulingLine, sessionLine } from "./events/ledger.ts";
export type { StoryLine } from "./events/story-context.ts";
export { describeEvents } from "./events.ts";
export { counted, type Line, line, plainText, signed, type Tone, toned } from "./line.ts";
export { explainNotation } from "./notation/lines.ts";
export { summariseOdds, wholePercent } from "./odds.ts";
export { costsOfOption, describeOption, nameOfOption, titleOfOption } from "./option.ts";
export { gapRange } from "./refusals/encounters.ts";
export { explainRefusal } from "./refusals.ts";
export { pastSessionNotice, replayNotice } from "./ruling-preview.ts";
export { standingsOf } from "./standings.ts";
export {
  awaitedLine,
  characterMarks,
  describeState,
  disputesText,
  encounterTitle,
  heldCount,
  lineUpOf,
} from "./state.ts";
export { statisticsNotes, statisticsRows } from "./statistics.ts";
export {
  damageNames,
  difficultyNames,
  encounterNames,
  fateNames,
  grantedText,
  nameOfEffect,
  nameOfSource,
  purposeNames,
  terrainNames,
  travelNames,
} from "./terms.ts";
export { explainDoubt, explainFlaw, explainProof } from "./verification.ts";
