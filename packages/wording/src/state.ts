import { type Lang, stats } from "@sumula/domain";
import type { CharacterState, EncounterState, State, TeamState } from "@sumula/projections";
import type { StoryLine } from "./events/story-context.ts";
import { counted, joined, type Line, line, signed, toned } from "./line.ts";
import { explainRefusal } from "./refusals.ts";
import { encounterNames, fateNames, nameOfEffect, nameOfSource, purposeNames, terrainNames } from "./terms.ts";

const named = (names: readonly string[]) =>
  joined(
    names.map((name) => toned("name", name)),
    ", ",
  );

export function encounterTitle({ kind, round, over, winners }: EncounterState, lang: Lang): Line {
  const ending =
    winners.length > 0
      ? line`${{ pt: "vitória de", en: "won by" }[lang]} ${named(winners)}`
      : { pt: "fim, sem vencedor", en: "over, with no winner" }[lang];
  const when = round > 0 && `${{ pt: "rodada", en: "round" }[lang]} ${round}`;
  return joined([encounterNames[kind][lang], when, over && ending], " · ");
}

/** Whom the table is waiting for, and to do what. It starts in lower case, unless it starts with a name. */
export function awaitedLine({ encounter, due }: State, lang: Lang): Line {
  if (due) {
    const who = due.by ? named([due.by]) : { pt: "o mestre", en: "the GM" }[lang];
    const what = purposeNames[due.purpose][lang];
    return { pt: line`falta ${who} rolar ${what}`, en: line`waiting for ${who} to roll ${what}` }[lang];
  }
  if (!encounter || encounter.over) return [];
  const [toRoll, toAct] = [named(encounter.toRoll), named(encounter.toAct)];
  if (toRoll.length > 0)
    return { pt: line`falta a iniciativa de ${toRoll}`, en: line`initiative due from ${toRoll}` }[lang];
  if (encounter.kind === "fight" || !encounter.next)
    return { pt: line`vez de ${toAct}`, en: line`${toAct} to act` }[lang];
  const next = named([encounter.next]);
  const attack = toAct.length > 0 && { pt: line`podem atacar: ${toAct}`, en: line`may attack: ${toAct}` }[lang];
  const opens = { pt: line`${next} abre a próxima rodada`, en: line`${next} opens the next round` }[lang];
  return joined([attack, opens], "; ");
}

function groundLine(encounter: EncounterState, lang: Lang): Line {
  if (encounter.kind === "fight") return [];
  const figure = (pt: string, en: string, value: number | null) => value !== null && `${{ pt, en }[lang]} ${value}`;
  const goal =
    encounter.kind === "race"
      ? figure("chegada em", "finish at", encounter.finish)
      : figure("fuga em", "escape at", encounter.escapeAt);
  const terrain = `${nameOfSource("terrain", lang)} ${terrainNames[encounter.terrain][lang]}`;
  return joined([figure("distância", "gap", encounter.gap), goal, terrain], " · ");
}

/** What is noted beside a character, besides its PV and PM. */
export function characterMarks(
  who: CharacterState,
  encounter: EncounterState | null,
  lang: Lang,
  withPe = false,
): Line[] {
  const waits = encounter?.kind === "fight" && encounter.waiting.includes(who.name);
  return [
    who.fallen && toned("bad", { pt: "fora de combate", en: "fallen" }[lang]),
    waits && { pt: "espera", en: "waiting" }[lang],
    Boolean(who.temporaryPv) && `${who.temporaryPv} ${nameOfSource("temporaryPv", lang)}`,
    withPe && Boolean(who.pe) && `${who.pe} ${nameOfSource("pe", lang)}`,
    ...(who.modifiers ?? []).map(({ on, amount }) => on + signed(amount)),
    ...who.effects.map((effect) => nameOfEffect(effect, lang)),
  ].flatMap((mark) => (mark ? [line`${mark}`] : []));
}

const roleNames = { pursuer: { pt: "persegue", en: "pursues" }, target: { pt: "foge", en: "flees" } };

/** A runner's side, vehicle and position, or whose rider or vehicle a character is. */
function placeOnTrack(name: string, track: TeamState[], lang: Lang): (string | false)[] {
  const team = track.find((one) => one.name === name || one.vehicle === name || one.riders.includes(name));
  if (!team) return [];
  if (team.name !== name) return [`${{ pt: "com", en: "with" }[lang]} ${team.name}`];
  return [
    team.side !== "racer" && roleNames[team.side][lang],
    team.vehicle !== null && `${{ pt: "em", en: "in" }[lang]} ${team.vehicle}`,
    `${{ pt: "posição", en: "position" }[lang]} ${team.position}`,
    team.fate !== null && fateNames[team.fate][lang],
  ];
}

function characterLine(who: CharacterState, encounter: EncounterState | null, lang: Lang, withPe: boolean): Line {
  const track = encounter && encounter.kind !== "fight" ? encounter.track : [];
  return joined(
    [
      line`${encounter?.toAct.includes(who.name) && "▶ "}${toned("name", who.name)}`,
      ...placeOnTrack(who.name, track, lang),
      who.pv !== undefined && `${who.pv}/${who.maxPv} PV · ${who.pm}/${who.maxPm} PM`,
      ...characterMarks(who, encounter, lang, withPe),
    ],
    " · ",
  );
}

const sheetLine = ({ stats: values, traits = [], spells = [], items = [] }: CharacterState, lang: Lang): Line =>
  joined(
    [
      values && stats.map((stat) => stat + values[stat]).join(" "),
      traits.map(({ text }) => text).join(", "),
      spells.join(", "),
      items.flatMap(({ id, count }) => (count > 0 ? `${count}x ${nameOfSource(id, lang)}` : [])).join(", "),
    ],
    "; ",
  );

export const heldCount = (held: number, lang: Lang): string =>
  ({ pt: counted(held, "ação retida", "ações retidas"), en: `${counted(held, "action", "actions")} held` })[lang];

export const disputesText = (rolls: readonly number[], lang: Lang): string =>
  `${{ pt: "Em disputa", en: "Under dispute" }[lang]}: ${rolls.map((roll) => `#${roll}`).join(", ")}`;

/** The running encounter, those who are in it by order of initiative, and everybody else. */
export function lineUpOf({ encounter, characters }: State) {
  const live = encounter && !encounter.over ? encounter : null;
  const names = new Set([
    ...(live?.order.flatMap((step) => step.names) ?? []),
    ...(live?.sides.flat() ?? []),
    ...(live && live.kind !== "fight" ? live.track.flatMap(({ vehicle }) => vehicle ?? []) : []),
  ]);
  const byName = new Map(characters.map((who) => [who.name, who]));
  const inside = [...names].flatMap((name) => byName.get(name) ?? []);
  return { live, inside, others: characters.filter(({ name }) => !names.has(name)) };
}

const capitalised = ([first, ...rest]: Line): Line =>
  first ? [first.tone ? first : { text: first.text.charAt(0).toUpperCase() + first.text.slice(1) }, ...rest] : [];

/** The encounter, whom it waits for, and who is in it. With `sheets` it lists everybody, each with their sheet. */
export function describeState(state: State, lang: Lang, sheets = false): StoryLine[] {
  const { encounter, held, heldBecause, disputes } = state;
  const { live, inside, others } = lineUpOf(state);
  const title = encounter ? encounterTitle(encounter, lang) : line`${{ pt: "A mesa", en: "The table" }[lang]}`;
  const why = heldBecause ? explainRefusal(heldBecause, lang) : false;
  const lines: StoryLine[] = [
    { level: "scene", line: title },
    { level: "deed", line: capitalised(awaitedLine(state, lang)) },
    { level: "note", line: joined([held > 0 && heldCount(held, lang), why], ": ") },
    { level: "note", line: line`${disputes.length > 0 && disputesText(disputes, lang)}` },
    { level: "deed", line: live ? groundLine(live, lang) : [] },
    ...[...inside, ...(sheets || !live ? others : [])].flatMap((who): StoryLine[] => [
      { level: "deed", line: characterLine(who, live, lang, sheets) },
      { level: "detail", line: sheets ? sheetLine(who, lang) : [] },
    ]),
  ];
  return lines.filter((one) => one.line.length > 0);
}
