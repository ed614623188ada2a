import { namedAndExcepted } from "../content/traits/details.ts";
import { normaliseName, stem } from "../model/names.ts";
import type { PackEntry } from "../model/pack.ts";
import type { Trait } from "../model/sheet.ts";

/** A choice may have several spellings, as in "fogo | fire". A sheet's options hold the first. */
const optionFor = (choice: string) => normaliseName(choice.split("|")[0] ?? "");

/** Finds which of a trait's choices a sheet has written beside its name. Of two that overlap, the longer is meant. */
export function readChoices(choices: readonly string[], details: string[]): Pick<Trait, "options"> {
  const { all, named, excepted } = namedAndExcepted(details);
  const spellings = choices.flatMap((choice) => choice.split("|").map((it) => ({ choice, words: ` ${stem(it)} ` })));
  const found = new Set<string>();
  let unread = ` ${stem(all ? excepted : named)} `;
  for (const { choice, words } of spellings.sort((a, b) => b.words.length - a.words.length)) {
    if (unread.includes(words)) found.add(choice);
    unread = unread.replaceAll(words, " ");
  }
  const options = choices.filter((choice) => found.has(choice) !== all).map(optionFor);
  return options.length > 0 ? { options } : {};
}

/** For each choice that a sheet made for a trait, the texts of the traits that it grants. */
export const chosenFor = ({ options = [] }: Trait, { choices = {} }: PackEntry): string[][] =>
  Object.entries(choices).flatMap(([choice, texts]) => (options.includes(optionFor(choice)) ? [texts] : []));
