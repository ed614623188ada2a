import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { Event } from "../packages/domain/src/index.ts";
import { openAdventure } from "../packages/library/src/index.ts";
import { frozen, releasedVersions, typesIn } from "./support/corpus.ts";
import { terminal } from "./support/terminal.ts";

// The release that froze a format wrote its files. Never write them again: mend the program.

const { sumula, json, path } = terminal();

describe.each(releasedVersions)("format %i", (format) => {
  const fileOf = (ending) => fileURLToPath(frozen(`format-${format}.${ending}`));
  const textOf = (ending) => readFileSync(fileOf(ending), "utf8");
  const { receipt, state, rolls } = JSON.parse(textOf("json"));
  const characters = state.characters.map(({ id: _, ...character }) => character);

  const ways = {
    file: (name) => copyFileSync(fileOf("sumula"), path(name)),
    export: (name) => json(["import", fileOf("jsonl"), name]),
  };

  test.each(Object.keys(ways))("opens from its %s, the same on every path, and play goes on", async (way) => {
    const file = `${way}-${format}.sumula`;
    await ways[way](file);
    expect(await json(["state", file])).toMatchObject({ ...state, characters });
    expect((await json(["audit", file])).rolls).toMatchObject(rolls);
    expect(await json(["verify", file, "--receipt", receipt])).toMatchObject({ ok: true, receipt });
    for (const [as, ending] of [
      ["gm", "jsonl"],
      ["players", "players.jsonl"],
    ]) {
      expect((await sumula(["export", file, "--format", "jsonl", "--as", as])).stdout).toBe(textOf(ending));
    }
    const feed = (await sumula(["feed", file])).stdout.trim().split("\n").map(JSON.parse);
    const fed = new Map(
      feed.flatMap(({ events }) => events).map(({ roll, type, total }) => [type === "RollMade" && roll, total]),
    );
    const standing = rolls.filter(({ status }) => status === "standing");
    expect(standing.map(({ number }) => fed.get(number))).toEqual(standing.map(({ total }) => total));

    expect(state.held).toBeGreaterThan(0);
    const played = await json(["play", file, "-"], "descarta\ndados digitais\nrola 1d\nrevela\nrevela escudo");
    expect(played.state.held).toBe(0);
    expect((await json(["verify", file, "--receipt", receipt])).ok).toBe(true);
  });

  test.each(["jsonl", "players.jsonl"])("its %s export verifies against the receipt", async (ending) => {
    expect((await json(["verify", fileOf(ending), "--receipt", receipt])).ok).toBe(true);
  });

  test("it holds every type of event that its release added, and the players' export none of its secrets", () => {
    const [whole, seen] = ["jsonl", "players.jsonl"].map((ending) => textOf(ending).replaceAll("\\", ""));
    const older = format > 1 ? typesIn(format - 1, Event) : [];
    const added = typesIn(format, Event).filter((type) => !older.includes(type));
    expect(added).not.toEqual([]);
    expect(added.filter((type) => !whole.includes(`"type":"${type}"`))).toEqual([]);
    expect([whole, seen].map((text) => text.includes("Oculto"))).toEqual([true, false]);
  });
});

test("the file of format 2 has packed replays, an index, snapshots and a saved value", async () => {
  copyFileSync(frozen("format-2.sumula"), path("tables.sumula"));
  const database = new Database(path("tables.sumula"));
  const isEmpty = (table) => database.prepare(`SELECT 1 FROM ${table}`).all().length === 0;
  expect(["replays", "log_index", "snapshots"].filter(isEmpty)).toEqual([]);
  database.close();
  const adventure = await openAdventure(path("tables.sumula"));
  expect(await adventure.saved("cursor")).toEqual({ after: 12 });
  await adventure.close();
});
