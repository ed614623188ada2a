import { type Bilingual, currentRules, entriesOf, type Lang, normaliseName } from "@sumula/domain";
import { Phrase, tokenise } from "./phrase.ts";
import { quoteName } from "./quote.ts";
import * as words from "./words.ts";

interface Named {
  kind: string;
  name: Bilingual;
}

const kindsAfter: Partial<Record<keyof typeof words.verbs, string[]>> = {
  casts: ["spell"],
  uses: ["trait", "item"],
  tests: ["skill"],
  enables: ["trait", "race"],
  disables: ["trait", "race", "spell", "condition"],
  removes: ["condition"],
  becomes: ["condition"],
};

function candidatesAfter(
  before: Phrase,
  names: string[],
  own: string[],
  known: readonly Named[],
  lang: Lang,
): string[] {
  const keyword = (table: Record<string, words.Spellings>) =>
    Object.values(table).flatMap((spellings) => spellings[lang][0] ?? []);
  const entries = (...kinds: string[]) => known.flatMap(({ kind, name }) => (kinds.includes(kind) ? name[lang] : []));
  const { loses, regains } = words.verbs;
  const conditionParts = keyword({ ...words.conditionWords, loses, regains, each: words.durationWords.eachRound });
  if (before.isEmpty) return [...names, ...keyword(words.commandWords), ...keyword(words.rulings)];
  const commandWord = before.opening(words.commandWords)?.word;
  const at = before.tokens.findIndex((_, index) => index > 0 && before.opening(words.verbs, index));
  const verbLine = at > 0 ? before.opening(words.verbs, at) : undefined;
  const {
    extra,
    free,
    damage,
    surprise,
    terrain,
    gap,
    escape: escapes,
    attacks,
    keepTerrain,
    replay,
    recordOnly,
  } = words.clauses;
  if (before.opening(words.rulings)) return before.cut(";")[1] ? keyword({ replay, recordOnly }) : [];
  if (commandWord === "rules" || commandWord === "noRules") return keyword(words.ruleWords);
  if (before.cut(";")[1]) {
    const ground = { ...words.travelWords, ...words.terrainWords, terrain };
    if (commandWord === "chase") return keyword({ ...ground, gap, escapes, attacks });
    if (commandWord === "race") return keyword({ ...ground, finish: words.clauses.finish, attacks });
    const reactions = entriesOf(currentRules, "trait").flatMap(({ reaction, name }) => (reaction ? name[lang] : []));
    if (commandWord === "fight") return [...keyword({ surprise }), ...names];
    const usual =
      verbLine?.word === "tries" ? keyword({ keepTerrain }) : [...keyword(words.reactionWords), ...reactions];
    return commandWord === "condition" ? conditionParts : [...usual, ...keyword({ extra, free, damage })];
  }
  if (commandWord === "condition") return before.cut(":")[1] ? conditionParts : [];
  if (commandWord === "pack") return ["alpha"];
  if (commandWord === "link") return [...names, ...keyword(words.linkWords)];
  if (commandWord === "hand") return [...names, ...keyword(words.ownerWords)];
  if (commandWord === "rename") return [...names, ...keyword({ to: words.connectives.to })];
  if (commandWord === "adjust")
    return before.cut(":")[1] ? entries("trait", "race", "skill").flatMap((name) => [`+${name}`, `-${name}`]) : names;
  if (commandWord === "obstacle") return [...names, ...keyword({ hard: words.difficultyWords.hard })];
  if (commandWord === "race") return names;
  if (commandWord)
    return [
      ...names,
      ...keyword(commandWord === "chase" ? { after: words.connectives.after } : { versus: words.connectives.versus }),
    ];
  if (!verbLine) return keyword(words.verbs);
  if (verbLine.word === "runs" || verbLine.word === "tries") {
    if (verbLine.rest.cut(words.connectives.versus)[1]) return names;
    const needsManoeuvre = verbLine.word === "tries" && verbLine.rest.isEmpty;
    return needsManoeuvre ? entries("manoeuvre") : keyword({ against: words.clauses.against });
  }
  if (verbLine.rest.cut(words.connectives.with)[1]) return entries("trait");
  if (["loses", "regains", "gains", "spends"].includes(verbLine.word))
    return [...keyword(words.pointWords), ...entries("item")];
  if (verbLine.rest.cut(words.durationWords.nextTurn)[1]) return names;
  if (["gets", "becomes"].includes(verbLine.word) && !verbLine.rest.isEmpty)
    return keyword({ until: words.durationWords.nextTurn });
  const kinds = kindsAfter[verbLine.word];
  if (kinds?.includes("condition")) return [...entries(...kinds), ...own];
  return kinds && !verbLine.rest.cut(words.connectives.at)[1]
    ? entries(...kinds)
    : [...names, ...keyword({ with: words.connectives.with })];
}

/** Lists the ways to finish the last name or keyword of a line. `typed` is the text that a choice replaces.
 * `conditions` names the table's own, and `entries` those of its rules and packs. */
export function completeLine(
  line: string,
  characters: readonly string[],
  lang: Lang,
  conditions: readonly string[] = [],
  entries: readonly Named[] = [...currentRules.entries.values()],
): { typed: string; choices: string[] } {
  const tokens = tokenise(line);
  const names = characters.map(quoteName);
  const groups = characters.flatMap((name) => (/ \d+$/.test(name) ? `${quoteName(name.replace(/ \d+$/, ""))}*` : []));
  const loose = (text: string) => normaliseName(text.replaceAll('"', "")) + (/\s$/.test(text) ? " " : "");
  const starts = [...tokens.slice(-6).map(({ start }) => start), ...(/(^|[\s,;|])$/.test(line) ? [line.length] : [])];
  for (const start of starts) {
    const typed = line.slice(start);
    const before = new Phrase(tokens.filter(({ end }) => end <= start));
    const choices = candidatesAfter(before, [...names, ...groups], conditions.map(quoteName), entries, lang).filter(
      (choice) => loose(choice).startsWith(loose(typed)),
    );
    if (choices.length > 0) return { typed, choices: [...new Set(choices)] };
  }
  return { typed: "", choices: [] };
}
