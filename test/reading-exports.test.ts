import { appendFileSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { openAdventure } from "../packages/library/src/index.ts";
import { all, logNames, readingsAs, releasedReadings, temporaryFile } from "./support/corpus.ts";
import { runInProcess } from "./support/in-process.ts";
import { forAll, planOf, plans, randomGame } from "./support/random-game.ts";

const frozen = (name) => readFileSync(new URL(`frozen/${name}`, import.meta.url));
const copies = { gm: frozen("format-1.jsonl").toString(), players: frozen("format-1.players.jsonl").toString() };
const sumula = (args, input) => runInProcess([...args, "--lang", "en"], input);

async function opened(text) {
  const copy = await openAdventure(temporaryFile(text));
  onTestFinished(() => copy.close());
  return copy;
}

const copyOf = async (adventure, as) => opened((await all(adventure.export("jsonl", { as }))).join(""));

/** An export has no snapshot and no unrevealed seed, so it does not verify in the same words. */
function withoutVerification({ data: { verification: _, ...data }, texts }) {
  return { data, texts };
}

async function expectSameReadings(adventure) {
  for (const [copy, as] of [
    ["gm", "gm"],
    ["gm", "players"],
    ["players", "players"],
  ]) {
    const fromCopy = await readingsAs(await copyOf(adventure, copy), as, await adventure.receipt());
    expect(fromCopy.data.verification).toMatchObject({ ok: true, as });
    expect(withoutVerification(fromCopy)).toEqual(withoutVerification(await readingsAs(adventure, as)));
  }
}

describe("an export reads as its adventure does", () => {
  test(
    "in random games",
    () => forAll(4, [plans()], async (plan) => expectSameReadings(await randomGame(plan))),
    60_000,
  );

  test("in a game of several pages, with rulings", async () => {
    await expectSameReadings(await randomGame(planOf(7, 700)));
  }, 60_000);

  const released = logNames.map((name) => ({ name, ...releasedReadings(name).players }));
  const withCopies = released.filter(({ texts }) => "jsonl in pt" in texts);

  test.each(withCopies)("the released players' copy of $name", async ({ data, texts }) => {
    const copy = await opened(texts["jsonl in pt"]);
    const [state, story] = [await copy.state(), await all(copy.story())];
    const read = { state, story, audit: await copy.audit(), statistics: await copy.statistics() };
    for (const [key, value] of Object.entries(JSON.parse(JSON.stringify(read))))
      expect(value, key).toMatchObject(data[key]);
  });

  test.each(["state", "replay", "audit", "stats", "feed"])("in `%s`, by default for its own viewer", async (name) => {
    const adventure = temporaryFile(frozen("format-1.sumula"));
    for (const [as, text] of Object.entries(copies)) {
      const expected = await sumula([name, adventure, "--as", as]);
      expect(expected.status).toBe(0);
      expect(await sumula([name, temporaryFile(text)])).toEqual(expected);
    }
  });
});

test("the players' copy refuses what needs the GM's part", async () => {
  const file = temporaryFile(copies.players);
  for (const name of ["state", "replay", "audit", "stats", "feed", "export"]) {
    const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("is the players' copy") };
    expect(await sumula([name, file, "--as", "gm"]), name).toEqual(refusal);
  }
  expect((await sumula(["export", file])).stdout).toBe(copies.players);
  const copy = await opened(copies.players);
  for (const attempt of [() => copy.preview("rola 1d"), () => copy.options("x"), () => all(copy.commits({ as: "gm" }))])
    await expect(attempt()).rejects.toMatchObject({ trouble: { code: "players-only" } });
});

describe.each(Object.entries(copies))("the export for %s", (_, text) => {
  test("refuses a write, and names import", async () => {
    const file = temporaryFile(text);
    const refusal = { status: 1, stderr: expect.stringMatching(/is an export.*sumula import/s) };
    expect(await sumula(["play", file, "-"], "rola 1d")).toMatchObject(refusal);
    expect(readFileSync(file, "utf8")).toBe(text);
    const copy = await opened(text);
    await expect(copy.play("rola 1d")).rejects.toMatchObject({ trouble: { code: "export-not-writable" } });
  });

  const lines = text.split(/(?<=\n)/);
  const last = lines.length - 1;
  const damaged = (detail) => ({ code: "damaged", detail });
  const edited = (n, from, to) => lines.with(n, lines[n].replace(from, to)).join("");

  test.each([
    ["a changed commit", edited(3, '"time":"2', '"time":"1'), damaged("commit 3")],
    ["a commit with text added", edited(3, /\}\n/, " }\n"), damaged("commit 3")],
    ["a missing commit", lines.toSpliced(3, 1).join(""), damaged("commit 3")],
    ["no last line", lines.slice(0, -1).join(""), damaged(`commit ${last}`)],
    ["half of its last line", text.slice(0, -40), damaged(`commit ${last}`)],
    ["a line too many", text + lines[last], damaged(`commit ${last + 1}`)],
    ["another head", edited(0, /"head":"\w+"/, `"head":"${"0".repeat(64)}"`), damaged("header")],
    ["another adventure", edited(0, '"adventure":"', '"adventure":"x'), damaged("header")],
    ["the other viewer", edited(0, /gm|players/, (as) => (as === "gm" ? "players" : "gm")), damaged("commit 1")],
    ["Windows line endings", text.replaceAll("\n", "\r\n"), { code: "export-resaved" }],
    ["a newer format", edited(0, '"format":1', '"format":99'), { code: "newer-format", format: 99 }],
  ])("is refused with %s", (_, changed, trouble) => expect(opened(changed)).rejects.toMatchObject({ trouble }));

  test("is not read once it has changed on disk", async () => {
    const copy = await opened(text);
    appendFileSync(copy.store.where, "\n");
    await expect(copy.audit()).rejects.toMatchObject({ trouble: { code: "log-replaced" } });
  });
});

test("the GM's export is refused if a private text was emptied", async () => {
  const emptied = copies.gm.replace(/,"private":.*/, ',"private":}');
  await expect(opened(emptied)).rejects.toMatchObject({ trouble: { code: "damaged", detail: "commit 1" } });
});
