import type { Lang } from "@sumula/domain";
import type { CharacterState, EncounterState, State } from "@sumula/projections";
import * as wording from "@sumula/wording";
import { encounterNames } from "@sumula/wording";
import stringWidth from "fast-string-width";
import { colours, escapeControls } from "../terminal.ts";
import { characteristicsOf, heading } from "./layout.ts";
import { trackLines } from "./track.ts";

const barWidth = 12;

function bar(value: number, max: number): string {
  const filled = Math.ceil((value / max) * barWidth);
  const colour = value > max / 2 ? colours.green : value > max / 4 ? colours.yellow : colours.red;
  return colour("█".repeat(filled)) + colours.dim("░".repeat(barWidth - filled));
}

const padded = (text: string, width: number) => text + " ".repeat(Math.max(0, width - stringWidth(text)));
const listOf = (names: readonly string[]) => escapeControls(names.join(", "));

function characterRows(
  characters: CharacterState[],
  encounter: EncounterState | null,
  lang: Lang,
  full: boolean,
): string[] {
  const widest = (text: (who: CharacterState) => string) =>
    characters.reduce((width, who) => Math.max(width, stringWidth(text(who))), 0);
  const pvOf = ({ pv, maxPv }: CharacterState) => (pv === undefined ? "" : `${pv}/${maxPv}`);
  const pmOf = ({ pm, maxPm }: CharacterState) => (pm === undefined ? "" : `${pm}/${maxPm}`);
  const widths = { name: widest(({ name }) => escapeControls(name)), pv: widest(pvOf), pm: widest(pmOf) };
  const initiative = new Map(
    encounter?.order.flatMap((step) => step.names.map((name) => [name, step.initiative] as const)),
  );
  return characters.flatMap((who) => {
    const acts = encounter?.toAct.includes(who.name);
    const name = padded(escapeControls(who.name), widths.name);
    const order = encounter ? colours.dim(`${String(initiative.get(who.name) ?? "").padStart(2)} `) : "";
    const pools =
      who.pv === undefined
        ? ""
        : `  ${bar(who.pv, who.maxPv ?? 1)} ${pvOf(who).padStart(widths.pv)} PV  ${colours.blue(`${pmOf(who).padStart(widths.pm)} PM`)}`;
    const marks = [
      ...(who.fallen ? [{ pt: "fora de combate", en: "fallen" }[lang]] : []),
      ...(encounter?.kind === "fight" && encounter.waiting.includes(who.name)
        ? [{ pt: "espera", en: "waiting" }[lang]]
        : []),
      ...(["temporaryPv", "pe"] as const).flatMap((points) =>
        who[points] && (full || points !== "pe") ? `${who[points]} ${wording.nameOfSource(points, lang)}` : [],
      ),
      ...(who.modifiers ?? []).map(({ on, amount }) => on + wording.signed(amount)),
      ...who.effects.map((effect) => wording.nameOfEffect(effect, lang)),
    ];
    const label = who.fallen ? colours.dim(name) : acts ? colours.bold(name) : name;
    const row = `${acts ? colours.cyan("▶") : " "} ${order}${label}${pools}${marks.length > 0 ? `  ${colours.magenta(listOf(marks))}` : ""}`;
    const figures = who.stats && characteristicsOf(who.stats);
    const traits = (who.traits ?? []).map(({ text, automated }) => (automated ? text : `${text}*`));
    return full && figures
      ? [row, colours.dim(`       ${figures}${traits.length > 0 ? `; ${listOf(traits)}` : ""}`)]
      : [row.trimEnd()];
  });
}

function waitingFor({ encounter, due }: State, lang: Lang): string | undefined {
  if (due) {
    const [who, what] = [
      escapeControls(due.by ?? { pt: "o mestre", en: "the GM" }[lang]),
      wording.purposeNames[due.purpose][lang],
    ];
    return { pt: `falta ${who} rolar ${what}`, en: `waiting for ${who} to roll ${what}` }[lang];
  }
  if (!encounter || encounter.over) return undefined;
  const [toRoll, toAct] = [listOf(encounter.toRoll), listOf(encounter.toAct)];
  if (toRoll) return { pt: `falta a iniciativa de ${toRoll}`, en: `initiative due from ${toRoll}` }[lang];
  if (encounter.kind === "fight" || !encounter.next) return { pt: `vez de ${toAct}`, en: `${toAct} to act` }[lang];
  const next = escapeControls(encounter.next);
  const opens = { pt: `${next} abre a próxima rodada`, en: `${next} opens the next round` }[lang];
  return toAct ? `${{ pt: `podem atacar: ${toAct}`, en: `may attack: ${toAct}` }[lang]}; ${opens}` : opens;
}

function title(state: State, encounter: EncounterState, lang: Lang): string {
  const kind = encounterNames[encounter.kind][lang];
  const winners = listOf(encounter.winners);
  const ending = winners
    ? { pt: `vitória de ${winners}`, en: `won by ${winners}` }
    : { pt: "fim, sem vencedor", en: "over, with no winner" };
  const round = encounter.round > 0 && `${{ pt: "rodada", en: "round" }[lang]} ${encounter.round}`;
  return heading([kind, round, encounter.over ? ending[lang] : waitingFor(state, lang)].filter(Boolean).join(" · "));
}

function notes(state: State, lang: Lang, full: boolean): string[] {
  const { held, heldActions, heldBecause, disputes, encounter, due } = state;
  const why = heldBecause ? ` ${escapeControls(wording.explainRefusal(heldBecause, lang))}` : "";
  const queue = {
    pt: `${wording.counted(held, "ação retida", "ações retidas")}, a partir de @${heldActions[0]}.${why} Jogue o que falta e use "retoma", ou "descarta".`,
    en: `${wording.counted(held, "action", "actions")} held, from @${heldActions[0]}.${why} Play what is missing and "resume", or "drop".`,
  };
  const settings = [
    state.session && escapeControls(wording.plainText(wording.sessionLine(state.session, lang))),
    state.rules.length > 0 &&
      `${{ pt: "regras", en: "rules" }[lang]}: ${state.rules.map((rule) => wording.describeRule(rule, lang).name).join(", ")}`,
    state.physicalDice && { pt: "dados físicos", en: "physical dice" }[lang],
    state.screen && { pt: "escudo", en: "screen" }[lang],
    state.characters.some(({ traits }) => traits?.some(({ automated }) => !automated)) &&
      { pt: "* por conta da mesa", en: "* left to the table" }[lang],
  ].filter(Boolean);
  return [
    due && (!encounter || encounter.over) && colours.yellow(waitingFor(state, lang)),
    held > 0 && colours.yellow(queue[lang]),
    disputes.length > 0 &&
      colours.yellow(
        `${{ pt: "Em disputa", en: "Under dispute" }[lang]}: ${disputes.map((roll) => `#${roll}`).join(", ")}`,
      ),
    full && settings.length > 0 && colours.dim(settings.join(" · ")),
  ].filter((text) => typeof text === "string");
}

/** "brief" shows only the characters in the running encounter, without their sheets. */
export function stateLines(state: State, lang: Lang, detail: "brief" | "full"): string[] {
  const { encounter, characters } = state;
  const full = detail === "full";
  const live = encounter && !encounter.over ? encounter : null;
  const vehicles = live && live.kind !== "fight" ? live.track.map(({ vehicle }) => vehicle) : [];
  const names = new Set([
    ...(live?.order.flatMap((step) => step.names) ?? []),
    ...(live?.sides.flat() ?? []),
    ...vehicles,
  ]);
  const inside = [...names].flatMap((name) => characters.find((who) => who.name === name) ?? []);
  const others = characters.filter(({ name }) => !names.has(name));
  const empty = {
    pt: "A mesa está vazia. Comece com: ficha Lia: F1 H2 R2 A1 PdF0",
    en: "The table is empty. Start with: sheet Lia: F1 H2 R2 A1 PdF0",
  };
  return [
    ...(encounter ? [title(state, encounter, lang)] : []),
    ...(encounter ? trackLines(encounter, lang) : []),
    ...characterRows(inside, live, lang, full),
    ...(live && full && others.length > 0 ? [heading({ pt: "Fora do encontro", en: "Elsewhere" }[lang])] : []),
    ...(full || !live ? characterRows(others, null, lang, full) : []),
    ...(characters.length === 0 ? [colours.dim(empty[lang])] : []),
    ...notes(state, lang, full),
  ];
}
