import { type Lang, stats } from "@sumula/domain";
import type { CharacterState, EncounterState, State } from "@sumula/projections";
import type { StoryLine } from "./events/story-context.ts";
import { counted, joined, type Line, line, listed, signed, toned } from "./line.ts";
import { explainRefusal } from "./refusals.ts";
import { encounterNames, fateNames, nameOfEffect, nameOfSource, purposeNames, terrainNames } from "./terms.ts";

const named = (names: readonly string[], lang: Lang) =>
  listed(
    names.map((name) => toned("name", name)),
    lang,
  );

function titleOf({ kind, round, over, winners }: EncounterState, lang: Lang): Line {
  const ending =
    winners.length > 0
      ? line`${{ pt: "vitória de", en: "won by" }[lang]} ${named(winners, lang)}`
      : { pt: "fim, sem vencedor", en: "over, with no winner" }[lang];
  const when = round > 0 && `${{ pt: "rodada", en: "round" }[lang]} ${round}`;
  return joined([encounterNames[kind][lang], when, over && ending], " · ");
}

function awaitedLine({ encounter, due }: State, lang: Lang): Line {
  if (due) {
    const who = due.by ? named([due.by], lang) : { pt: "o mestre", en: "the GM" }[lang];
    const what = purposeNames[due.purpose][lang];
    return { pt: line`Falta ${who} rolar ${what}`, en: line`Waiting for ${who} to roll ${what}` }[lang];
  }
  if (!encounter || encounter.over) return [];
  const [toRoll, toAct] = [named(encounter.toRoll, lang), named(encounter.toAct, lang)];
  if (toRoll.length > 0)
    return { pt: line`Falta a iniciativa de ${toRoll}`, en: line`Initiative due from ${toRoll}` }[lang];
  if (encounter.kind === "fight" || !encounter.next)
    return { pt: line`Vez de ${toAct}`, en: line`${toAct} to act` }[lang];
  const next = named([encounter.next], lang);
  const attack = toAct.length > 0 && { pt: line`Podem atacar: ${toAct}`, en: line`May attack: ${toAct}` }[lang];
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

function characterLine(who: CharacterState, encounter: EncounterState | undefined, lang: Lang): Line {
  const team = encounter?.kind === "fight" ? undefined : encounter?.track.find(({ name }) => name === who.name);
  const waits = encounter?.kind === "fight" && encounter.waiting.includes(who.name);
  return joined(
    [
      line`${encounter?.toAct.includes(who.name) && "▶ "}${toned("name", who.name)}`,
      team?.vehicle ? `${{ pt: "em", en: "in" }[lang]} ${team.vehicle}` : false,
      team && `${{ pt: "posição", en: "position" }[lang]} ${team.position}`,
      team?.fate ? fateNames[team.fate][lang] : false,
      who.pv !== undefined && `${who.pv}/${who.maxPv} PV · ${who.pm}/${who.maxPm} PM`,
      Boolean(who.temporaryPv) && `${who.temporaryPv} ${nameOfSource("temporaryPv", lang)}`,
      who.fallen && toned("bad", { pt: "fora de combate", en: "fallen" }[lang]),
      waits && { pt: "espera", en: "waiting" }[lang],
      ...(who.modifiers ?? []).map(({ on, amount }) => on + signed(amount)),
      ...who.effects.map((effect) => nameOfEffect(effect, lang)),
    ],
    " · ",
  );
}

const sheetLine = ({ stats: values, pe, traits = [], spells = [], items = [] }: CharacterState, lang: Lang): Line =>
  joined(
    [
      values && stats.map((stat) => stat + values[stat]).join(" "),
      Boolean(pe) && `${pe} PE`,
      traits.map(({ text }) => text).join(", "),
      spells.join(", "),
      items.flatMap(({ id, count }) => (count > 0 ? `${count}x ${nameOfSource(id, lang)}` : [])).join(", "),
    ],
    "; ",
  );

function noteLines({ held, heldBecause, disputes }: State, lang: Lang): Line[] {
  const queue = { pt: counted(held, "ação retida", "ações retidas"), en: `${counted(held, "action", "actions")} held` };
  const rolls = disputes.map((roll) => `#${roll}`).join(", ");
  return [
    joined([held > 0 && queue[lang], heldBecause ? explainRefusal(heldBecause, lang) : false], ": "),
    rolls ? line`${{ pt: "Em disputa", en: "Under dispute" }[lang]}: ${rolls}` : [],
  ];
}

/** The encounter, whom it waits for, and who is in it. With `sheets` it lists everybody, each with their sheet. */
export function describeState(state: State, lang: Lang, sheets = false): StoryLine[] {
  const { encounter, characters } = state;
  const live = encounter && !encounter.over ? encounter : undefined;
  const byName = new Map(characters.map((who) => [who.name, who]));
  const shown = new Set([
    ...(live?.order.flatMap(({ names }) => names) ?? []),
    ...(live?.sides.flat() ?? []),
    ...(live && live.kind !== "fight" ? live.track.flatMap(({ vehicle }) => vehicle ?? []) : []),
    ...(sheets || !live ? byName.keys() : []),
  ]);
  const lines: StoryLine[] = [
    { level: "scene", line: encounter ? titleOf(encounter, lang) : line`${{ pt: "A mesa", en: "The table" }[lang]}` },
    { level: "deed", line: awaitedLine(state, lang) },
    ...noteLines(state, lang).map((note): StoryLine => ({ level: "note", line: note })),
    { level: "deed", line: live ? groundLine(live, lang) : [] },
    ...[...shown]
      .flatMap((name) => byName.get(name) ?? [])
      .flatMap((who): StoryLine[] => [
        { level: "deed", line: characterLine(who, live, lang) },
        { level: "detail", line: sheets ? sheetLine(who, lang) : [] },
      ]),
  ];
  return lines.filter((one) => one.line.length > 0);
}
