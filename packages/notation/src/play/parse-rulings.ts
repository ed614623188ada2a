import type { Command, Declaration, TableDie } from "@sumula/domain";
import { reasonColonIn } from "./parse-sheets.ts";
import { facesOf, withoutDice } from "./parse-values.ts";
import { colonsIn, phraseOf } from "./phrase.ts";
import { clauses, commandWords, connectives, diceLabels, type rulings } from "./words.ts";

const scopes = { replay: clauses.replay, record: clauses.recordOnly };

/** Splits a leading "#7" or "@12" from the rest of the text. */
function referenceIn(text: string): { mark?: string; number: number; rest: string } {
  const [whole = "", mark, digits] = /^([#@]) ?(\d{1,15})(?![\p{L}\d])/u.exec(text) ?? [];
  return { mark, number: Number(digits), rest: text.slice(whole.length).trim() };
}

function reasonIn(text: string, colon: number): { body: string; reason: { reason?: string } } {
  const after = colon < 0 ? "" : text.slice(colon + 1).trim();
  return { body: colon < 0 ? text : text.slice(0, colon), reason: after ? { reason: after } : {} };
}

/** Takes the `label[faces]` off the end of a text that may have other brackets of its own, as a sheet does. */
function closingDice(text: string): { before: string; dice: TableDie[] } {
  const phrase = phraseOf(text);
  let at = phrase.tokens.length;
  while (at > 1 && phrase.tokens[at - 1]?.kind === "dice" && phrase.slice(at - 2, at - 1).is(diceLabels)) at -= 2;
  return { before: text.slice(0, phrase.tokens[at]?.start).trim(), dice: withoutDice(phrase.slice(at)).dice };
}

/** Parses what follows `corrige @12`: the new line, then an optional scope, late dice and a reason. */
function rewriteOf(action: number, text: string, actionOf: (line: string) => Declaration): Command {
  const commandWord = phraseOf(text).opening(commandWords)?.word;
  const isSheet = commandWord === "sheet" || commandWord === "npc" || commandWord === "change";
  const hasOwnColon = ["spell", "move", "condition", "adjust"].includes(commandWord ?? "");
  let colon = isSheet ? reasonColonIn(text) : (colonsIn(text)[hasOwnColon ? 1 : 0]?.start ?? -1);
  if (text.startsWith(">")) colon = -1;
  const scoped = /; ?(sem refazer|refazer|record only|replay)((?: \p{L}+ ?\[[^[\]]*\])*) ?(?=:|$)/iu.exec(text);
  // A `descanso` line has its own colon before the names, so its reason can only follow a scope.
  const ending = scoped && (colon < 0 || scoped.index < colon || commandWord === "rest") ? scoped : undefined;
  const { body, reason } = reasonIn(text, ending ? text.indexOf(":", ending.index) : colon);
  const scope = phraseOf(ending?.[1] ?? "").is(scopes);
  const line = body.slice(0, ending?.index).trim();
  const { before, dice: own } = isSheet ? closingDice(line) : { before: line, dice: [] };
  const dice = [...own, ...withoutDice(phraseOf(ending?.[2] ?? "")).dice];
  const more = { ...(dice.length > 0 && { dice }), ...(scope && { scope }), ...reason };
  return { type: "RewriteAction", action, declaration: actionOf(before), ...more };
}

export function rulingOf(word: keyof typeof rulings, text: string, actionOf: (line: string) => Declaration): Command {
  const { mark, number, rest } = referenceIn(text);
  if (word === "correct" && mark === "@") return rewriteOf(number, rest, actionOf);
  const { body, reason } = reasonIn(rest, colonsIn(rest)[0]?.start ?? -1);
  let phrase = phraseOf(body);
  const whole = phraseOf(text).cut(":")[0];
  const expect = (wanted: string | undefined, expectation: "roll" | "action" | "end") =>
    mark === wanted ? number : whole.expected(expectation);

  const [first] = phrase.tokens;
  const faces = word === "correct" && first?.kind === "dice" ? facesOf(first) : undefined;
  if (faces) phrase = phrase.slice(1);
  const taken = withoutDice(phrase);
  const [head = taken.rest, ...more] = taken.rest.split(";");
  const scope = more.map((clause) => clause.is(scopes) ?? clause.expected("scope")).at(-1);
  const dice: { dice?: TableDie[] } = taken.dice.length > 0 ? { dice: taken.dice } : {};
  const ruled = { ...dice, ...(scope && { scope }), ...reason };
  const takesScope = ["correct", "reroll", "void", "restore", "undo"].includes(word);
  if (scope && !takesScope) more[0]?.expected("end");
  if (dice.dice && !takesScope && word !== "resume" && word !== "drop") whole.expected("noDice");
  if (word === "reveal" || word === "drop" || word === "resume" || word === "undo") expect(undefined, "end");

  if (word === "reveal") {
    if (!head.isEmpty && !head.is({ screen: commandWords.screen })) head.expected("end");
    return { type: "RevealSeed", stream: head.isEmpty ? "open" : "secret", ...reason };
  }
  if (word === "drop") {
    const count = head.is({ all: connectives.all }) ?? (head.isEmpty ? undefined : head.integer());
    return { type: "Drop", ...(count !== undefined && { count }), ...dice, ...reason };
  }
  if (!mark && word !== "undo" && word !== "resume") {
    whole.expected(word === "restore" ? "action" : word === "void" || word === "correct" ? "rollOrAction" : "roll");
  }
  if (word === "correct" && !faces) head.expected("faces");
  const all = word === "restore" && head.is({ all: connectives.all });
  if (!all) head.requireEmpty();
  switch (word) {
    case "dispute":
      return { type: "Dispute", roll: expect("#", "roll"), ...reason };
    case "uphold":
      return { type: "Uphold", roll: expect("#", "roll"), ...reason };
    case "correct":
      return { type: "CorrectRoll", roll: number, faces: faces ?? [], ...ruled };
    case "reroll":
      return { type: "Reroll", roll: expect("#", "roll"), ...ruled };
    case "void":
      return mark === "#"
        ? { type: "VoidRoll", roll: number, ...ruled }
        : { type: "VoidAction", action: number, ...ruled };
    case "restore":
      return { type: "RestoreAction", action: expect("@", "action"), ...(all && { all: true }), ...ruled };
    case "undo":
      return { type: "Undo", ...ruled };
    case "resume":
      return { type: "Resume", ...dice, ...reason };
  }
}
