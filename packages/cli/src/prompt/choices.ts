import { currentRules, type GameState, type Lang, nextToRun, optionsOf, running, type Team } from "@sumula/domain";
import { oddsOf } from "@sumula/odds";
import { describeEntry, gapRange, nameOfSource } from "@sumula/wording";
import { attackLines, choicesOf, groundTitle, manoeuvreName } from "../odds/choices.ts";
import { columns } from "../screens/layout.ts";
import { formatChange, percent } from "../screens/numbers.ts";
import { colours, escapeControls } from "../terminal.ts";

function manoeuvreLines(game: GameState, { id: runner, role }: Team, lang: Lang): string[] {
  const manoeuvres = optionsOf(game, runner, currentRules).filter(({ command }) => command.type === "DeclareManoeuvre");
  const legal = manoeuvres.filter(({ refusal }) => !refusal);
  const rows = legal.map(({ command, entry = "" }) => {
    const odds = oddsOf(game, command, "gm");
    const { success = 0, gapChange = 0, advance = gapChange } = odds?.kind === "manoeuvre" ? odds : {};
    const change = formatChange(advance, lang, 1) ?? "·";
    const rival = command.type === "DeclareManoeuvre" ? game.characters[command.rival ?? ""]?.name : undefined;
    return [manoeuvreName(entry, rival, lang), percent(success, lang), change, colours.dim(describeEntry(entry, lang))];
  });
  const barred = manoeuvres.flatMap(({ refusal }) =>
    refusal?.code === "gap-requirement" ? `${nameOfSource(refusal.what, lang)} (${gapRange(refusal, lang)})` : [],
  );
  const name = escapeControls(game.characters[runner]?.name ?? "");
  const ground = groundTitle(role === "racer", lang);
  const titles = {
    pt: [`manobras de ${name}`, "sucesso", ground, ""],
    en: [`${name}'s manoeuvres`, "success", ground, ""],
  };
  return [
    ...columns("lrrl", [titles[lang].map(colours.dim), ...rows]),
    ...(barred.length > 0
      ? [colours.dim(`  ${{ pt: "fora da distância", en: "out of range" }[lang]}: ${barred.join(", ")}`)]
      : []),
  ];
}

const mostRows = 6;

/**
 * Lists the choices of whoever is to act, with their odds. Unless `all` is set, a long list of attacks is cut short.
 */
export function choiceLines(game: GameState, lang: Lang, all = false): string[] {
  const encounter = running(game);
  if (!encounter || game.due || game.phase === "initiative") return [];
  const runner = encounter.kind === "chase" && nextToRun(game, encounter)[0];
  const attackers = game.phase === "manoeuvres" ? [] : encounter.toAct.slice(0, all ? mostRows : 1);
  const attacks = attackers.flatMap((id) => {
    const lines = attackLines(choicesOf(game, encounter, id, "gm", all), lang);
    const name = escapeControls(game.characters[id]?.name ?? "");
    const whose = encounter.toAct.length > 1 && lines.length > 0 ? [colours.dim(`  ${name}:`)] : [];
    if (all || lines.length <= mostRows + 2) return [...whose, ...lines];
    return [
      ...whose,
      ...lines.slice(0, mostRows + 1),
      colours.dim({ pt: '  … "opções" mostra todas', en: '  … "options" shows them all' }[lang]),
    ];
  });
  const lines = [...attacks, ...(runner ? manoeuvreLines(game, runner, lang) : [])];
  return lines.length > 0 ? ["", ...lines] : [];
}
