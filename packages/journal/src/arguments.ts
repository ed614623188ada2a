import type { Lang, Viewer } from "@sumula/domain";
import type { Sender } from "./event-store/commit.ts";

// No compiler checks a JavaScript caller, so arguments are checked here. A misspelt viewer must not get the GM's view.

const shown = (value: unknown) =>
  typeof value === "string" ? `'${value}'` : typeof value === "object" ? JSON.stringify(value) : String(value);

/** It has its own class so that a caller's mistake is not taken for a sign of a damaged log. */
export class ArgumentError extends TypeError {}

function reject(name: string, wanted: string, given: unknown): never {
  throw new ArgumentError(`${name} must be ${wanted}, not ${shown(given)}`);
}

export function requireArgument(holds: boolean, name: string, wanted: string, given: unknown): void {
  if (!holds) reject(name, wanted, given);
}

export function oneOf<T extends string>(name: string, given: T, allowed: readonly T[]): T {
  return allowed.includes(given) ? given : reject(name, allowed.map((one) => `"${one}"`).join(" or "), given);
}

export const requiredViewer = (as: Viewer): Viewer => oneOf("as", as, ["gm", "players"]);

export const checkedViewer = (as: Viewer = "gm"): Viewer => requiredViewer(as);

export const checkedLang = (lang: Lang): Lang => oneOf("lang", lang, ["pt", "en"]);

const isText = (value: unknown) => typeof value === "string";

export function checkSending({ id, expected, sender }: { id?: string; expected?: number; sender?: Sender }): void {
  requireArgument(id === undefined || isText(id), "id", "a string", id);
  requireArgument(expected === undefined || Number.isInteger(expected), "expected", "a whole number", expected);
  if (sender === undefined) return;
  oneOf("sender.role", sender.role, ["gm", "player"]);
  requireArgument(sender.name === undefined || isText(sender.name), "sender.name", "a string", sender.name);
  if (sender.role === "gm") return;
  const { characters } = sender;
  requireArgument(
    Array.isArray(characters) && characters.every(isText),
    "sender.characters",
    "a list of ids",
    characters,
  );
}
