import {
  currentRules,
  type Id,
  type IdentifiedEntry,
  isGroup,
  nearest,
  normaliseName,
  type Rulebook,
  spellingsOf,
} from "@sumula/domain";
import { normaliseTypography } from "../typography.ts";
import { listOf, Phrase, type Token, tokenise } from "./phrase.ts";
import { refuseLine } from "./refusals.ts";
import { reserved } from "./words.ts";

export interface Context {
  characters: readonly { id: Id; name: string }[];
  /** The table's rules, with its packs. By default, the program's own. */
  rulebook?: Rulebook;
  newId(): Id;
  /** Reads a file of sheets, and throws if it cannot. Without it, a line that names a file is refused. */
  load?(path: string): string;
  /** If set, only the syntax is checked and any name is accepted. */
  anyName?: boolean;
}

export interface Actors {
  character: string;
  others?: string[];
}

interface ParsedName {
  key: string;
  /** The keys of the name's tokens. It is set only if one of them could be taken for a keyword or punctuation. */
  tokenKeys?: string[];
}

const parsedNames = new Map<string, ParsedName>();

function parseName(name: string): ParsedName {
  let parsed = parsedNames.get(name);
  if (!parsed) {
    const plain = normaliseTypography(name);
    const tokens = tokenise(plain);
    const hasKeyword = tokens.length > 1 && tokens.some(({ kind, key }) => kind !== "word" || reserved.has(key));
    parsed = { key: normaliseName(plain), ...(hasKeyword && { tokenKeys: tokens.map(({ key }) => key) }) };
    if (parsedNames.size > 10_000) parsedNames.clear();
    parsedNames.set(name, parsed);
  }
  return parsed;
}

const keywordNames = new WeakMap<Rulebook, string[]>();

/** The names of a pack's entries, such as "Cajado em Cobra", that a line would otherwise be cut in the middle of. */
function entryNamesWithKeywords(rulebook: Rulebook): string[] {
  const isNew = ({ id }: IdentifiedEntry) => rulebook.base && !rulebook.base.entries.has(id);
  const names =
    keywordNames.get(rulebook) ??
    [...rulebook.entries.values()]
      .filter(isNew)
      .flatMap(spellingsOf)
      .filter((name) => parseName(name).tokenKeys);
  keywordNames.set(rulebook, names);
  return names;
}

/** Resolves the names on a line to characters. */
export class NameResolver {
  readonly context: Context;
  /** The name of each of the context's characters, in their order. */
  readonly #names: ParsedName[];
  constructor(context: Context) {
    this.context = context;
    this.#names = context.characters.map(({ name }) => parseName(name));
  }

  get rulebook(): Rulebook {
    return this.context.rulebook ?? currentRules;
  }

  /** Tokenises a line, keeping whole each known name that holds a keyword or a mark, as if it had been quoted. */
  tokenise(line: string): Phrase {
    const tokens = tokenise(line);
    const typed = new Set(tokens.map(({ key }) => key));
    const characters = this.context.characters.filter((_, index) => this.#names[index]?.tokenKeys);
    const tokenKeys = [...characters.map(({ name }) => name), ...entryNamesWithKeywords(this.rulebook)]
      .map((name) => ({ name, keys: parseName(name).tokenKeys ?? [] }))
      .filter(({ keys: [first = ""] }) => typed.has(first));
    tokenKeys.sort((a, b) => b.keys.length - a.keys.length);
    const merged: Token[] = [];
    let skip = 0;
    for (const [index, token] of tokens.entries()) {
      if (skip-- > 0) continue;
      const match = tokenKeys.find(({ keys }) => keys.every((key, offset) => tokens[index + offset]?.key === key));
      skip = match ? match.keys.length - 1 : 0;
      const end = tokens[index + skip]?.end ?? token.end;
      merged.push(match ? { ...token, kind: "quoted", text: match.name, key: parseName(match.name).key, end } : token);
    }
    return new Phrase(merged);
  }

  isExact(name: string): boolean {
    const { key } = parseName(name);
    return this.#names.some((one) => one.key === key);
  }

  fits(name: string): boolean {
    return this.#fitting(name).length > 0;
  }

  /** An exact name wins over a prefix. */
  #fitting(name: string): Context["characters"] {
    const { key } = parseName(name);
    const starting = this.context.characters.filter((_, index) => this.#names[index]?.key.startsWith(key));
    const exact = starting.find((one) => parseName(one.name).key === key);
    return exact ? [exact] : starting;
  }

  named(name: string): Id {
    if (!normaliseName(name)) refuseLine({ code: "line-expected", expected: "name", found: "" });
    if (this.context.anyName) return this.context.newId();
    const fitting = this.#fitting(name);
    const [only] = fitting;
    if (only && fitting.length === 1) return only.id;
    if (this.#isGroup(name)) refuseLine({ code: "line-expected", expected: "oneName", found: name });
    if (only) refuseLine({ code: "line-ambiguous-name", name, choices: fitting.map((one) => one.name) });
    const names = this.context.characters.map((one) => one.name);
    const likely =
      nearest(name, names) ?? names.find((known) => normaliseName(known).split(" ").includes(normaliseName(name)));
    return refuseLine({ code: "line-unknown-name", name, ...(likely && { likely }) });
  }

  one(phrase: Phrase): Id {
    return this.named(phrase.text);
  }

  #isGroup(name: string): boolean {
    return isGroup(name) && !this.fits(name);
  }

  /** Gives a character's id, or a group such as "Rato*" as it is written. */
  oneOrGroup(phrase: Phrase): string {
    const { text } = phrase;
    if (!this.#isGroup(text)) return this.named(text);
    const start = text.slice(0, -1).trim();
    // A group that has nobody is refused as its beginning would be.
    if (start && !this.fits(start)) this.named(start);
    return `${start}*`;
  }

  list(phrase: Phrase): string[] {
    return listOf(phrase).map((name) => this.oneOrGroup(name));
  }

  /** Resolves those who do what a line says. The beginning of one name may hold a comma or an "e". */
  actors(phrase: Phrase): Actors {
    const [character = "", ...others] = this.fits(phrase.text) ? [this.one(phrase)] : this.list(phrase);
    return { character, ...(others.length > 0 && { others }) };
  }

  /** Resolves names that only spaces separate, taking the longest match each time. */
  sequence(phrase: Phrase): Id[] {
    if (phrase.isEmpty) return [];
    for (let length = Math.min(phrase.tokens.length, 40); length > 0 && !this.context.anyName; length--) {
      const { text } = phrase.slice(0, length);
      if (this.fits(this.#isGroup(text) ? text.slice(0, -1) : text)) {
        return [this.oneOrGroup(phrase.slice(0, length)), ...this.sequence(phrase.slice(length))];
      }
    }
    return [this.oneOrGroup(phrase)];
  }
}

/**
 * A line that starts with a name and a verb. `rest` ends the first clause, and `more` has the clauses after each ";".
 */
export interface VerbLine {
  resolver: NameResolver;
  actors: Actors;
  /** The actor of a verb that takes only one. */
  alone(): Id;
  rest: Phrase;
  more: Phrase[];
  /** What follows the colon of a roll. */
  label?: string;
}
