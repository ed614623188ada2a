// The rules, the notation and their schemas. An adventure loads them only when it is first asked to decide something.
export { currentRules, optionsOf } from "@sumula/domain";
export {
  CommandHandler,
  commandSubmission,
  rulebookFor,
  scriptSubmission,
  verify,
  withCurrentHindrance,
} from "@sumula/journal";
export { infoOfAll } from "@sumula/wording";
