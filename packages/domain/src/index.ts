export { damageTypeNamed } from "./characters/damage-types.ts";
export { likelyTrait, profileOf, readTrait, supportOf, writtenTraits } from "./characters/read-traits.ts";
export { reaches } from "./chase/attacks.ts";
export { hindranceToManoeuvre, requirementOf } from "./chase/rivals.ts";
export type { EntryId } from "./content/entries.ts";
export { decide, type Outcome, tryAction } from "./decide.ts";
export {
  type ActionInput,
  noInput,
  possibleIn,
  type ReactionOffer,
  type RolledDice,
  type RollRequest,
  stepIn,
} from "./engine/action-input.ts";
export { hasDice } from "./engine/formulas.ts";
export {
  entriesNamed,
  entriesOf,
  entryOf,
  findEntry,
  requireEntry,
  searchEntries,
  spellingsOf,
} from "./engine/lookup.ts";
export { evenly, isDefenders, sum } from "./engine/modifiers.ts";
export { counterOf } from "./engine/pools.ts";
export { entriesCovering } from "./engine/skills.ts";
export type { Entry, GameContext, IdentifiedEntry, Rulebook, Spell } from "./engine/types.ts";
export { workingCopy } from "./engine/working-copy.ts";
export { overridden, takesOverrides, withOverrideOffered } from "./fight/overrides.ts";
export { isShared } from "./groups/acting-as-one.ts";
export { requireTurn } from "./machines/check-turn.ts";
export {
  Command,
  type CommandOf,
  Declaration,
  isDeclaration,
  isRuling,
  Reaction,
  type Ruling,
  TableDie,
  TraitUse,
} from "./model/commands.ts";
export { Event, type EventOf, GameEvent, LedgerEvent } from "./model/events.ts";
export { evolve, isGameEvent } from "./model/evolve.ts";
export { gameAfter } from "./model/game-after.ts";
export { isGroup, membersOf } from "./model/groups.ts";
export type { Bilingual, Lang } from "./model/lang.ts";
export { type Limit, limits } from "./model/limits.ts";
export { namesInId, nearest, normaliseName, stem } from "./model/names.ts";
export { Pack, type PackEntry } from "./model/pack.ts";
export {
  type PackMistake,
  type Refusal,
  type RefusalCode,
  type RefusalOf,
  refusalIn,
  refuse,
} from "./model/refusals.ts";
export { remembered } from "./model/remembered.ts";
export { byId, characterIn, everybodyIn, withCharacters } from "./model/roster.ts";
export { Profile, Sheet, Trait } from "./model/sheet.ts";
export {
  type Character,
  type Chase,
  controls,
  type Encounter,
  emptyGame,
  type GameState,
  hasWaited,
  isStanding,
  namesOf,
  participantOf,
  running,
  type Team,
} from "./model/state.ts";
export {
  closestPair,
  gapBetween,
  gapOf,
  isOneOnOne,
  isRace,
  opponentsOf,
  partiesIn,
  peopleOf,
  sidesIn,
  teamOf,
  vehiclesIn,
} from "./model/track.ts";
export { nextToRun, runningOrder, yetToRoll } from "./model/turn-order.ts";
export { validate } from "./model/validate.ts";
export {
  AttackFormula,
  Condition,
  Effect,
  Ending,
  Formula,
  Modifier,
  Overrides,
  Power,
  Term,
} from "./model/value-schemas.ts";
export {
  type DamageType,
  type Difficulty,
  damageTypes,
  difficulties,
  type Fate,
  fates,
  type Id,
  inflictable,
  type OptionalRule,
  optionalRules,
  type PackSection,
  type Points,
  type Purpose,
  packSections,
  points,
  purposes,
  type Role,
  roles,
  type Scale,
  type Stat,
  type Stream,
  scales,
  stats,
  streams,
  type Terrain,
  type Travel,
  terrains,
  travels,
  type Viewer,
} from "./model/vocabulary.ts";
export { costOfCommand } from "./options/cost.ts";
export type { Option } from "./options/option.ts";
export { optionsInSteps, optionsOf, overriddenOptionsInSteps } from "./options/options.ts";
export { atOnce, type Steps } from "./options/steps.ts";
export { aboutEntry } from "./packs/about.ts";
export { type Advice, adviceOn } from "./packs/advice.ts";
export { namesOnSheet, rulebookForPlayers } from "./packs/for-players.ts";
export { grantsMagic } from "./powers/cast-spell.ts";
export { knowsPower, listsPower, powerNamed, withPowersOf } from "./powers/table-made.ts";
export { effectsToSwitchOff } from "./powers/use-trait.ts";
export { currentVersion } from "./versions/current-version.ts";
export { currentRules, rulebookOf } from "./versions/rulebooks.ts";
export { currentContext, tableRulebook } from "./versions/table-rulebook.ts";
