import {
  type AttackFormula,
  entriesNamed,
  type Formula,
  type Id,
  isGroup,
  type Lang,
  type Modifier,
  namesInId,
  type Reaction,
  type Rulebook,
  type TableDie,
  type TraitUse,
} from "@sumula/domain";
import { quoteName } from "./quote.ts";
import { connectives, diceLabels, durationWords, reactionWords, type Spellings } from "./words.ts";

export type Part = string | false | undefined | 0;

/** Writes "+2" or "-1", and nothing for zero. */
export const sign = (amount = 0) => (amount === 0 ? "" : `${amount > 0 ? "+" : ""}${amount}`);
export const withSpaces = (...parts: Part[]) => parts.filter(Boolean).join(" ");
export const withSemicolons = (...parts: Part[]) => parts.filter(Boolean).join("; ");

export const modifiersText = (modifiers: readonly Modifier[]) =>
  modifiers.map(({ on, amount }) => `${on}${sign(amount) || "+0"}`).join(", ");

export const formulaText = (formula: Formula): string =>
  formula
    .map(
      (part) =>
        `${part.minus ? "-" : "+"}${"dice" in part ? `${part.dice}d` : "stat" in part ? part.stat : part.number}`,
    )
    .join("")
    .replace(/^\+/, "");

export const attackFormulaText = ({ stats, dice, bonus }: AttackFormula): string =>
  [...stats, ...(dice ? [`${dice}d`] : [])].join("+") + sign(bonus) || "0";

export type LineWriter = ReturnType<typeof lineWriter>;

/** Writes the keywords, names and dice of a line in one language. */
export function lineWriter(lang: Lang, nameOf: (id: Id) => string, rulebook: Rulebook) {
  const keyword = (spellings: Spellings, form = 0) => spellings[lang][form] ?? "";
  const name = (who: string) => (isGroup(who) ? `${quoteName(who.slice(0, -1))}*` : quoteName(nameOf(who)));
  const names = (ids: readonly Id[] = []) => ids.map(name).join(", ");
  const entry = (text: string) => entriesNamed(rulebook, text)[0]?.name[lang] ?? quoteName(namesInId(text)[lang]);
  const duration = (rounds?: number) =>
    rounds && `${keyword(connectives.for)} ${rounds} ${keyword(connectives.rounds, rounds === 1 ? 1 : 0)}`;
  const until = (who?: string) =>
    who && withSpaces(keyword(durationWords.nextTurn), who !== "holder" && `${keyword(durationWords.of)} ${name(who)}`);
  const dice = (given: TableDie[] = []) =>
    given.map(({ purpose, faces }) => `${keyword(diceLabels[purpose])}[${faces.join(" ")}]`).join(" ");
  const pm = (amount?: number) => amount !== undefined && `${amount} PM`;
  const use = (one: TraitUse) => withSpaces(entry(one.trait), one.level && String(one.level), pm(one.pm));
  const using = (uses: TraitUse[] = []) =>
    uses.length > 0 && `${keyword(connectives.with)} ${uses.map(use).join(", ")}`;
  const reactionName = (id: string) => (id === "dodge" || id === "none" ? keyword(reactionWords[id]) : entry(id));
  const reaction = ({ reaction: id, by, blow }: Reaction) =>
    withSpaces(by && name(by), reactionName(id), blow && String(blow));
  return { lang, nameOf, keyword, name, names, entry, duration, until, dice, pm, using, reaction };
}
