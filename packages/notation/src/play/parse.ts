import {
  type AttackFormula,
  type Command,
  type CommandOf,
  type Declaration,
  type Formula,
  isDeclaration,
  isGroup,
  limits,
  nearest,
  normaliseName,
  type Refusal,
} from "@sumula/domain";
import type { SheetWarning } from "../sheets/refusals.ts";
import { normaliseTypography } from "../typography.ts";
import { type Context, NameResolver } from "./name-resolver.ts";
import { reactionOf } from "./parse-attacks.ts";
import { adjustmentOf, conditionOf, handingOf, linkOf, renamingOf } from "./parse-characters.ts";
import { attackFormulaOf, formulaOf, freeRollOf } from "./parse-formulas.ts";
import { inlinePackIn, packOf } from "./parse-packs.ts";
import { rulingOf } from "./parse-rulings.ts";
import { chaseOf, fightOf, initiativeOf, obstacleOf, powerOf, raceOf, rulesOf } from "./parse-setup.ts";
import { additionsOf, changesOf } from "./parse-sheets.ts";
import { hoursOf, withoutDice } from "./parse-values.ts";
import { verbParsers } from "./parse-verbs.ts";
import { listOf, Phrase, phraseOf } from "./phrase.ts";
import { LineRefused, type NotationRefusal, refuseLine } from "./refusals.ts";
import { allOf, clauses, commandWords, rulings, verbs } from "./words.ts";

interface Parsed {
  /** A line gives one command, a blank line or a comment gives none, and a file of sheets gives one for each sheet. */
  commands: Command[];
  warnings: SheetWarning[];
}

export type LineRead = ({ ok: true } & Parsed) | { ok: false; problem: NotationRefusal | Refusal };

/** Reads one line of play notation. An action comes out with pace "whole": a line makes every roll that it calls for. */
export function parseLine(line: string, context: Context): LineRead {
  try {
    const source = inlinePackIn(line);
    if (source) return { ok: true, ...one({ type: "InstallPack", source }) };
    if (line.length > limits.line) refuseLine({ code: "over-limit", limit: "line" });
    return { ok: true, ...parse(line, new NameResolver(context)) };
  } catch (thrown) {
    if (thrown instanceof LineRefused) return { ok: false, problem: thrown.refusal };
    throw thrown;
  }
}

/** Reads a sum such as "1d+H+2" on its own. */
export function parseFormula(text: string): { ok: true; formula: Formula } | Extract<LineRead, { ok: false }> {
  try {
    return { ok: true, formula: formulaOf(phraseOf(normaliseLine(text))) };
  } catch (thrown) {
    if (thrown instanceof LineRefused) return { ok: false, problem: thrown.refusal };
    throw thrown;
  }
}

/** Reads an FA such as "F+1d" on its own, or gives nothing. */
export function parseAttackFormula(text: string): AttackFormula | undefined {
  try {
    return attackFormulaOf(phraseOf(normaliseLine(text)), "attackFormula");
  } catch (thrown) {
    if (thrown instanceof LineRefused) return undefined;
    throw thrown;
  }
}

const normaliseLine = (line: string) => normaliseTypography(line).replace(/\s+/g, " ").trim();

/**
 * Returns the action that a `corrige @N` line retypes. The line's names are resolved as they stood before that action.
 */
export function retypedIn(line: string): number | undefined {
  if (!/[@＠]/.test(line) || line.length > limits.line) return undefined;
  const rest = phraseOf(normaliseLine(line)).opening({ correct: rulings.correct })?.rest.text ?? "";
  return Number(/^@ ?(\d{1,15})/.exec(rest)?.[1]) || undefined;
}

const one = (command: Command): Parsed => ({ commands: [command], warnings: [] });

const firstWords = { ...commandWords, ...rulings };

/** Finds where the verb is, or gives -1. A name may hold a verb, so the longest subject that fits wins. */
function verbIn(phrase: Phrase, resolver: NameResolver): number {
  const [first = -1, ...later] = phrase.tokens.flatMap((_, index) => {
    const next = index > 0 && phrase.opening(verbs, index)?.rest;
    // In "magia Lança: …" the word is a name.
    return next && next.tokens[0]?.text !== ":" ? index : [];
  });
  const isSubject = (subject: Phrase) =>
    resolver.fits(subject.text) || listOf(subject).every(({ text }) => text && resolver.fits(text.replace(/\*$/, "")));
  return later.slice(0, 8).findLast((index) => isSubject(phrase.slice(0, index))) ?? first;
}

function parse(raw: string, resolver: NameResolver): Parsed {
  const line = normaliseLine(raw);
  if (!line || line.startsWith("#")) return { commands: [], warnings: [] };
  if (line.startsWith(">")) {
    const text = raw.slice(raw.search(/[>＞]/) + 1).trim();
    return one({ type: "Narrate", text: text || new Phrase([]).expected("text") });
  }
  const phrase = resolver.tokenise(line);
  const verbAt = verbIn(phrase, resolver);
  const opened = phrase.opening(firstWords);
  const startsWithName = verbAt > 0 && (!opened || resolver.fits(phrase.slice(0, verbAt).text));
  if (startsWithName) return one(verbCommandOf(resolver, phrase, verbAt));
  if (!opened) return refuseUnknown(phrase, resolver);
  const { word, rest } = opened;
  const text = line.slice(rest.tokens[0]?.start ?? line.length);
  if (isRuling(word)) {
    const warnings: SheetWarning[] = [];
    const retyped = (inner: string): Declaration => {
      const parsed = parse(inner, resolver);
      const [command, ...others] = parsed.commands;
      warnings.push(...parsed.warnings);
      return command && others.length === 0 && isDeclaration(command)
        ? command
        : phraseOf(inner).expected("actionLine");
    };
    return { commands: [rulingOf(word, text, retyped)], warnings };
  }
  if (word === "sheet" || word === "npc") return additionsOf(resolver, word === "npc" ? "gm" : "player", text);
  if (word === "change") return sheetChangesOf(text, (sheets) => changesOf(resolver, sheets));
  if (word === "adjust")
    return sheetChangesOf(text, (part) => ({ commands: [adjustmentOf(resolver, part)], warnings: [] }));
  return one(keywordCommandOf(word, resolver, rest, text));
}

function sheetChangesOf(
  text: string,
  read: (text: string) => { commands: Declaration[]; warnings: SheetWarning[] },
): Parsed {
  // A sheet has brackets of its own. The dice that can follow it are a death test, and those of the turn that comes next.
  const tail = /(?:; ?(?:pendente|pending))?(?: (?:morte|death|dano|damage) ?\[[ \d,]*\])*$/i.exec(text)?.[0] ?? "";
  const { commands, warnings } = read(text.slice(0, text.length - tail.length));
  return { commands: commands.map((command) => withDiceAndPace(phraseOf(tail), () => command)), warnings };
}

const isRuling = (word: string): word is keyof typeof rulings => Object.hasOwn(rulings, word);

type CommandWithDice = Declaration | CommandOf<"Answer">;

/** Takes the dice and the `pendente` clause off a phrase, and passes the rest to `read`. */
function withDiceAndPace<C extends CommandWithDice>(
  phrase: Phrase,
  read: (rest: Phrase, more: Phrase[]) => C,
  unlabelled = false,
): C {
  const { rest, dice } = withoutDice(phrase, unlabelled);
  const [first = rest, ...others] = rest.split(";");
  const isPending = (clause: Phrase) => clause.is({ pending: clauses.pending });
  const command = read(
    first,
    others.filter((clause) => !clause.isEmpty && !isPending(clause)),
  );
  return { ...command, ...(dice.length > 0 && { dice }), pace: others.some(isPending) ? "given" : "whole" };
}

function verbCommandOf(resolver: NameResolver, phrase: Phrase, verbAt: number): Command {
  const { word, rest: all } = phrase.opening(verbs, verbAt) ?? phrase.expected("end");
  const { head: after, label } = word === "rolls" ? withLabel(all) : { head: all };
  const subject = phrase.slice(0, verbAt);
  const actors = resolver.actors(subject);
  const alone = () => (actors.others || isGroup(actors.character) ? subject.expected("oneName") : actors.character);
  const read = (rest: Phrase, more: Phrase[]): CommandWithDice =>
    word === "rolls" && rest.isEmpty && !label
      ? { ...answerOf(resolver, rest, more), character: alone() }
      : verbParsers[word]({ resolver, actors, alone, rest, more, label });
  return withDiceAndPace(after, read, word === "rolls" || word === "tests");
}

/** Takes ": queda" off the end of a roll. */
function withLabel(phrase: Phrase): { head: Phrase; label?: string } {
  const [head, label] = phrase.cut(":");
  if (label?.tokens.some(({ kind }) => kind === "dice")) label.expected("diceFirst");
  return { head, label: label?.text };
}

function answerOf(resolver: NameResolver, rest: Phrase, more: Phrase[]): CommandOf<"Answer"> {
  const reactions = [rest, ...more]
    .filter(({ isEmpty }) => !isEmpty)
    .flatMap(listOf)
    .map((item) => reactionOf(resolver, item));
  return { type: "Answer", ...(reactions.length > 0 && { reactions }) };
}

type Keyword = Exclude<keyof typeof commandWords, "sheet" | "npc" | "change" | "adjust">;

function keywordCommandOf(word: Keyword, resolver: NameResolver, phrase: Phrase, text: string): Command {
  const alone = (command: Command) => (phrase.isEmpty ? command : phrase.expected("end"));
  const withoutClauses = (read: (rest: Phrase) => CommandWithDice, from = phrase) =>
    withDiceAndPace(from, (rest, more) => more[0]?.expected("end") ?? read(rest), word === "roll");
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
    case "noRules":
      return withoutClauses((rest) => rulesOf(word === "rules" ? "ChooseRules" : "DropRules", rest));
    case "pack":
      return packOf(resolver, text);
    case "link":
      return withoutClauses((rest) => linkOf(resolver, rest));
    case "unlink":
      return withoutClauses((rest) => ({ type: "LinkCharacter", character: resolver.one(rest) }));
    case "rename":
      return withoutClauses((rest) => renamingOf(resolver, rest));
    case "hand":
      return withoutClauses((rest) => handingOf(resolver, rest));
    case "condition":
      return withDiceAndPace(phrase, conditionOf);
    case "retire":
      return withoutClauses((rest) => ({ type: "RetireCharacter", ...resolver.actors(rest) }));
    case "spell":
    case "move":
      return powerOf(word === "spell" ? "spell" : "attack", phrase);
    case "fight":
      return withDiceAndPace(phrase, (rest, more) => fightOf(resolver, rest, more));
    case "initiative": {
      const [names, clause] = phrase.cut(";");
      if (clause && !clause.is({ pending: clauses.pending })) clause.expected("end");
      return { ...initiativeOf(resolver, names), pace: clause ? "given" : "whole" };
    }
    case "roll": {
      const { head, label } = withLabel(phrase);
      return withoutClauses(
        (rest) => (rest.isEmpty && !label ? { type: "Answer" } : freeRollOf(rest, undefined, label)),
        head,
      );
    }
    case "answer":
      return withDiceAndPace(phrase, (rest, more) => answerOf(resolver, rest, more));
    case "end":
      return withoutClauses((rest) => (rest.isEmpty ? { type: "EndEncounter" } : rest.expected("end")));
    case "chase":
      return withDiceAndPace(phrase, (rest, more) => chaseOf(resolver, rest, more));
    case "race":
      return withDiceAndPace(phrase, (rest, more) => raceOf(resolver, rest, more));
    case "obstacle":
      return withoutClauses((rest) => obstacleOf(resolver, rest));
    case "rest":
      return withoutClauses((rest) => {
        const [hours, who] = rest.cut(":");
        return { type: "Rest", hours: hoursOf(hours), ...(who && { characters: resolver.list(who) }) };
      });
  }
}

/** Refuses a line, quoting the word after a character's name if there is one, and otherwise the first word. */
function refuseUnknown(phrase: Phrase, resolver: NameResolver): never {
  const words = phrase.tokens.slice(0, 12);
  const named = words.findLastIndex((_, index) => index > 0 && resolver.isExact(phrase.slice(0, index).text));
  for (const [index, { text: word, key }] of words.entries()) {
    if (named > 0 && index !== named) continue;
    const spellings = Object.values(index === 0 ? firstWords : verbs).flatMap(allOf);
    const begun = key.length > 2 ? spellings.find((spelling) => normaliseName(spelling).startsWith(key)) : undefined;
    const likely = begun ?? nearest(word, spellings);
    if (likely) refuseLine({ code: "line-unknown", word, likely });
  }
  return refuseLine({ code: "line-unknown", word: named > 0 ? phrase.slice(named).text : phrase.text });
}
