import { Adventure } from "@sumula/library/adventure";
import { expect, test } from "vitest";
import { woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { latestSnapshot, snapshotEvery } from "../event-store/codecs/snapshot-codec.ts";
import { MemoryStore } from "../event-store/memory-store.ts";

/** The adventure as a program that has just started would find it, with these snapshots. */
async function reopened(adventure, snapshots = []) {
  const store = new MemoryStore();
  await store.append(0, { commits: await adventure.store.read(1, await adventure.head()), snapshots });
  return new Adventure(store);
}

const snapshotIn = (adventure) => latestSnapshot(adventure.store, snapshotEvery);

test("a tie is listed alike in every round, after a restart and after a ruling's replay", async () => {
  const { adventure, play } = await game(`${woods()}
    combate Urso, Iara contra Onça
    iniciativa Onça[3] Iara[2] Urso[4]`);
  const listing = async (source) => {
    const { order, toAct } = (await source.state()).encounter;
    return { order, toAct };
  };
  const first = await listing(adventure);
  expect(first.toAct).toHaveLength(3);
  const rounds = ["Onça passa\nUrso passa\nIara passa\n", "Iara passa\nOnça passa\nUrso passa\n".repeat(22)];
  for (const lines of [...rounds, "corrige #2 [2]"]) {
    await play(lines);
    for (const source of [adventure, new Adventure(adventure.store), await reopened(adventure)])
      expect(await listing(source)).toEqual(first);
  }
  expect(await snapshotIn(adventure)).toBeDefined();
});

test("a snapshot is used, unless it is of another commit, damaged or cannot be read", async () => {
  const { adventure } = await game(`${woods()}\n${"> Chove.\n".repeat(snapshotEvery)}`);
  const sound = await snapshotIn(adventure);
  expect(Object.keys(JSON.parse(sound.state))).toEqual(["ledger", "table", "seen"]);
  const damaged = { ...sound, state: sound.state.replaceAll("Iara", "Yara") };
  const renamed = { ...sound, state: damaged.state.trimEnd() };
  const nameWith = async (snapshot) => (await (await reopened(adventure, [snapshot])).state()).characters[0].name;
  expect(await nameWith(renamed)).toBe("Yara");
  expect(await nameWith(damaged)).toBe("Iara");
  expect(await nameWith({ ...renamed, hash: "0".repeat(64) })).toBe("Iara");
  expect(await nameWith({ ...renamed, state: renamed.state.slice(0, -1) })).toBe("Iara");
});

test.each([
  ["across its end", 515, 10],
  ["past the position kept near its end", 515, 60],
  ["over that position, within it", 490, 20],
])("a replay of several pages is right when a ruling goes back %s", async (_, ruledAt, reach) => {
  const { adventure, play } = await game("ficha Iara: F1 H1 R1 A1 PdF0; 5000 PV");
  const wounds = (count) => "Iara perde 1 PV\n".repeat(count);
  await play(wounds(ruledAt - 1 - (await adventure.head())));
  const { actions } = (await adventure.position()).ledger;
  await play(`anula @${actions - reach}\n${wounds(600)}`);
  const replayed = await reopened(adventure);
  for (const at of [await adventure.head(), 481, 482, 512, 520])
    expect(await replayed.position(at)).toEqual(await adventure.position(at));
  expect((await replayed.state()).characters[0].pv).toBe(5000 - (actions - 1) + 1 - 600);
});

test.each([
  ["format", { code: "newer-format", format: 99 }],
  ["rules", { code: "newer-rules", version: 99 }],
])("a commit with a higher number for its %s is refused by name, even under a snapshot", async (field, trouble) => {
  const { adventure } = await game("> Chove.\n".repeat(62));
  const commits = await adventure.store.read(1, 64);
  const last = { ...commits[63], public: JSON.stringify({ ...JSON.parse(commits[63].public), [field]: 99 }) };
  for (const snapshots of [[], [await latestSnapshot(adventure.store, 64)]]) {
    const store = new MemoryStore();
    await store.append(0, { commits: commits.with(63, last), snapshots });
    await expect(new Adventure(store).state()).rejects.toMatchObject({ trouble });
    await expect(new Adventure(store).play("> Venta.")).rejects.toMatchObject({ trouble });
    expect(await store.head()).toBe(64);
  }
});

test.each([
  ["actions", "audit"],
  ["actions", "summary"],
  ["actions", "statistics"],
  ["order", "state"],
])("a commit that has lost its field `%s` is named as damaged by %s", async (field, method) => {
  const { adventure } = await game(`${woods()}
    combate Iara contra Onça
    iniciativa Onça[3] Iara[2]
    corrige #2 [6]`);
  const commits = await adventure.store.read(1, await adventure.head());
  const holder = commits.findLast((one) => one.public.includes(`"${field}":`));
  const changed = { ...holder, public: holder.public.replace(`"${field}":`, '"lost":') };
  const store = new MemoryStore();
  await store.append(0, { commits: commits.with(holder.n - 1, changed), snapshots: [] });
  const trouble = { code: "damaged", detail: `commit ${holder.n}` };
  await expect(new Adventure(store)[method]()).rejects.toMatchObject({ trouble });
  await expect(new Adventure(store).state({ as: "player" })).rejects.toThrow(TypeError);
});

test("a crowd makes snapshots rarer, keeps its order, and replays as it was played", async () => {
  const crowd = ["Rato", "Sapo", "Lobo"].map((name) => `npc 50x ${name}: F1 H1 R1 A0 PdF0`).join("\n");
  const { adventure, play } = await game(`ficha Iara: F1 H1 R1 A1 PdF0; 5000 PV\n${crowd}`);
  await play(`${"Iara perde 1 PV\n".repeat(400)}Sapo 7 perde 1 PV\naposenta Rato 2\nnpc Onça: F1 H1 R1 A0 PdF0`);
  const snapshot = await latestSnapshot(adventure.store, await adventure.head());
  expect([snapshot.n, await latestSnapshot(adventure.store, 255)]).toEqual([256, undefined]);
  for (const snapshots of [[], [snapshot]])
    expect(await (await reopened(adventure, snapshots)).state()).toEqual(await adventure.state());
  expect(await adventure.verify()).toMatchObject({ ok: true, snapshots: 1 });
});

test("what happens to one of a crowd that was read from a snapshot happens to no other", async () => {
  const { adventure, play } = await game("npc 50x Rato: F1 H1 R1 A0 PdF0\nnpc 50x Sapo: F1 H1 R1 A0 PdF0");
  await play("> Chove.\n".repeat(128 - (await adventure.head())));
  const snapshots = [await latestSnapshot(adventure.store, 128)];
  const restarted = await reopened(adventure, snapshots);
  const line = "Rato 3 fica Indefeso";
  await play(line);
  expect(await restarted.play(line)).toMatchObject({ ok: true });
  for (const source of [restarted, await reopened(adventure, snapshots)])
    expect(await source.state()).toEqual(await adventure.state());
});
