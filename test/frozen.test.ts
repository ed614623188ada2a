import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Event } from "../packages/domain/src/index.ts";
import { terminal } from "./support/terminal.ts";

// These files were written by the release that froze format 1. Never write them again: mend the program.
const frozen = (name) => fileURLToPath(new URL(`frozen/format-1.${name}`, import.meta.url));
const { receipt, state, rolls } = JSON.parse(readFileSync(frozen("json"), "utf8"));
const characters = state.characters.map(({ id: _, ...character }) => character);

const { sumula, json, path } = terminal();

const ways = {
  file: (name) => copyFileSync(frozen("sumula"), path(name)),
  export: (name) => json(["import", frozen("jsonl"), name]),
};

test.each(Object.keys(ways))("format 1 opens from its %s, the same on every path, and play goes on", async (way) => {
  const file = `${way}.sumula`;
  await ways[way](file);
  expect(await json(["state", file])).toMatchObject({ ...state, characters });
  expect((await json(["audit", file])).rolls).toMatchObject(rolls);
  expect(await json(["verify", file, "--receipt", receipt])).toMatchObject({ ok: true, receipt });
  for (const [as, name] of [
    ["gm", "jsonl"],
    ["players", "players.jsonl"],
  ]) {
    expect((await sumula(["export", file, "--format", "jsonl", "--as", as])).stdout).toBe(
      readFileSync(frozen(name), "utf8"),
    );
  }
  const feed = (await sumula(["feed", file])).stdout.trim().split("\n").map(JSON.parse);
  const fed = new Map(
    feed.flatMap(({ events }) => events).map(({ roll, type, total }) => [type === "RollMade" && roll, total]),
  );
  const standing = rolls.filter(({ status }) => status === "standing");
  expect(standing.map(({ number }) => fed.get(number))).toEqual(standing.map(({ total }) => total));

  expect(state.held).toBeGreaterThan(0);
  expect((await json(["play", file, "-"], "descarta\ndados digitais\nrola 1d\nrevela\nrevela escudo")).state.held).toBe(
    0,
  );
  expect((await json(["verify", file, "--receipt", receipt])).ok).toBe(true);
});

test.each(["jsonl", "players.jsonl"])("its %s export verifies against the receipt", async (name) => {
  expect((await json(["verify", frozen(name), "--receipt", receipt])).ok).toBe(true);
});

test("it holds every type of event of its release, and the players' export none of its secrets", () => {
  const [whole, seen] = ["jsonl", "players.jsonl"].map((name) =>
    readFileSync(frozen(name), "utf8").replaceAll("\\", ""),
  );
  const types = Event.options.flatMap(({ options }) => options.map(({ shape }) => shape.type.value));
  const released = readFileSync(new URL("frozen/types-1/index.d.ts", import.meta.url), "utf8");
  expect(types.filter((type) => released.includes(`"${type}"`) && !whole.includes(`"type":"${type}"`))).toEqual([]);
  expect([whole, seen].map((text) => text.includes("Oculto"))).toEqual([true, false]);
});
