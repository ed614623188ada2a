import type { SheetDraft } from "./draft.ts";
import { meansEmpty } from "./labels.ts";
import type { SheetToken } from "./tokens.ts";
import { isProse, splitTraits } from "./traits.ts";

/** Keeps a sentence under the label of spells if it is a list of names, and says whether it was one. */
export function readSpells(draft: SheetDraft, sentence: SheetToken[]): boolean {
  const names = sentence.flatMap(({ kind, text }, i) => {
    if (kind === "literal") return { text, isName: true };
    const parts = meansEmpty(text) ? [] : splitTraits(text, i > 0 && i === sentence.length - 1);
    return parts.map((part) => ({ text: part, isName: /^\p{L}[^:]*$/u.test(part) && !isProse(part) }));
  });
  if (names.filter(({ isName }) => isName).length * 2 <= names.length) return false;
  for (const { text, isName } of names) isName ? draft.addSpell(text) : draft.skip(text);
  return true;
}
