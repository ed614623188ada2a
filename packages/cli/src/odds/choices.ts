import {
  currentRules,
  type Encounter,
  type GameState,
  type Id,
  type Lang,
  type Option,
  optionsOf,
  participantOf,
  runningOrder,
  type Viewer,
} from "@sumula/domain";
import { type Odds, oddsOf } from "@sumula/odds";
import { nameOfSource } from "@sumula/wording";
import { heading } from "../screens/story.ts";
import { colours, harmless, Stop, type Terminal } from "../terminal.ts";
import type { Flags } from "./duel.ts";
import { columns, figure, percent } from "./figures.ts";
import { encounterAt, keptFromPlayers, setupFrom } from "./source.ts";

/** One thing that a character can do now. */
type Choice = Odds & { by: string; entry?: string; stat?: string; target?: string; blows?: number; pm?: number };

/** A horde of copies would repeat the same figures for pages. */
const mostFoes = 6;

export function choicesOf(game: GameState, encounter: Encounter, id: Id, as: Viewer): Choice[] {
  const nameOf = (one: Id) => game.characters[one]?.name ?? "";
  const side = participantOf(encounter, id)?.side;
  const isFoe = (one: Id) => participantOf(encounter, one)?.side !== side && !game.characters[one]?.fallen;
  return optionsOf(game, id, currentRules).flatMap(({ command, entry, targets, cost }: Option) => {
    const choice = (sent: Option["command"], more?: Partial<Pick<Choice, "stat" | "target" | "blows" | "pm">>) => {
      const odds = oddsOf(game, sent, as);
      return odds ? [{ by: nameOf(id), entry, ...more, ...odds }] : [];
    };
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

const header = (titles: string[]) => titles.map(colours.dim);

function manoeuvreLines(choices: Choice[], lang: Lang): string[] {
  const chance = (value: number) => (value > 0 ? percent(value, lang) : colours.dim("·"));
  const change = (value: number) =>
    Math.abs(value) < 0.005 ? colours.dim("·") : (value > 0 ? "+" : "−") + figure(Math.abs(value), lang, 2);
  const rows = choices.flatMap((one) =>
    one.kind === "manoeuvre"
      ? [
          [
            nameOfSource(one.entry ?? "", lang),
            percent(one.success, lang),
            change(one.gapChange),
            ...[one.win, one.crash, one.foeCrash].map(chance),
          ],
        ]
      : [],
  );
  const titles = {
    pt: ["manobra", "sucesso", "distância", "vence já", "bate", "o outro bate"],
    en: ["manoeuvre", "success", "gap", "wins now", "crashes", "foe crashes"],
  };
  return rows.length > 0 ? columns("lrrrrr", [header(titles[lang]), ...rows]) : [];
}

export function attackLines(choices: Choice[], lang: Lang): string[] {
  const attacks = choices.filter((one) => one.kind === "attack");
  const targets = [...new Set(attacks.map(({ target }) => target))];
  const chance = (value: number) => (value > 0 ? percent(value, lang) : colours.dim("·"));
  const rows = attacks
    .sort((a, b) => targets.indexOf(a.target) - targets.indexOf(b.target))
    .map(({ entry, stat, blows = 1, target = "", pm, hit, meanDamage, knockOut, afflict }) => [
      harmless(target),
      harmless([entry && nameOfSource(entry, lang), stat, blows > 1 && `×${blows}`].filter(Boolean).join(" ")),
      pm ? colours.blue(pm) : "",
      chance(hit),
      hit > 0 ? figure(meanDamage, lang, 2) : colours.dim("·"),
      chance(knockOut),
      chance(afflict),
    ]);
  const titles = {
    pt: ["alvo", "ataque", "PM", "fere", "dano médio", "derruba", "afeta"],
    en: ["target", "attack", "PM", "hurts", "mean damage", "fells", "afflicts"],
  };
  return rows.length > 0 ? columns("llrrrrr", [header(titles[lang]), ...rows]) : [];
}

/** The odds of every choice of whoever is to act. */
export async function choices(terminal: Terminal, source: string, { as = "gm", from, rules }: Flags): Promise<void> {
  const { lang } = terminal;
  if (from !== undefined || rules !== undefined || /PdF\s*\d/i.test(source)) {
    const usage = {
      pt: "Falta a ficha do oponente: sumula odds FICHA FICHA",
      en: "The opponent's sheet is missing: sumula odds SHEET SHEET",
    };
    throw new Stop(terminal.say(usage), { status: 2 });
  }
  const { game } = await setupFrom(terminal, source);
  const encounter = encounterAt(terminal, game, source);
  if (game.phase === "initiative") {
    throw new Stop(terminal.say({ pt: "Falta rolar a iniciativa.", en: "Initiative has yet to be rolled." }));
  }
  const opener = encounter.kind === "chase" && game.phase === "attacks" ? [runningOrder(encounter)[0].id] : [];
  const actors = [...new Set([...encounter.toAct, ...opener])];
  const all = actors.map((id) => choicesOf(game, encounter, id, as)).filter((list) => list.length > 0);
  if (all.length === 0 && as === "players") throw keptFromPlayers(terminal);
  if (terminal.json) return terminal.printJson({ choices: all.flat() });
  const gap = encounter.kind === "chase" ? ` · ${terminal.say({ pt: "distância", en: "gap" })} ${encounter.gap}` : "";
  const blocks = all.flatMap((list) => [
    "",
    heading(`${terminal.say({ pt: "Escolhas de", en: "Choices for" })} ${harmless(list[0]?.by ?? "")}${gap}`),
    ...manoeuvreLines(list, lang),
    ...attackLines(list, lang),
  ]);
  const none = {
    pt: "Quem tem a vez não pode atacar nem manobrar.",
    en: "Whoever is to act has no attack or manoeuvre.",
  };
  await terminal.print(blocks.length > 0 ? blocks.slice(1) : [none[lang]]);
}
