import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openAdventure } from "../packages/library/src/index.ts";
import { serve } from "../packages/server/src/index.ts";
import { terminal } from "./support/terminal.ts";

const { sumula, spawned, json, path, cwd } = terminal();
const run = promisify(execFile);

function blocksOf(page, language) {
  const text = readFileSync(new URL(`../docs/${page}`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n([\s\S]*?)^```/gm)].flatMap(([, marked, code]) =>
    marked === language ? [code] : [],
  );
  expect(blocks).not.toEqual([]);
  return blocks;
}

test("the commands in docs/odds.md print what it shows", async () => {
  for (const call of blocksOf("odds.md", "console").join("").split(/^\$ /m).slice(1)) {
    const [typed, ...shown] = call.trimEnd().split("\n");
    const [program, ...args] = [...typed.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
    const start = args[0] === "simulate" ? spawned : sumula;
    if (program === "cat") writeFileSync(path(args[0]), shown.join("\n"));
    else
      expect((await start(args)).stdout.split("\n")).toEqual(
        expect.arrayContaining(shown.filter((line) => line !== "…")),
      );
  }
});

test("the sheets in docs/sheets.md are read", async () => {
  for (const block of blocksOf("sheets.md", "")) {
    const read = block.startsWith("ficha ")
      ? (await json(["play", "sheets.sumula", "-"], block)).state.characters
      : await json(["sheet", "-"], block);
    expect(read[0]).toMatchObject({ name: expect.any(String), pv: expect.any(Number) });
  }
});

test("the requests in docs/api.md play an attack", async () => {
  const adventure = await openAdventure();
  const server = await serve(adventure, { port: 0 });
  onTestFinished(() => server.close());
  const { origin, hash } = new URL(server.gm.urls[0]);
  const requests = blocksOf("api.md", "sh")[0].replace("http://127.0.0.1:3030", origin).replace("api events -N", "");
  await run("bash", ["-ec", requests], { env: { PATH: process.env.PATH, TOKEN: hash.slice(1) } });
  expect((await adventure.state()).encounter.toAct).toEqual(["Urso"]);
});

test("the program in docs/api.md serves a table", async () => {
  mkdirSync(path("node_modules"));
  symlinkSync(fileURLToPath(new URL("..", import.meta.url)), path("node_modules/sumula"), "junction");
  writeFileSync(path("host.mjs"), blocksOf("api.md", "js").at(-1).replace("3030", "0"));
  const { stdout } = await run(process.execPath, ["host.mjs"], { cwd });
  expect(stdout).toMatch(/^http:\S+#\S+ http:\S+#\S+\n$/);
  expect((await json(["replay", "mesa.sumula"])).story).toMatchObject([{ text: ["A noite cai."] }]);
});
