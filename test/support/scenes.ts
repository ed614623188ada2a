import {
  type Command,
  type Event,
  emptyGame,
  evolve,
  GameEvent,
  type GameState,
  gapOf,
  isGameEvent,
  namesInId,
  namesOf,
} from "@sumula/domain";
import { expect, test } from "vitest";
import { game } from "./game.ts";

interface Played {
  table: GameState;
  events: Event[];
}

const numbers = (text: string) => text.split(" ").map(Number);
const names = (text: string) => (text === "nobody" ? [] : text.split(", "));
const rollsIn = ({ events }: Played) =>
  events.filter((event) => event.type === "RollMade" || event.type === "RollWaived");

export function characterNamed(table: GameState, name: string) {
  const found = Object.values(table.characters).find((who) => who.name === name);
  if (!found) throw new Error(`Nobody is called ${name}`);
  return found;
}

const listed = ({ encounter }: GameState, key: "toAct" | "winners") => encounter && namesOf(encounter, encounter[key]);
const chaseOf = ({ encounter }: GameState) => (encounter?.kind === "chase" ? encounter : undefined);
const teamNamed = (table: GameState, name: string) =>
  chaseOf(table)?.teams.find(({ id }) => id === characterNamed(table, name).id);

const sourcesIn = (played: Played) => [
  ...rollsIn(played).flatMap(({ terms = [] }) => terms.map(({ source }) => source)),
  ...played.events.flatMap((event) => {
    if (event.type === "BlowResolved") return event.changes?.map(({ source }) => source) ?? [];
    return "cause" in event ? [event.cause] : [];
  }),
];

/** What may be claimed of a line: its form, and the pair of what was found and what was claimed. */
const claims: [RegExp, (played: Played, ...parts: string[]) => [unknown, unknown]][] = [
  [/^(.+) (\d+) PV$/, ({ table }, name, pv) => [characterNamed(table, name).pv, Number(pv)]],
  [/^(.+) (\d+) PM$/, ({ table }, name, pm) => [characterNamed(table, name).pm, Number(pm)]],
  [/^(.+) (\d+) PE$/, ({ table }, name, pe) => [characterNamed(table, name).counters.pe ?? 0, Number(pe)]],
  [
    /^(.+) (\d+) temporary$/,
    ({ table }, name, pv) => [characterNamed(table, name).counters.temporaryPv ?? 0, Number(pv)],
  ],
  [
    /^(.+?) is (not )?(.+)$/,
    ({ table }, name, not, id) => [
      characterNamed(table, name).effects.some((effect) => namesInId(effect.id).pt === id),
      !not,
    ],
  ],
  [
    /^(FA|FD|initiative|damage|test) (.+)$/,
    (played, purpose, totals) => [
      rollsIn(played).flatMap((roll) => (roll.purpose === purpose.toLowerCase() ? roll.total : [])),
      numbers(totals),
    ],
  ],
  [/^against (.+)$/, (played, targets) => [rollsIn(played).flatMap(({ target }) => target ?? []), numbers(targets)]],
  [/^(passes|fails)$/, (played, word) => [rollsIn(played).at(-1)?.success, word === "passes"]],
  [
    /^shows (.+)$/,
    (played, ids) => [sourcesIn(played).map((id) => namesInId(id).pt), expect.arrayContaining(ids.split(", "))],
  ],
  [/^round (\d+)$/, ({ table }, round) => [table.encounter?.round, Number(round)]],
  [/^turn (.+)$/, ({ table }, who) => [listed(table, "toAct"), names(who)]],
  [/^won by (.+)$/, ({ table }, who) => [table.encounter?.over && listed(table, "winners"), names(who)]],
  [
    /^(.+) (exists|has gone)$/,
    ({ table }, name, word) => [Object.values(table.characters).some((who) => who.name === name), word === "exists"],
  ],
  [/^goes on$/, ({ table }) => [table.encounter?.over, false]],
  [/^gap (\d+)$/, ({ table }, gap) => [gapOf(chaseOf(table)), Number(gap)]],
  [/^(.+) at (-?\d+)$/, ({ table }, name, position) => [teamNamed(table, name)?.position, Number(position)]],
  [
    /^(.+) (caught|escaped|holding|down|left|runs on)$/,
    ({ table }, name, fate) => [teamNamed(table, name)?.fate, fate === "runs on" ? null : fate],
  ],
  [/^escape (\d+)$/, ({ table }, gap) => [chaseOf(table)?.escapeAt, Number(gap)]],
  [/^terrain (\w+)$/, ({ table }, terrain) => [chaseOf(table)?.terrain, terrain]],
];

function check(played: Played, claim: string, line: string): void {
  const [form, read] = claims.find(([pattern]) => pattern.test(claim)) ?? [];
  if (!form || !read) throw new Error(`No such claim: ${claim}`);
  const [found, claimed] = read(played, ...(form.exec(claim)?.slice(1) ?? []));
  expect(found, `${line} => ${claim}`).toEqual(claimed);
}

/**
 * Plays lines of notation with physical dice, so that a roll too many or too few refuses the line.
 * After `=>` come the line's claims, separated by semicolons, or `refused` and the code of its refusal.
 * Returns the table and the events of the whole scene.
 */
export async function playScene(script: string, first?: Command): Promise<Played> {
  const { adventure } = await game();
  const all: Event[] = first ? (await adventure.send(first)).commits.flatMap(({ events }) => events) : [];
  let { game: table } = await adventure.position();
  for (const written of script.split("\n")) {
    const [line = "", said] = written.split("=>").map((part) => part.trim());
    if (!line) continue;
    const result = await adventure.play(line);
    const refusal = said?.match(/^refused (\S+)$/)?.[1];
    if (refusal) expect(result.ok ? "accepted" : result.problem.code, line).toBe(refusal);
    else expect(result.ok || result.problem, line).toBe(true);
    if (!result.ok) continue;
    const events = result.commits.flatMap((commit) => commit.events);
    all.push(...events);
    ({ game: table } = await adventure.position());
    for (const claim of said?.split("; ") ?? []) check({ table, events }, claim, line);
  }
  await adventure.close();
  if (!all.some(({ type }) => type === "Rewound")) {
    const replayed = emptyGame();
    for (const event of all.filter(isGameEvent)) evolve(replayed, GameEvent.parse(event));
    expect(replayed, "the table that the events alone give").toEqual(table);
  }
  return { table, events: all };
}

/** One test for each scene, under the rule that it shows. */
export function scenes(table: Record<string, string>): void {
  for (const [rule, script] of Object.entries(table)) {
    test(rule, async () => {
      expect(script).toContain("=>");
      await playScene(script);
    });
  }
}
