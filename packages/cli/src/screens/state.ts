import type { Lang } from "@sumula/domain";
import type { CharacterState, EncounterState, State } from "@sumula/projections";
import * as wording from "@sumula/wording";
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
const textOf = (line: wording.Line) => escapeControls(wording.plainText(line));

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
    const marks = wording.characterMarks(who, encounter, lang, full).map(wording.plainText);
    const label = who.fallen ? colours.dim(name) : acts ? colours.bold(name) : name;
    const row = `${acts ? colours.cyan("▶") : " "} ${order}${label}${pools}${marks.length > 0 ? `  ${colours.magenta(listOf(marks))}` : ""}`;
    const figures = who.stats && characteristicsOf(who.stats);
    const traits = (who.traits ?? []).map(({ text, automated }) => (automated ? text : `${text}*`));
    return full && figures
      ? [row, colours.dim(`       ${figures}${traits.length > 0 ? `; ${listOf(traits)}` : ""}`)]
      : [row.trimEnd()];
  });
}

function title(state: State, encounter: EncounterState, lang: Lang): string {
  const awaited = encounter.over ? "" : ` · ${textOf(wording.awaitedLine(state, lang))}`;
  return heading(textOf(wording.encounterTitle(encounter, lang)) + awaited);
}

function notes(state: State, lang: Lang, full: boolean): string[] {
  const { held, heldActions, heldBecause, disputes, encounter, due } = state;
  const why = heldBecause ? ` ${escapeControls(wording.explainRefusal(heldBecause, lang))}` : "";
  const queue = {
    pt: `${wording.heldCount(held, "pt")}, a partir de @${heldActions[0]}.${why} Jogue o que falta e use "retoma", ou "descarta".`,
    en: `${wording.heldCount(held, "en")}, from @${heldActions[0]}.${why} Play what is missing and "resume", or "drop".`,
  };
  const settings = [
    state.session && textOf(wording.sessionLine(state.session, lang)),
    state.rules.length > 0 &&
      `${{ pt: "regras", en: "rules" }[lang]}: ${state.rules.map((rule) => wording.describeRule(rule, lang).name).join(", ")}`,
    state.physicalDice && { pt: "dados físicos", en: "physical dice" }[lang],
    state.screen && { pt: "escudo", en: "screen" }[lang],
    state.characters.some(({ traits }) => traits?.some(({ automated }) => !automated)) &&
      { pt: "* por conta da mesa", en: "* left to the table" }[lang],
  ].filter(Boolean);
  return [
    due && (!encounter || encounter.over) && colours.yellow(textOf(wording.awaitedLine(state, lang))),
    held > 0 && colours.yellow(queue[lang]),
    disputes.length > 0 && colours.yellow(wording.disputesText(disputes, lang)),
    full && settings.length > 0 && colours.dim(settings.join(" · ")),
  ].filter((text) => typeof text === "string");
}

/** "brief" shows only the characters in the running encounter, without their sheets. */
export function stateLines(state: State, lang: Lang, detail: "brief" | "full"): string[] {
  const { encounter, characters } = state;
  const full = detail === "full";
  const { live, inside, others } = wording.lineUpOf(state);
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
