import {
  currentRules,
  type Encounter,
  type GameState,
  gapOf,
  type Id,
  isOneOnOne,
  type Lang,
  type Option,
  optionsOf,
  participantOf,
  runningOrder,
  type Viewer,
} from "@sumula/domain";
import { type Odds, oddsOf } from "@sumula/odds";
import { nameOfSource } from "@sumula/wording";
import { CommandError, UsageError } from "../errors.ts";
import { columns, heading } from "../screens/layout.ts";
import { formatChange, formatNumber, percent } from "../screens/numbers.ts";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import type { Flags } from "./duel.ts";
import { requireRunningEncounter, secretOddsError, setupFrom } from "./source.ts";

type Choice = Odds & { by: string; entry?: string; stat?: string; target?: string; blows?: number; pm?: number };

/** Many copies of one foe would repeat the same figures for pages. */
const mostFoes = 6;

export function choicesOf(game: GameState, encounter: Encounter, id: Id, as: Viewer, withPack = true): Choice[] {
  const nameOf = (one: Id) => game.characters[one]?.name ?? "";
  const side = participantOf(encounter, id)?.side;
  const isFoe = (one: Id) => participantOf(encounter, one)?.side !== side && !game.characters[one]?.fallen;
  return optionsOf(game, id, currentRules).flatMap(({ command, entry, targets, rivals, cost, fromPack }) => {
    if (fromPack && !withPack) return [];
    const choice = (sent: Option["command"], more?: Partial<Pick<Choice, "stat" | "target" | "blows" | "pm">>) => {
      const odds = oddsOf(game, sent, as);
      return odds && odds.kind !== "flight" ? [{ by: nameOf(id), entry, ...more, ...odds }] : [];
    };
    if (command.type === "DeclareManoeuvre" && rivals) {
      const legal = rivals.filter(({ refusal }) => !refusal).slice(0, mostFoes);
      return legal.flatMap(({ id: rival }) => choice({ ...command, rival }, { target: nameOf(rival) }));
    }
    if (command.type !== "Attack" && command.type !== "UseTrait" && command.type !== "CastSpell")
      return choice(command);
    const blows = command.targets?.length ?? 1;
    return (targets ?? [])
      .filter(isFoe)
      .slice(0, mostFoes)
      .flatMap((foe) =>
        choice(
          { ...command, targets: Array<Id>(blows).fill(foe) },
          { stat: command.stat, target: nameOf(foe), blows, pm: cost?.pm },
        ),
      );
  });
}

const chanceCell = (value: number, lang: Lang) => (value > 0 ? percent(value, lang) : colours.dim("·"));
const header = (titles: string[]) => titles.map(colours.dim);

/** In a race the figure to show is the runner's own move, and in a chase the change of the gap. */
export const groundTitle = (isInRace: boolean, lang: Lang): string =>
  (isInRace ? { pt: "avanço", en: "advance" } : { pt: "distância", en: "gap" })[lang];

/** Names a manoeuvre, with its rival if there was a choice of one. */
export const manoeuvreName = (entry: string, rival: string | undefined, lang: Lang): string =>
  nameOfSource(entry, lang) + (rival ? ` ${{ pt: "contra", en: "against" }[lang]} ${escapeControls(rival)}` : "");

function manoeuvreLines(choices: Choice[], lang: Lang): string[] {
  const manoeuvres = choices.filter((one) => one.kind === "manoeuvre");
  const rows = manoeuvres.map(({ entry = "", target, success, gapChange, advance, win, crash, foeCrash }) => [
    manoeuvreName(entry, target, lang),
    percent(success, lang),
    formatChange(advance ?? gapChange, lang, 2) ?? colours.dim("·"),
    ...[win, crash, foeCrash].map((chance) => chanceCell(chance, lang)),
  ]);
  const ground = groundTitle(manoeuvres[0]?.advance !== undefined, lang);
  const titles = {
    pt: ["manobra", "sucesso", ground, "vence já", "bate", "o outro bate"],
    en: ["manoeuvre", "success", ground, "wins now", "crashes", "foe crashes"],
  };
  return rows.length > 0 ? columns("lrrrrr", [header(titles[lang]), ...rows]) : [];
}

export function attackLines(choices: Choice[], lang: Lang): string[] {
  const attacks = choices.filter((one) => one.kind === "attack");
  const targets = [...new Set(attacks.map(({ target }) => target))];
  const rows = attacks
    .sort((a, b) => targets.indexOf(a.target) - targets.indexOf(b.target))
    .map(({ entry, stat, blows = 1, target = "", pm, hit, meanDamage, knockOut, afflict }) => [
      escapeControls(target),
      escapeControls([entry && nameOfSource(entry, lang), stat, blows > 1 && `×${blows}`].filter(Boolean).join(" ")),
      pm ? colours.blue(pm) : "",
      chanceCell(hit, lang),
      hit > 0 ? formatNumber(meanDamage, lang, 2) : colours.dim("·"),
      chanceCell(knockOut, lang),
      chanceCell(afflict, lang),
    ]);
  const titles = {
    pt: ["alvo", "ataque", "PM", "fere", "dano médio", "derruba", "afeta"],
    en: ["target", "attack", "PM", "hurts", "mean damage", "fells", "afflicts"],
  };
  return rows.length > 0 ? columns("llrrrrr", [header(titles[lang]), ...rows]) : [];
}

export async function choices(terminal: Terminal, source: string, { as = "gm", from, rules }: Flags): Promise<void> {
  const { lang } = terminal;
  if (from !== undefined || rules !== undefined || /PdF\s*\d/i.test(source)) {
    throw new UsageError({
      pt: "Falta a ficha do oponente: sumula odds FICHA FICHA",
      en: "The opponent's sheet is missing: sumula odds SHEET SHEET",
    });
  }
  const { game } = await setupFrom(terminal, source);
  const encounter = requireRunningEncounter(game, source);
  if (game.phase === "initiative") {
    throw new CommandError({ pt: "Falta rolar a iniciativa.", en: "Initiative has yet to be rolled." });
  }
  const opener =
    encounter.kind === "chase" && game.phase === "attacks"
      ? runningOrder(encounter)
          .slice(0, 1)
          .map(({ id }) => id)
      : [];
  const actors = [...new Set([...encounter.toAct, ...opener])];
  const all = actors.map((id) => choicesOf(game, encounter, id, as)).filter((list) => list.length > 0);
  if (all.length === 0 && as === "players") throw secretOddsError();
  if (terminal.json) return terminal.printJson({ choices: all.flat() });
  const gap =
    encounter.kind === "chase" && isOneOnOne(encounter)
      ? ` · ${terminal.say("distância", "gap")} ${gapOf(encounter)}`
      : "";
  const blocks = all.flatMap((list) => [
    "",
    heading(`${terminal.say("Escolhas de", "Choices for")} ${escapeControls(list[0]?.by ?? "")}${gap}`),
    ...manoeuvreLines(list, lang),
    ...attackLines(list, lang),
  ]);
  const none = terminal.say(
    "Quem tem a vez não pode atacar nem manobrar.",
    "Whoever is to act has no attack or manoeuvre.",
  );
  await terminal.print(blocks.length > 0 ? blocks.slice(1) : [none]);
}
