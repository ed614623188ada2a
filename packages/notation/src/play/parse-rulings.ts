import type { Command, Declaration, TableDie } from "@sumula/domain";
import { reasonColonIn } from "./parse-sheets.ts";
import { Phrase, tokenise } from "./phrase.ts";
import { facesOf, withoutDice } from "./pieces.ts";
import { clauses, labels, links, openers, type rulings } from "./words.ts";

const scopes = { replay: clauses.replay, record: clauses.recordOnly };

/** "#7" or "@12" at the start, and what follows it. */
function referenceIn(text: string): { mark?: string; number: number; rest: string } {
  const [whole = "", mark, digits] = /^([#@]) ?(\d{1,15})(?![\p{L}\d])/u.exec(text) ?? [];
  return { mark, number: Number(digits), rest: text.slice(whole.length).trim() };
}

function reasonIn(text: string, colon: number): { body: string; said: { reason?: string } } {
  const reason = colon < 0 ? "" : text.slice(colon + 1).trim();
  return { body: colon < 0 ? text : text.slice(0, colon), said: reason ? { reason } : {} };
}

const colonsIn = (text: string) => tokenise(text).filter(({ kind, text: mark }) => kind === "mark" && mark === ":");

/** Takes the `label[faces]` off the end of a text that may have other brackets of its own, as a sheet does. */
function closingDice(text: string): { before: string; dice: TableDie[] } {
  const phrase = new Phrase(tokenise(text));
  let at = phrase.tokens.length;
  while (at > 1 && phrase.tokens[at - 1]?.kind === "dice" && phrase.slice(at - 2, at - 1).is(labels)) at -= 2;
  return { before: text.slice(0, phrase.tokens[at]?.start).trim(), dice: withoutDice(phrase.slice(at)).dice };
}

/** `corrige @12 …`: the line that takes the action's place, then perhaps a scope, late dice and a reason. */
function rewriteOf(action: number, text: string, actionOf: (line: string) => Declaration): Command {
  const opener = new Phrase(tokenise(text)).opening(openers)?.word;
  const isSheet = opener === "sheet" || opener === "npc" || opener === "change";
  const hasOwnColon = opener === "spell" || opener === "move";
  let colon = isSheet ? reasonColonIn(text) : (colonsIn(text)[hasOwnColon ? 1 : 0]?.start ?? -1);
  if (text.startsWith(">")) colon = -1;
  const scoped = /; ?(sem refazer|refazer|record only|replay)((?: \p{L}+ ?\[[^[\]]*\])*) ?(?=:|$)/iu.exec(text);
  // A rest names its sleepers after a colon, so there only a scope says where the reason starts.
  const ending = scoped && (colon < 0 || scoped.index < colon || opener === "rest") ? scoped : undefined;
  const { body, said } = reasonIn(text, ending ? text.indexOf(":", ending.index) : colon);
  const scope = new Phrase(tokenise(ending?.[1] ?? "")).is(scopes);
  const line = body.slice(0, ending?.index).trim();
  const { before, dice: own } = isSheet ? closingDice(line) : { before: line, dice: [] };
  const dice = [...own, ...withoutDice(new Phrase(tokenise(ending?.[2] ?? ""))).dice];
  const more = { ...(dice.length > 0 && { dice }), ...(scope && { scope }), ...said };
  return { type: "RewriteAction", action, declaration: actionOf(before), ...more };
}

export function rulingOf(word: keyof typeof rulings, text: string, actionOf: (line: string) => Declaration): Command {
  const { mark, number, rest } = referenceIn(text);
  if (word === "correct" && mark === "@") return rewriteOf(number, rest, actionOf);
  const { body, said } = reasonIn(rest, colonsIn(rest)[0]?.start ?? -1);
  let phrase = new Phrase(tokenise(body));
  const whole = new Phrase(tokenise(text)).cut(":")[0];
  const expect = (wanted: string | undefined, expectation: "roll" | "action" | "end") =>
    mark === wanted ? number : whole.expected(expectation);

  const [first] = phrase.tokens;
  const faces = word === "correct" && first?.kind === "dice" ? facesOf(first) : undefined;
  if (faces) phrase = phrase.slice(1);
  const taken = withoutDice(phrase);
  const [head = taken.rest, ...more] = taken.rest.split(";");
  const scope = more.map((clause) => clause.is(scopes) ?? clause.expected("scope")).at(-1);
  const dice: { dice?: TableDie[] } = taken.dice.length > 0 ? { dice: taken.dice } : {};
  const ruled = { ...dice, ...(scope && { scope }), ...said };
  const takesScope = ["correct", "reroll", "void", "restore", "undo"].includes(word);
  if (scope && !takesScope) more[0]?.expected("end");
  if (dice.dice && !takesScope && word !== "resume" && word !== "drop") whole.expected("noDice");
  if (word === "reveal" || word === "drop" || word === "resume" || word === "undo") expect(undefined, "end");

  if (word === "reveal") {
    if (!head.isEmpty && !head.is({ screen: openers.screen })) head.expected("end");
    return { type: "RevealSeed", stream: head.isEmpty ? "open" : "secret", ...said };
  }
  if (word === "drop") {
    const count = head.is({ all: links.all }) ?? (head.isEmpty ? undefined : head.integer());
    return { type: "Drop", ...(count !== undefined && { count }), ...dice, ...said };
  }
  if (!mark && word !== "undo" && word !== "resume") {
    whole.expected(word === "restore" ? "action" : word === "void" || word === "correct" ? "rollOrAction" : "roll");
  }
  if (word === "correct" && !faces) head.expected("faces");
  head.requireEmpty();
  switch (word) {
    case "dispute":
      return { type: "Dispute", roll: expect("#", "roll"), ...said };
    case "uphold":
      return { type: "Uphold", roll: expect("#", "roll"), ...said };
    case "correct":
      return { type: "CorrectRoll", roll: number, faces: faces ?? [], ...ruled };
    case "reroll":
      return { type: "Reroll", roll: expect("#", "roll"), ...ruled };
    case "void":
      return mark === "#"
        ? { type: "VoidRoll", roll: number, ...ruled }
        : { type: "VoidAction", action: number, ...ruled };
    case "restore":
      return { type: "RestoreAction", action: expect("@", "action"), ...ruled };
    case "undo":
      return { type: "Undo", ...ruled };
    case "resume":
      return { type: "Resume", ...dice, ...said };
  }
}
