import {
  type Command,
  type CommandOf,
  type Declaration,
  isDeclaration,
  limits,
  nearest,
  normaliseName,
  type Refusal,
} from "@sumula/domain";
import { straighten } from "../decode.ts";
import type { SheetWarning } from "../sheets/index.ts";
import { Cast, type Context, listOf } from "./cast.ts";
import { fail, type Mistake, Mistaken } from "./mistakes.ts";
import { reactionOf } from "./parse-attacks.ts";
import { deeds } from "./parse-deeds.ts";
import { rulingOf } from "./parse-rulings.ts";
import { chaseOf, fightOf, initiativeOf, obstacleOf, powerOf, rulesOf } from "./parse-scenes.ts";
import { additionsOf, changesOf } from "./parse-sheets.ts";
import { Phrase, tokenise } from "./phrase.ts";
import { formulaOf, hoursOf, withoutDice } from "./pieces.ts";
import { allOf, clauses, openers, rulings, verbs } from "./words.ts";

interface Parsed {
  /** One, except that a blank line or a comment has none and a file of sheets has one for each. */
  commands: Command[];
  warnings: SheetWarning[];
}

export type LineRead = ({ ok: true } & Parsed) | { ok: false; problem: Mistake | Refusal };

/** Reads one line of play notation. An action comes out with pace "whole": a line makes every roll that it calls for. */
export function parseLine(line: string, context: Context): LineRead {
  try {
    if (line.length > limits.line) fail({ code: "over-limit", limit: "line" });
    return { ok: true, ...parse(line, new Cast(context)) };
  } catch (thrown) {
    if (thrown instanceof Mistaken) return { ok: false, problem: thrown.mistake };
    throw thrown;
  }
}

const tidy = (line: string) => straighten(line).replace(/\s+/g, " ").trim();

/** The action that a `corrige @N` line retypes. Its names are those of the table as it stood before that action. */
export function retypedIn(line: string): number | undefined {
  if (!/[@＠]/.test(line) || line.length > limits.line) return undefined;
  const rest = new Phrase(tokenise(tidy(line))).opening({ correct: rulings.correct })?.rest.text ?? "";
  return Number(/^@ ?(\d{1,15})/.exec(rest)?.[1]) || undefined;
}

const one = (command: Command): Parsed => ({ commands: [command], warnings: [] });

const firstWords = { ...openers, ...rulings };

function parse(raw: string, cast: Cast): Parsed {
  const line = tidy(raw);
  if (!line || line.startsWith("#")) return { commands: [], warnings: [] };
  if (line.startsWith(">")) {
    const text = raw.slice(raw.search(/[>＞]/) + 1).trim();
    return one({ type: "Narrate", text: text || new Phrase([]).expected("text") });
  }
  const phrase = cast.read(line);
  const verbAt = phrase.tokens.findIndex((_, index) => index > 0 && phrase.opening(verbs, index));
  const opened = phrase.opening(firstWords);
  const isDeed = verbAt > 0 && (!opened || cast.fits(phrase.slice(0, verbAt).text));
  if (isDeed) return one(deedOf(cast, phrase, verbAt));
  if (!opened) return unknown(phrase, cast);
  const { word, rest } = opened;
  const text = line.slice(rest.tokens[0]?.start ?? line.length);
  if (isRuling(word)) {
    const warnings: SheetWarning[] = [];
    const retyped = (inner: string): Declaration => {
      const {
        commands: [command, ...others],
        warnings: said,
      } = parse(inner, cast);
      warnings.push(...said);
      return command && others.length === 0 && isDeclaration(command)
        ? command
        : new Phrase(tokenise(inner)).expected("actionLine");
    };
    return { commands: [rulingOf(word, text, retyped)], warnings };
  }
  if (word === "sheet" || word === "npc") return additionsOf(cast, word === "npc" ? "gm" : "player", text);
  return word === "change" ? sheetChangesOf(cast, text) : one(sceneOf(word, cast, rest, text));
}

function sheetChangesOf(cast: Cast, text: string): Parsed {
  // Only a death test, made or pending, can follow a sheet, and a sheet has brackets of its own.
  const tail = /(?:; ?(?:pendente|pending))?(?: (?:morte|death) ?\[[^[\]]*\]){0,2}$/i.exec(text)?.[0] ?? "";
  const { commands, warnings } = changesOf(cast, text.slice(0, text.length - tail.length));
  return { commands: commands.map((command) => rolled(new Phrase(tokenise(tail)), () => command)), warnings };
}

const isRuling = (word: string): word is keyof typeof rulings => Object.hasOwn(rulings, word);

type Rolling = Declaration | CommandOf<"Answer">;

/** Reads a phrase that may carry dice and clauses. */
function rolled<C extends Rolling>(phrase: Phrase, read: (rest: Phrase, more: Phrase[]) => C, unlabelled = false): C {
  const { rest, dice } = withoutDice(phrase, unlabelled);
  const [first = rest, ...others] = rest.split(";");
  const isPending = (clause: Phrase) => clause.is({ pending: clauses.pending });
  const command = read(
    first,
    others.filter((clause) => !clause.isEmpty && !isPending(clause)),
  );
  return { ...command, ...(dice.length > 0 && { dice }), pace: others.some(isPending) ? "given" : "whole" };
}

function deedOf(cast: Cast, phrase: Phrase, verbAt: number): Command {
  const { word, rest: after } = phrase.opening(verbs, verbAt) ?? phrase.expected("end");
  const character = cast.one(phrase.slice(0, verbAt));
  const read = (rest: Phrase, more: Phrase[]): Rolling =>
    word === "rolls" && rest.isEmpty
      ? { ...answerOf(cast, rest, more), character }
      : deeds[word]({ cast, character, rest, more });
  return rolled(after, read, word === "rolls" || word === "tests");
}

function answerOf(cast: Cast, rest: Phrase, more: Phrase[]): CommandOf<"Answer"> {
  const reactions = [rest, ...more]
    .filter(({ isEmpty }) => !isEmpty)
    .flatMap(listOf)
    .map((item) => reactionOf(cast, item));
  return { type: "Answer", ...(reactions.length > 0 && { reactions }) };
}

type Scene = Exclude<keyof typeof openers, "sheet" | "npc" | "change">;

function sceneOf(word: Scene, cast: Cast, phrase: Phrase, text: string): Command {
  const alone = (command: Command) => (phrase.isEmpty ? command : phrase.expected("end"));
  const plain = (read: (rest: Phrase) => Rolling, unlabelled = false) =>
    rolled(phrase, (rest, more) => more[0]?.expected("end") ?? read(rest), unlabelled);
  switch (word) {
    case "session":
      return { type: "StartSession", ...(text && { title: text }) };
    case "physical":
    case "digital":
      return alone({ type: "SetDice", physical: word === "physical" });
    case "screen":
    case "noScreen":
      return alone({ type: "SetScreen", screen: word === "screen" });
    case "rules":
      return plain(rulesOf);
    case "retire":
      return plain((rest) => ({ type: "RetireCharacter", character: cast.one(rest) }));
    case "spell":
    case "move":
      return powerOf(word === "spell" ? "spell" : "attack", phrase);
    case "fight":
      return plain((rest) => fightOf(cast, rest));
    case "initiative": {
      const [names, clause] = phrase.cut(";");
      if (clause && !clause.is({ pending: clauses.pending })) clause.expected("end");
      return { ...initiativeOf(cast, names), pace: clause ? "given" : "whole" };
    }
    case "roll":
      return plain((rest) => (rest.isEmpty ? { type: "Answer" } : { type: "RollDice", ...formulaOf(rest) }), true);
    case "answer":
      return rolled(phrase, (rest, more) => answerOf(cast, rest, more));
    case "end":
      return plain((rest) => (rest.isEmpty ? { type: "EndEncounter" } : rest.expected("end")));
    case "chase":
      return rolled(phrase, (rest, more) => chaseOf(cast, rest, more));
    case "obstacle":
      return plain((rest) => obstacleOf(cast, rest));
    case "rest":
      return plain((rest) => {
        const [hours, who] = rest.cut(":");
        return { type: "Rest", hours: hoursOf(hours), ...(who && { characters: cast.list(who) }) };
      });
  }
}

/** Blames the word after a name if there is one, and otherwise the first. */
function unknown(phrase: Phrase, cast: Cast): never {
  const words = phrase.tokens.slice(0, 12);
  const named = words.findLastIndex((_, index) => index > 0 && cast.isExact(phrase.slice(0, index).text));
  for (const [index, { text: word, key }] of words.entries()) {
    if (named > 0 && index !== named) continue;
    const spellings = Object.values(index === 0 ? { ...openers, ...rulings } : verbs).flatMap(allOf);
    const begun = key.length > 2 ? spellings.find((spelling) => normaliseName(spelling).startsWith(key)) : undefined;
    const likely = begun ?? nearest(word, spellings);
    if (likely) fail({ code: "line-unknown", word, likely });
  }
  return fail({ code: "line-unknown", word: named > 0 ? phrase.slice(named).text : phrase.text });
}
