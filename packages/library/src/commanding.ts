// The rules, the notation and their schemas. An adventure loads them only when it is first asked to decide something.
export { optionsOf } from "@sumula/domain";
export { CommandHandler, playing, sending, verify } from "@sumula/journal";
