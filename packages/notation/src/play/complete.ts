import { currentRules, type Entry, entriesOf, type Lang, normaliseName } from "@sumula/domain";
import { Phrase, tokenise } from "./phrase.ts";
import { quoteName } from "./quote.ts";
import * as words from "./words.ts";

const kindsAfter: Partial<Record<keyof typeof words.verbs, Entry["kind"][]>> = {
  tries: ["manoeuvre"],
  casts: ["spell"],
  uses: ["trait"],
  enables: ["trait"],
  disables: ["trait", "spell", "condition"],
  removes: ["condition"],
  becomes: ["condition"],
};

function candidatesAfter(before: Phrase, names: string[], lang: Lang): string[] {
  const keyword = (table: Record<string, words.Spellings>) =>
    Object.values(table).flatMap((spellings) => spellings[lang][0] ?? []);
  const entries = (...kinds: Entry["kind"][]) =>
    kinds.flatMap((kind) => entriesOf(currentRules, kind).map(({ name }) => name[lang]));
  if (before.isEmpty) return [...names, ...keyword(words.commandWords), ...keyword(words.rulings)];
  const commandWord = before.opening(words.commandWords)?.word;
  const at = before.tokens.findIndex((_, index) => index > 0 && before.opening(words.verbs, index));
  const verbLine = at > 0 ? before.opening(words.verbs, at) : undefined;
  const { terrain, gap, escape: escapes, attacks, keepTerrain, replay, recordOnly } = words.clauses;
  if (before.opening(words.rulings)) return before.cut(";")[1] ? keyword({ replay, recordOnly }) : [];
  if (commandWord === "rules") return keyword(words.ruleWords);
  if (before.cut(";")[1]) {
    if (commandWord === "chase")
      return keyword({ ...words.travelWords, ...words.terrainWords, terrain, gap, escapes, attacks });
    const reactions = entriesOf(currentRules, "trait").flatMap(({ reaction, name }) => (reaction ? name[lang] : []));
    return verbLine?.word === "tries" ? keyword({ keepTerrain }) : [...keyword(words.reactionWords), ...reactions];
  }
  if (commandWord === "obstacle") return [...names, ...keyword({ hard: words.difficultyWords.hard })];
  if (commandWord)
    return [
      ...names,
      ...keyword(commandWord === "chase" ? { after: words.connectives.after } : { versus: words.connectives.versus }),
    ];
  if (!verbLine) return keyword(words.verbs);
  if (verbLine.rest.cut(words.connectives.with)[1]) return entries("trait");
  const kinds = kindsAfter[verbLine.word];
  return kinds && !verbLine.rest.cut(words.connectives.at)[1]
    ? entries(...kinds)
    : [...names, ...keyword({ with: words.connectives.with })];
}

/** Lists the ways to finish the last name or keyword of a line. `typed` is the text that a choice replaces. */
export function completeLine(
  line: string,
  characters: readonly string[],
  lang: Lang,
): { typed: string; choices: string[] } {
  const tokens = tokenise(line);
  const names = characters.map(quoteName);
  const loose = (text: string) => normaliseName(text.replaceAll('"', "")) + (/\s$/.test(text) ? " " : "");
  const starts = [...tokens.slice(-6).map(({ start }) => start), ...(/(^|[\s,;])$/.test(line) ? [line.length] : [])];
  for (const start of starts) {
    const typed = line.slice(start);
    const before = new Phrase(tokens.filter(({ end }) => end <= start));
    const choices = candidatesAfter(before, names, lang).filter((choice) => loose(choice).startsWith(loose(typed)));
    if (choices.length > 0) return { typed, choices: [...new Set(choices)] };
  }
  return { typed: "", choices: [] };
}
