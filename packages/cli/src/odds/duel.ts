import { currentContext, currentRules, entryOf, type Lang, type Rulebook, type Viewer } from "@sumula/domain";
import { type DuelOdds, duelLimits, duelOdds, type PlainAttack, plainAttackOdds } from "@sumula/odds";
import { describeRule } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import { characteristicsOf, columns, heading } from "../screens/layout.ts";
import { bar, formatNumber, histogram, percent } from "../screens/numbers.ts";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import { type Duellist, duellistFrom, rulesIn } from "./duellists.ts";
import { setupFrom } from "./source.ts";

export interface Flags {
  from?: string;
  rules?: string;
  as?: Viewer;
}

function sheetRow({ name, profile: { sheet, maxPv, traits } }: Duellist): string[] {
  const automated = traits
    .flatMap(({ id, text, support, grantedBy }) => (id && !support && !grantedBy ? [text] : []))
    .join(", ");
  return [
    colours.bold(escapeControls(name)),
    characteristicsOf(sheet),
    `${maxPv} PV`,
    colours.dim(escapeControls(automated)),
  ];
}

function attackLines(attacker: string, defender: string, attack: PlainAttack, lang: Lang): string[] {
  const hit = colours.bold(percent(attack.hit, lang));
  const mean = colours.bold(formatNumber(attack.meanDamage, lang, 2));
  const fall = percent(attack.knockOut, lang);
  const words = {
    pt: {
      title: `Um ataque de ${attacker} em ${defender}, com ${attack.stat}`,
      summary: `fere: ${hit} · dano médio: ${mean}${attack.knockOut > 0 ? ` · derruba: ${fall}` : ""}`,
    },
    en: {
      title: `One attack by ${attacker} on ${defender}, with ${attack.stat}`,
      summary: `hurts: ${hit} · mean damage: ${mean}${attack.knockOut > 0 ? ` · fells: ${fall}` : ""}`,
    },
  }[lang];
  const shares = attack.histogram.map(({ damage, chance }): [number, number] => [damage, chance]);
  return ["", heading(words.title), `  ${words.summary}`, ...(attack.hit > 0 ? histogram(shares, lang) : [])];
}

function duelLines(one: string, other: string, { win, lose, draw }: DuelOdds, lang: Lang): string[] {
  const wins = { pt: "vence", en: "wins" }[lang];
  const row = (label: string, chance: number, colour: (text: string) => string) => [
    label,
    colours.bold(percent(chance, lang)),
    bar(chance, colour),
  ];
  return [
    "",
    heading({ pt: "Duelo até o fim", en: "A duel to the end" }[lang]),
    ...columns("lrl", [
      row(`${one} ${wins}`, win, colours.green),
      row(`${other} ${wins}`, lose, colours.red),
      row({ pt: "empate", en: "draw" }[lang], draw, colours.yellow),
    ]),
  ];
}

/** Tests for a trait or a spell that its holder would have to choose to use. */
const hasChoices = ({ profile }: Duellist, rulebook: Rulebook) =>
  profile.traits.some(({ id = "" }) => {
    const entry = entryOf(rulebook, "trait", id);
    return (
      entry?.attack || entry?.use || entry?.reaction || entry?.magic || entry?.power || entry?.fromPack?.data.opens
    );
  });

function tooLarge(terminal: Terminal, attack: object): CommandError {
  const most = formatNumber(duelLimits.positions, terminal.lang);
  return new CommandError(
    {
      pt: `Este duelo passa do limite do cálculo exato (${most} posições: uns 200 PV de cada lado, ou 40 com Regeneração). Estime-o com: sumula simulate ROTEIRO`,
      en: `This duel is past the limit for exact odds (${most} positions: about 200 PV a side, or 40 with Regeneration). Estimate it with: sumula simulate SCRIPT`,
    },
    { problem: { code: "duel-too-large", positions: duelLimits.positions }, ...attack },
  );
}

export async function duel(terminal: Terminal, given: [string, string], flags: Flags): Promise<void> {
  const { lang } = terminal;
  const game = flags.from === undefined ? undefined : (await setupFrom(terminal, flags.from)).game;
  // Players cannot name the GM's characters here, met or not.
  const characters =
    game && Object.values(game.characters).filter(({ owner }) => flags.as !== "players" || owner === "player");
  const rules = [...new Set([...(game?.rules ?? []), ...(flags.rules ? rulesIn(terminal, flags.rules) : [])])];
  const rulebook = game ? currentContext(game).rulebook : currentRules;
  const sheet = terminal.say("Ficha", "Sheet");
  const one = await duellistFrom(terminal, given[0], { characters, rules, rulebook, defaultName: `${sheet} 1` });
  const other = await duellistFrom(terminal, given[1], { characters, rules, rulebook, defaultName: `${sheet} 2` });

  const [attack, reply] = [
    plainAttackOdds(one, other, rules, game?.packs),
    plainAttackOdds(other, one, rules, game?.packs),
  ];
  const odds = duelOdds(one, other, rules, game?.packs);
  const plain = ({ hit, meanDamage, knockOut, stat, histogram }: PlainAttack) => ({
    hit,
    meanDamage,
    knockOut,
    stat,
    histogram,
  });
  const [a, b] = [escapeControls(one.name), escapeControls(other.name)];
  if (!terminal.json) {
    const chosen = rules.map((rule) => describeRule(rule, lang).name).join(", ");
    await terminal.print([
      ...columns("llrl", [one, other].map(sheetRow)),
      ...(chosen ? [colours.dim(`  ${terminal.say("regras", "rules")}: ${chosen}`)] : []),
      ...attackLines(a, b, attack, lang),
      ...attackLines(b, a, reply, lang),
    ]);
  }
  if (!odds) throw tooLarge(terminal, plain(attack));
  if (terminal.json) {
    return terminal.printJson({ names: [one.name, other.name], ...odds, ...plain(attack), reply: plain(reply) });
  }
  const note = {
    pt: "Só ataques comuns entram nesta conta. Com vantagens de uso e magias: sumula simulate",
    en: "Only plain attacks count here. For the traits and spells that they could use: sumula simulate",
  };
  await terminal.print([
    ...duelLines(a, b, odds, lang),
    ...([one, other].some((who) => hasChoices(who, rulebook)) ? ["", colours.dim(note[lang])] : []),
  ]);
}
