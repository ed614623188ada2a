import { type CommandOf, type Condition, type Lang, type Overrides, type Power, stats } from "@sumula/domain";
import {
  attackFormulaText,
  formulaText,
  type LineWriter,
  modifiersText,
  sign,
  withSemicolons,
  withSpaces,
} from "./line-writer.ts";
import { quoted, quoteName } from "./quote.ts";
import * as words from "./words.ts";

export function powerLine(writer: LineWriter, { name, kind, pm, fa, damageType, resist }: Power): string {
  const { keyword, entry } = writer;
  const formula = fa && attackFormulaText(fa);
  const test =
    resist &&
    withSpaces(
      keyword(words.connectives.resist),
      `R${sign(resist.modifier)}`,
      keyword(words.connectives.or),
      entry(resist.condition),
      writer.duration(resist.rounds),
    );
  const parts = withSemicolons(
    `${pm} PM`,
    formula && `FA ${formula}`,
    damageType && keyword(words.damageWords[damageType]),
    test,
  );
  return `${keyword(kind === "spell" ? words.commandWords.spell : words.commandWords.move)} ${quoteName(name)}: ${parts}`;
}

/** Writes what a condition does: "F-1, H-1; perde 1 PV por rodada". */
export function conditionText({ modifiers, eachRound = [], helpless, losesTurn }: Condition, lang: Lang): string {
  const keyword = (spellings: words.Spellings) => spellings[lang][0];
  return withSemicolons(
    modifiers && modifiersText(modifiers),
    ...eachRound.map(({ change, pool, formula }) =>
      withSpaces(
        keyword(change === "lose" ? words.verbs.loses : words.verbs.regains),
        formulaText(formula),
        keyword(words.pointWords[pool]),
        keyword(words.durationWords.eachRound),
      ),
    ),
    helpless && keyword(words.conditionWords.helpless),
    losesTurn && keyword(words.conditionWords.losesTurn),
  );
}

/** Writes what the GM decides for one action: "F+1, FD-1; extra". */
export function overridesText({ modifiers, fa, damage, extra, free }: Overrides, lang: Lang): string {
  const keyword = (spellings: words.Spellings) => spellings[lang][0];
  return withSemicolons(
    modifiers && modifiersText(modifiers),
    fa && `FA=${attackFormulaText(fa)}`,
    damage !== undefined && `${keyword(words.clauses.damage)} ${damage}`,
    extra && keyword(words.clauses.extra),
    free && keyword(words.clauses.free),
  );
}

export function adjustmentLine({ keyword, name }: LineWriter, command: CommandOf<"AdjustSheet">): string {
  const { character, set = {}, raise = [], add = [], drop = [] } = command;
  const figures = stats.map((stat) => {
    const types = stat === "F" || stat === "PdF" ? set.damage?.[stat] : undefined;
    const value = set[stat] ?? (types === undefined ? undefined : "+0");
    return value !== undefined && `${stat}${value}${types === undefined ? "" : ` (${types})`}`;
  });
  const trait = (text: string) => (/^[\p{L}][\p{L}\d ]*(\([^()"]*\))?$/u.test(text) ? text : quoted(text));
  const parts = withSemicolons(
    withSpaces(...figures),
    modifiersText(raise.map(({ stat, amount }) => ({ on: stat, amount }))),
    set.pv !== undefined && `${set.pv} PV`,
    set.pm !== undefined && `${set.pm} PM`,
    set.scale && `${keyword(words.clauses.scale)} ${set.scale}`,
    [...add.map((text) => `+${trait(text)}`), ...drop.map((text) => `-${trait(text)}`)].join(", "),
  );
  return `${keyword(words.commandWords.adjust)} ${name(character)}: ${parts || "F+0"}`;
}
