import { normaliseName } from "@sumula/domain";
import { tokenise } from "./phrase.ts";
import { allOf, labels, openers, reserved, rulings } from "./words.ts";

const starters = new Set(
  [...Object.values(openers), ...Object.values(rulings), ...Object.values(labels)]
    .flatMap(allOf)
    .map((text) => normaliseName(text).split(" ")[0]),
);

/** A name as it can be typed: in quotes if any part of it could be taken for something else. */
export function quoteName(name: string): string {
  const isPlain = tokenise(name).every(
    ({ kind, key }, index) => kind === "word" && !reserved.has(key) && !(index === 0 && starters.has(key)),
  );
  return isPlain && !/^[#>]|"|\d ?pms?$/i.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}
