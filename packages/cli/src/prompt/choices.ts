import { currentRules, type GameState, type Id, type Lang, optionsOf, running, runningOrder } from "@sumula/domain";
import { oddsOf } from "@sumula/odds";
import { describeEntry, gapRange, nameOfSource } from "@sumula/wording";
import { attackLines, choicesOf } from "../odds/choices.ts";
import { columns, figure, percent } from "../odds/figures.ts";
import { colours, harmless } from "../terminal.ts";

function manoeuvreLines(table: GameState, runner: Id, lang: Lang): string[] {
  const manoeuvres = optionsOf(table, runner, currentRules).filter(
    ({ command }) => command.type === "DeclareManoeuvre",
  );
  const legal = manoeuvres.filter(({ refusal }) => !refusal);
  const rows = legal.map(({ command, entry = "" }) => {
    const odds = oddsOf(table, command, "gm");
    const { success = 0, gapChange = 0 } = odds?.kind === "manoeuvre" ? odds : {};
    const change =
      Math.abs(gapChange) < 0.05 ? "·" : (gapChange > 0 ? "+" : "−") + figure(Math.abs(gapChange), lang, 1);
    return [nameOfSource(entry, lang), percent(success, lang), change, colours.dim(describeEntry(entry, lang))];
  });
  const barred = manoeuvres.flatMap(({ refusal }) =>
    refusal?.code === "gap-requirement" ? `${nameOfSource(refusal.what, lang)} (${gapRange(refusal, lang)})` : [],
  );
  const name = harmless(table.characters[runner]?.name ?? "");
  const titles = {
    pt: [`manobras de ${name}`, "sucesso", "distância", ""],
    en: [`${name}'s manoeuvres`, "success", "gap", ""],
  };
  return [
    ...columns("lrrl", [titles[lang].map(colours.dim), ...rows]),
    ...(barred.length > 0
      ? [colours.dim(`  ${{ pt: "fora da distância", en: "out of range" }[lang]}: ${barred.join(", ")}`)]
      : []),
  ];
}

const mostRows = 6;

/** What whoever is to act can do, with the odds. Unless `all` is asked for, a long list of attacks is cut short. */
export function choiceLines(table: GameState, lang: Lang, all = false): string[] {
  const encounter = running(table);
  if (!encounter || table.due || table.phase === "initiative") return [];
  const runner =
    encounter.kind === "chase" && (table.phase === "attacks" ? runningOrder(encounter)[0].id : encounter.toAct[0]);
  const attackers = table.phase === "manoeuvres" ? [] : encounter.toAct.slice(0, all ? mostRows : 1);
  const attacks = attackers.flatMap((id) => {
    const lines = attackLines(choicesOf(table, encounter, id, "gm"), lang);
    const name = harmless(table.characters[id]?.name ?? "");
    const whose = encounter.toAct.length > 1 && lines.length > 0 ? [colours.dim(`  ${name}:`)] : [];
    if (all || lines.length <= mostRows + 2) return [...whose, ...lines];
    return [
      ...whose,
      ...lines.slice(0, mostRows + 1),
      colours.dim({ pt: '  … "opções" mostra todas', en: '  … "options" shows them all' }[lang]),
    ];
  });
  const lines = [...attacks, ...(runner ? manoeuvreLines(table, runner, lang) : [])];
  return lines.length > 0 ? ["", ...lines] : [];
}
