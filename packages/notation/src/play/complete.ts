import { currentRules, type Entry, entriesOf, type Lang, normaliseName } from "@sumula/domain";
import { Phrase, tokenise } from "./phrase.ts";
import { quoteName } from "./quote.ts";
import {
  clauses,
  difficultyWords,
  links,
  openers,
  reactionWords,
  ruleWords,
  rulings,
  type Spellings,
  terrainWords,
  travelWords,
  verbs,
} from "./words.ts";

const kindsAfter: Partial<Record<keyof typeof verbs, Entry["kind"][]>> = {
  tries: ["manoeuvre"],
  casts: ["spell"],
  uses: ["trait"],
  enables: ["trait"],
  disables: ["trait", "spell", "condition"],
  removes: ["condition"],
  becomes: ["condition"],
};

/** What may come next on a line, judging by what it already has. */
function candidatesAfter(before: Phrase, names: string[], lang: Lang): string[] {
  const say = (table: Record<string, Spellings>) =>
    Object.values(table).flatMap((spellings) => spellings[lang][0] ?? []);
  const entries = (...kinds: Entry["kind"][]) =>
    kinds.flatMap((kind) => entriesOf(currentRules, kind).map(({ name }) => name[lang]));
  if (before.isEmpty) return [...names, ...say(openers), ...say(rulings)];
  const opener = before.opening(openers)?.word;
  const at = before.tokens.findIndex((_, index) => index > 0 && before.opening(verbs, index));
  const deed = at > 0 ? before.opening(verbs, at) : undefined;
  const { terrain, gap, escape: escapes, attacks, keepTerrain, replay, recordOnly } = clauses;
  if (before.opening(rulings)) return before.cut(";")[1] ? say({ replay, recordOnly }) : [];
  if (opener === "rules") return say(ruleWords);
  if (before.cut(";")[1]) {
    if (opener === "chase") return say({ ...travelWords, ...terrainWords, terrain, gap, escapes, attacks });
    const reactions = entriesOf(currentRules, "trait").flatMap(({ reaction, name }) => (reaction ? name[lang] : []));
    return deed?.word === "tries" ? say({ keepTerrain }) : [...say(reactionWords), ...reactions];
  }
  if (opener === "obstacle") return [...names, ...say({ hard: difficultyWords.hard })];
  if (opener) return [...names, ...say(opener === "chase" ? { after: links.after } : { versus: links.versus })];
  if (!deed) return say(verbs);
  if (deed.rest.cut(links.with)[1]) return entries("trait");
  const kinds = kindsAfter[deed.word];
  return kinds && !deed.rest.cut(links.at)[1] ? entries(...kinds) : [...names, ...say({ with: links.with })];
}

/** The ways to finish the name or keyword that a line ends in, and the piece of the line that they replace. */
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
