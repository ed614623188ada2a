import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { facesFrom } from "../../packages/journal/src/commands/seeded-dice.ts";
import { explain, openAdventure } from "../../packages/library/src/index.ts";
import { game, surroundings } from "../support/game.ts";
import { forAll, plans, randomGame } from "../support/random-game.ts";
import { evening, exported, forged, scratch, sha256, verifyBytes } from "./records.ts";
import * as outsider from "./verifier.mjs";

const path = scratch();
const check = (bytes, options = {}) => verifyBytes(path("export.jsonl"), bytes, options);
const viewers = ["gm", "players"];
const copies = {};
let receipt;

beforeAll(async () => {
  const { adventure } = await game(evening);
  const spent = await adventure.play("rola 2d\nIara ataca Iara, Iara, Iara");
  expect(spent.spent).toBe(true);
  await adventure.play("rola 3d", { nonce: "lua" });
  await adventure.play("revela escudo\nrola 1d");
  for (const as of viewers) copies[as] = await exported(adventure, "jsonl", { as });
  receipt = await adventure.receipt();
});

test("both copies verify against one receipt, and say what is left to trust", async () => {
  const [gm, players] = [await check(copies.gm, { receipt }), await check(copies.players, { receipt })];
  expect(gm).toMatchObject({ ok: true, receipt, dice: { table: 5, revealed: 8, hidden: 0, unrevealed: 1 } });
  expect(players).toMatchObject({ ok: true, receipt, decided: 0, dice: { revealed: 3, hidden: 5 } });
  expect(gm.unproven.map(({ code }) => code)).toEqual(["table-dice", "unrevealed-dice"]);
  expect(players.unproven.map(({ code }) => code)).toContain("hidden-decisions");
  expect((await check(copies.gm)).unproven).toContainEqual({ code: "no-receipt" });
});

test("random games verify, in the store, in both exports and by the independent verifier", async () => {
  await forAll(20, [plans(70)], async (plan) => {
    const adventure = await randomGame(plan, { rulings: 0.2, traits: plan.seed % 3 === 0 ? "alpha" : true });
    await adventure.play("revela");
    const receipt = await adventure.receipt();
    expect(await adventure.verify({ receipt })).toMatchObject({ ok: true, receipt });
    for (const as of viewers) {
      const text = await exported(adventure, "jsonl", { as });
      const verdict = await check(text, { receipt });
      expect(verdict).toMatchObject({ ok: true, receipt });
      expect(outsider.verify(Buffer.from(text), receipt)).toEqual({ receipt, recomputed: verdict.dice.revealed });
    }
  });
});

test("a player's own commits verify", async () => {
  const table = await game(
    "dados digitais\nficha Iara: F2 H3 R3 A1 PdF0\npdm Boto: F1 H1 R3 A1 PdF0\ncombate Iara contra Boto\niniciativa Iara[6] Boto[1]",
  );
  const sender = { role: "player", name: "Iara", characters: [(await table.character("Iara")).id] };
  expect(await table.adventure.play("Iara ataca Boto", { sender, id: "a", nonce: "n" })).toMatchObject({ ok: true });
  expect(await table.adventure.play("contesta #3", { sender })).toMatchObject({ ok: true });
  expect(await table.adventure.verify()).toMatchObject({ ok: true });
});

describe.each(viewers)("any single change to the export for %s fails", (as) => {
  test("every byte of a short one", async () => {
    const adventure = await openAdventure(undefined, surroundings());
    await adventure.play("> é \ufffd\nrola 1d");
    const bytes = Buffer.from(await exported(adventure, "jsonl", { as }));
    const passed = [];
    for (let at = 0; at < bytes.length; at++) {
      const changed = Buffer.from(bytes);
      changed[at] = bytes[at] + 1;
      if ((await check(changed)).ok) passed.push(at);
    }
    expect(passed).toEqual([]);
  });

  test("a byte replaced, added or removed anywhere", async () => {
    const bytes = Buffer.from(copies[as]);
    const place = fc.oneof(
      fc.nat(bytes.length - 1),
      fc.nat(400),
      fc.constant(bytes.length - 1),
      fc.constant(bytes.length),
    );
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(9, 10, 13, 32, 48));
    const property = fc.asyncProperty(
      place,
      fc.array(byte, { maxLength: 1 }),
      fc.nat(1),
      async (at, added, removed) => {
        const changed = Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
        fc.pre(!changed.equals(bytes));
        expect((await check(changed)).ok).toBe(false);
        expect(() => outsider.verify(changed)).toThrow();
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 200 });
  });

  test("each line dropped, doubled or moved", async () => {
    const lines = copies[as].split(/(?<=\n)/);
    for (const [at, line] of lines.entries()) {
      const [without, doubled] = [lines.toSpliced(at, 1), lines.toSpliced(at, 0, line)];
      expect(await check(without.join(""))).toMatchObject({ ok: false, problem: { commit: at } });
      expect((await check(doubled.join(""))).ok).toBe(false);
      expect((await check(without.toSpliced((at + 3) % lines.length, 0, line).join(""))).ok).toBe(false);
    }
  });

  test("a cut tail and a full rewrite, against a receipt", async () => {
    const cut = forged(copies[as], (commits) => commits.pop());
    const rewritten = forged(copies[as], (commits) =>
      Object.assign(commits[1].public, { time: "2001-01-01T00:00:00.000Z" }),
    );
    for (const text of [cut, rewritten]) expect((await check(text)).ok).toBe(true);
    expect((await check(cut, { receipt })).problem.code).toBe("receipt-cut");
    expect((await check(rewritten, { receipt })).problem.code).toBe("receipt-rewritten");
    for (const text of [cut, rewritten]) expect(() => outsider.verify(Buffer.from(text), receipt)).toThrow("receipt");
    const earlier = await check(copies[as], { receipt: (await check(cut)).receipt });
    expect(earlier.unproven).toContainEqual({ code: "after-receipt", commits: 1 });
    expect((await check(copies[as], { receipt: `f${receipt.slice(1)}` })).problem.code).toBe("receipt-foreign");
    expect((await check(copies[as], { receipt: "" })).problem.code).toBe("receipt-unreadable");
  });

  test("other line endings", async () => {
    expect((await check(copies[as].replaceAll("\n", "\r\n"))).problem.code).toBe("line-endings");
  });
});

const eventOf = (commit, type) => commit.public.events.find((event) => event.type === type);
const has = (type) => (commit) => eventOf(commit, type);
const is = (type) => (commit) => commit.private?.command?.type === type;
const drawsOpenly = (commit) => commit.public.dice.some(({ source, faces }) => source === "program" && faces);
const openDie = (commit) => commit.public.dice.find(({ source, faces }) => source === "program" && faces);
const another = (face) => (face % 6) + 1;

/** Shows one thing and keeps another: the private text lays the true total over the false one. */
function showFalseTotal(commit) {
  const shown = eventOf(commit, "RollMade");
  commit.private.events[commit.public.events.indexOf(shown)].total = shown.total++;
}

function loadDie(commit) {
  const die = openDie(commit);
  die.faces = die.faces.map(another);
  commit.public.events.find(({ type, roll }) => type === "RollMade" && roll === die.roll).faces = die.faces;
}

test.each([
  ["gm", "a total", "decision", has("BlowResolved"), (commit) => eventOf(commit, "RollMade").total++],
  [
    "gm",
    "damage that only the GM sees",
    "decision",
    has("BlowResolved"),
    (commit) => commit.private.events.find(({ type }) => type === "PoolChanged").to--,
  ],
  [
    "gm",
    "a replayed action",
    "decision",
    (commit) => commit.public.again,
    (commit) => eventOf(commit, "RollMade").total++,
  ],
  ["gm", "a face shown that is not the one kept", "shown", has("BlowResolved"), showFalseTotal],
  ["gm", "a player who plays the GM", "refused", is("StartFight"), (commit) => (commit.public.by.role = "player")],
  [
    "gm",
    "an event among spent dice",
    "decision",
    is("SpendDice"),
    (commit) => (commit.public.events[0] = { type: "DiceSet", physical: true }),
  ],
  [
    "gm",
    "a spent die",
    "die",
    is("SpendDice"),
    ({ private: { dice } }) => (dice[0].faces = dice[0].faces.map(another)),
  ],
  ["gm", "a skipped counter", "counter", is("SpendDice"), (commit) => commit.public.dice[0].counter++],
  ["gm", "rules from the future", "newer-rules", is("StartFight"), (commit) => (commit.public.rules = 99)],
  ["gm", "a format from the future", "newer-format", is("StartFight"), (commit) => (commit.public.format = 99)],
  ["gm", "a false seed", "seed", has("SeedRevealed"), (commit) => (eventOf(commit, "SeedRevealed").seed = sha256("x"))],
  [
    "players",
    "a false seed",
    "seed",
    has("SeedRevealed"),
    (commit) => (eventOf(commit, "SeedRevealed").seed = sha256("x")),
  ],
  ["players", "a loaded die", "die", drawsOpenly, loadDie],
  ["players", "a repeated counter", "counter", drawsOpenly, (commit) => openDie(commit).counter++],
  [
    "players",
    "a roll with other faces than its die",
    "faces",
    has("BlowResolved"),
    (commit) => (eventOf(commit, "RollMade").faces = [6]),
  ],
])("with every hash rebuilt, the copy for %s is caught out in %s", async (as, _, code, isTarget, change) => {
  let commit;
  const text = forged(copies[as], (commits) => {
    const target = commits.find(isTarget);
    commit = target.n;
    change(target);
  });
  const { problem } = await check(text);
  expect(problem).toMatchObject({ code, commit });
  for (const lang of ["pt", "en"]) expect(explain(problem, lang)).toContain(` ${commit}: `);
  if (["die", "seed", "counter"].includes(code)) expect(() => outsider.verify(Buffer.from(text))).toThrow();
});

test("a seed that players have already been shown cannot be committed to again", async () => {
  const { adventure } = await game("revela");
  const text = forged(await exported(adventure, "jsonl", { as: "players" }), (commits) => {
    eventOf(commits.at(-1), "SeedCommitted").hash = sha256(eventOf(commits.at(-1), "SeedRevealed").seed);
  });
  expect((await check(text)).problem).toEqual({ code: "seed", commit: await adventure.head() });
});

test("only a ruling may give a roll another die", async () => {
  const { adventure } = await game("rola 1d teste[1]\nrola 1d teste[6]");
  const text = forged(await exported(adventure, "jsonl", { as: "players" }), (commits) => {
    commits.at(-1).public.dice[0].roll = 1;
    eventOf(commits.at(-1), "RollMade").roll = 1;
  });
  expect((await check(text)).problem).toEqual({ code: "roll-number", commit: await adventure.head() });
});

test.each(viewers)("nonsense anywhere in a well-chained copy for %s gives an answer, not a crash", async (as) => {
  const placesIn = (value) =>
    Object.entries(value).flatMap(([key, part]) => [
      [value, key],
      ...(part && typeof part === "object" ? placesIn(part) : []),
    ]);
  const nonsense = fc.constantFrom(null, -1, 1e15, 0.5, "", "__proto__", [], [null], {}, true, undefined);
  let failures = 0;
  const property = fc.asyncProperty(fc.nat(), nonsense, async (pick, value) => {
    const text = forged(copies[as], (commits) => {
      const places = commits.flatMap((commit) => [...placesIn(commit.public), ...placesIn(commit.private ?? {})]);
      const [holder, key] = places[pick % places.length];
      holder[key] = value;
    });
    const verdict = await check(text);
    if (!verdict.ok) failures += explain(verdict.problem, "pt").length > 0;
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
  expect(failures).toBeGreaterThan(150);
});

test("the independent verifier draws the same dice, past the first block", () => {
  const seed = sha256("semente");
  expect(outsider.draw(seed, 7, 100, "lua")).toEqual(facesFrom(seed, 7, 100, "lua"));
});
