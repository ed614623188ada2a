import type { Command, Declaration, TableDie } from "@sumula/domain";
import { reasonColonIn } from "./parse-sheets.ts";
import { Phrase, tokenise } from "./phrase.ts";
import { facesOf, withoutDice } from "./pieces.ts";
import { clauses, links, openers, type rulings } from "./words.ts";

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

/** `corrige @12 …`: the line that takes the action's place, then perhaps a scope and a reason. */
function rewriteOf(action: number, text: string, actionOf: (line: string) => Declaration): Command {
  const opener = new Phrase(tokenise(text)).opening(openers)?.word;
  const scoped = /; ?(sem refazer|refazer|record only|replay) ?(?=:|$)/i.exec(text);
  let colon = colonsIn(text)[opener === "spell" || opener === "move" ? 1 : 0]?.start ?? -1;
  if (opener === "sheet" || opener === "npc" || opener === "change") colon = reasonColonIn(text);
  if (text.startsWith(">")) colon = -1;
  if (scoped) colon = text.indexOf(":", scoped.index);
  const { body, said } = reasonIn(text, colon);
  const scope = new Phrase(tokenise(scoped?.[1] ?? "")).is(scopes);
  const declaration = actionOf(body.slice(0, scoped?.index).trim());
  return { type: "RewriteAction", action, declaration, ...(scope && { scope }), ...said };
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
