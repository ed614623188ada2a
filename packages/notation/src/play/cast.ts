import { type Id, nearest, normaliseName } from "@sumula/domain";
import { straighten } from "../decode.ts";
import { fail } from "./mistakes.ts";
import { Phrase, type Token, tokenise } from "./phrase.ts";
import { links, reserved } from "./words.ts";

/** What a line is read against. */
export interface Context {
  characters: readonly { id: Id; name: string }[];
  newId(): Id;
  /** Reads a file of sheets, and throws if it cannot. Without it, a line may name no file. */
  load?(path: string): string;
  /** Checks the syntax alone: every name is taken to be somebody's. */
  anyName?: boolean;
}

interface Shape {
  key: string;
  /** Its tokens, if any of them could be taken for a keyword or a mark. */
  tricky?: string[];
}

const shapes = new Map<string, Shape>();

function shapeOf(name: string): Shape {
  let shape = shapes.get(name);
  if (!shape) {
    const plain = straighten(name);
    const tokens = tokenise(plain);
    const isTricky = tokens.length > 1 && tokens.some(({ kind, key }) => kind !== "word" || reserved.has(key));
    shape = { key: normaliseName(plain), ...(isTricky && { tricky: tokens.map(({ key }) => key) }) };
    if (shapes.size > 10_000) shapes.clear();
    shapes.set(name, shape);
  }
  return shape;
}

/** The characters that a line may name. */
export class Cast {
  readonly context: Context;
  constructor(context: Context) {
    this.context = context;
  }

  /** Tokenises a line, keeping whole each known name that holds a keyword or a mark, as if it had been quoted. */
  read(line: string): Phrase {
    const tokens = tokenise(line);
    const tricky = this.context.characters.flatMap(({ name }) => {
      const keys = shapeOf(name).tricky;
      return keys ? [{ name, keys }] : [];
    });
    tricky.sort((a, b) => b.keys.length - a.keys.length);
    const merged: Token[] = [];
    let skip = 0;
    for (const [index, token] of tokens.entries()) {
      if (skip-- > 0) continue;
      const match = tricky.find(({ keys }) => keys.every((key, offset) => tokens[index + offset]?.key === key));
      skip = match ? match.keys.length - 1 : 0;
      const end = tokens[index + skip]?.end ?? token.end;
      merged.push(match ? { ...token, kind: "quoted", text: match.name, key: shapeOf(match.name).key, end } : token);
    }
    return new Phrase(merged);
  }

  isExact(name: string): boolean {
    const { key } = shapeOf(name);
    return this.context.characters.some((one) => shapeOf(one.name).key === key);
  }

  fits(name: string): boolean {
    return this.#fitting(name).length > 0;
  }

  /** An exact name wins over a prefix. */
  #fitting(name: string): Context["characters"] {
    const { key } = shapeOf(name);
    const starting = this.context.characters.filter((one) => shapeOf(one.name).key.startsWith(key));
    const exact = starting.find((one) => shapeOf(one.name).key === key);
    return exact ? [exact] : starting;
  }

  named(name: string): Id {
    if (!normaliseName(name)) fail({ code: "line-expected", expected: "name", found: "" });
    if (this.context.anyName) return this.context.newId();
    const fitting = this.#fitting(name);
    const [only] = fitting;
    if (only && fitting.length === 1) return only.id;
    if (only) fail({ code: "line-ambiguous-name", name, choices: fitting.map((one) => one.name) });
    const names = this.context.characters.map((one) => one.name);
    const likely =
      nearest(name, names) ?? names.find((known) => normaliseName(known).split(" ").includes(normaliseName(name)));
    return fail({ code: "line-unknown-name", name, ...(likely && { likely }) });
  }

  one(phrase: Phrase): Id {
    return this.named(phrase.text);
  }

  list(phrase: Phrase): Id[] {
    return listOf(phrase).map((name) => this.one(name));
  }

  /** Names with only spaces between them, each as long as it can be. */
  run(phrase: Phrase): Id[] {
    if (phrase.isEmpty) return [];
    for (let length = Math.min(phrase.tokens.length, 40); length > 0 && !this.context.anyName; length--) {
      const fitting = this.#fitting(phrase.slice(0, length).text);
      if (fitting.length > 0) return [this.one(phrase.slice(0, length)), ...this.run(phrase.slice(length))];
    }
    return [this.one(phrase)];
  }
}

/** "A, B e C", or "A, B, and C". */
export const listOf = (phrase: Phrase): Phrase[] =>
  phrase
    .split(",")
    .flatMap((part, index) =>
      part.split(links.and).filter((item, i) => !(index > 0 && i === 0 && item.isEmpty && !part.isEmpty)),
    );

/** What follows a character's name and verb: the rest of the first clause, and the clauses after each ";". */
export interface Deed {
  cast: Cast;
  character: Id;
  rest: Phrase;
  more: Phrase[];
}
