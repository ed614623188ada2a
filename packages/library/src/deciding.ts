// The rules, the notation and their schemas. An adventure loads them only when it is first asked to decide something.
export { searchEntries } from "@sumula/domain";
export {
  CommandHandler,
  commandSubmission,
  rulebookFor,
  scriptSubmission,
  verify,
  withCurrentHindrance,
} from "@sumula/journal";
export { completeLine } from "@sumula/notation";
export { infoOf, infoOfAll } from "@sumula/wording";
