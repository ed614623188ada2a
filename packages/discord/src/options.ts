import { type Lang, type Option, styledWordsOf } from "@sumula/library";
import { plainOf, tagOf } from "./text.ts";

/** Tells an option from its character's others, and stays the same while its targets and its cost change. */
export const tagOfOption = ({ command, entry, written }: Option): string =>
  tagOf([command.type, entry, written, "stat" in command && command.stat].join());

export function labelsOf(option: Option, lang: Lang): { name: string; facts: string } {
  const [name = "", facts = ""] = styledWordsOf({ option }, lang).map(plainOf);
  return { name, facts };
}
