import { emptyGame, evolve, gameAfter, isGameEvent } from "@sumula/domain";
import { LogReader } from "@sumula/journal";
import { openAdventure } from "@sumula/library";
import { expect, onTestFinished, test, vi } from "vitest";
import { forAll, plans, randomGame } from "./support/random-game.ts";

const crowd = (kinds) => Array.from({ length: kinds }, (_, kind) => `npc 50x Bandit${kind}: F2 H2 R2 A1 PdF1`);
const duel = [
  "sheet Left: F3 H2 R3 A1 PdF0; 100000 PV",
  "sheet Right: F3 H2 R3 A1 PdF0; 100000 PV",
  "fight Left vs Right",
  "initiative Left[6] Right[1]",
];
const exchange = ["Left attacks Right", "Right attacks Left"];

async function played(lines) {
  const adventure = await openAdventure();
  expect(await adventure.play(lines.join("\n"))).toMatchObject({ ok: true });
  return adventure;
}

async function eventsOf(adventure) {
  const commits = await adventure.log.read(1, await adventure.head());
  return commits.map(({ events }) => events.filter(isGameEvent));
}

test("among a crowd, a commit's events give the game that replay gives, in the same order", async () => {
  const opening = await eventsOf(await played([...crowd(1), "retire Bandit0 7"]));
  await forAll(8, [plans()], async (plan) => {
    const replayed = emptyGame();
    let game = emptyGame();
    for (const events of [...opening, ...(await eventsOf(await randomGame(plan, { rulings: 0 })))]) {
      const [before, text] = [game, JSON.stringify(replayed)];
      game = gameAfter(game, events);
      for (const event of structuredClone(events)) evolve(replayed, event);
      expect([JSON.stringify(before), JSON.stringify(game)]).toEqual([text, JSON.stringify(replayed)]);
    }
  });
});

test("an attack builds no record of the characters who take no part", async () => {
  const adventure = await played([...crowd(1), "fight Bandit0 1 vs Bandit0 2", "end", ...duel, ...exchange]);
  const freeze = vi.spyOn(Object, "freeze");
  onTestFinished(() => freeze.mockRestore());
  const records = () => freeze.mock.calls.filter(([value]) => Object.keys(value).length === 52).length;
  for (const line of exchange) expect(await adventure.play(line)).toMatchObject({ ok: true });
  expect(records(), "Something reads game.characters in every action: use characterIn or everybodyIn").toBe(0);
  expect(Object.keys(structuredClone((await adventure.position()).game).characters)).toHaveLength(52);
  expect(records()).toBe(1);
});

test("a replay of several pages among a crowd changes no position that was given out", async () => {
  const adventure = await played([...crowd(12), ...duel, ...Array(220).fill(exchange).flat(), "undo"]);
  const log = new LogReader(adventure.store);
  const early = await log.positionAt(20);
  const before = structuredClone(early);
  expect(await log.positionAt(await adventure.head())).toEqual(await adventure.position());
  expect(early).toEqual(before);
});

test("a crowd's snapshot keeps its copies' sheet once, and reads back as the table was", async () => {
  const adventure = await openAdventure();
  await adventure.play(
    `npc 500x Rat: F1 H1 R1 A0 PdF0\nRat 7 loses 2 PV\nrename Rat 9 to King\n${"> Rain.\n".repeat(600)}`,
  );
  const { n, state } = await adventure.store.snapshot(600, "2");
  expect([n, state.length < 40_000]).toEqual([512, true]);
  expect(await new LogReader(adventure.store).positionAt(600)).toEqual(await adventure.position(600));
  expect(await adventure.verify()).toMatchObject({ ok: true, snapshots: 1 });
});
