import { normaliseName } from "@sumula/domain";
import { tokenise } from "./phrase.ts";
import { allOf, commandWords, diceLabels, reserved, rulings } from "./words.ts";

const leadingWords = new Set(
  [...Object.values(commandWords), ...Object.values(rulings), ...Object.values(diceLabels)]
    .flatMap(allOf)
    .map((text) => normaliseName(text).split(" ")[0]),
);

export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Puts a name in quotes if any part of it could be parsed as something else. */
export function quoteName(name: string): string {
  const isPlain = tokenise(name).every(
    ({ kind, key }, index) => kind === "word" && !reserved.has(key) && !(index === 0 && leadingWords.has(key)),
  );
  return isPlain && !/^[#>]|"|\d ?pms?$/i.test(name) ? name : quoted(name);
}
