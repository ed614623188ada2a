import { execFile } from "node:child_process";
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openAdventure } from "../packages/library/src/index.ts";
import { serve } from "../packages/server/src/index.ts";
import { duel } from "./support/cast.ts";
import { game } from "./support/game.ts";
import { blocksOf, langOf, textOf } from "./support/manual-pages.ts";
import { terminal } from "./support/terminal.ts";

const { sumula, spawned, json, path, cwd } = terminal();
const run = promisify(execFile);
cpSync(new URL("../examples", import.meta.url), path("examples"), { recursive: true });

/** Runs `sumula …` or `echo WORD | sumula …`, which must succeed, and gives the lines that it prints. */
async function typed(command, lang) {
  const [, input, call] = /^(?:echo (\S+) \| )?sumula (.+)/.exec(command);
  const args = [...call.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const { status, stdout } = await (args[0] === "simulate" ? spawned : sumula)([...args, "--lang", lang], input);
  expect({ command, status }).toEqual({ command, status: 0 });
  return stdout.split("\n");
}

// In a `console` block, "$ " starts a command, and what follows is part of what it prints. `cat` makes its file.
test.each(["odds.md", "log.md", "pt/terminal.md", "pt/conferir.md"])(
  "the commands in docs/%s print what it shows",
  async (page) => {
    for (const call of blocksOf(page, "console").join("").split(/^\$ /m).slice(1)) {
      const [command, ...shown] = call.trimEnd().split("\n");
      if (command.startsWith("cat ")) writeFileSync(path(command.slice(4)), shown.join("\n"));
      else
        expect(await typed(command, langOf(page))).toEqual(
          expect.arrayContaining(shown.filter((line) => line !== "…")),
        );
    }
  },
);

test("the table of commands in docs/pt/terminal.md runs", async () => {
  onTestFinished(() => rmSync(path("mesa.sumula")));
  cpSync(path("examples/feira.txt"), path("roteiro.txt"));
  writeFileSync(path("fichas.txt"), blocksOf("pt/fichas.md", "")[0]);
  const commands = textOf("pt/terminal.md").match(/(?<=^\| `)sumula [^`]+/gm);
  for (const command of commands) await typed(command, "pt");
});

test.each(["sheets.md", "pt/fichas.md"])("the sheets in docs/%s are read", async (page) => {
  for (const block of blocksOf(page, "")) {
    const read = block.startsWith("ficha ")
      ? (await json(["play", `sheets-${langOf(page)}.sumula`, "-"], block)).state.characters
      : await json(["sheet", "-"], block);
    expect(read[0]).toMatchObject({ name: expect.any(String), pv: expect.any(Number) });
  }
});

test.each(["packs.md", "pt/pacotes.md"])("the packs in docs/%s do what it says", async (page) => {
  const table = await game();
  for (const source of blocksOf(page, "yaml"))
    expect(await table.adventure.send({ type: "InstallPack", source })).toMatchObject({ ok: true });
  await table.play(`pdm 3x Jacaré\n${duel({ iara: "Arena, Arcano" })}\nIara ativa Arena`);
  await table.play("Iara conjura Lama Viva 4 PM em Urso fa[5 5] fd[1] teste[6]");
  const { H } = (await table.character("Iara")).stats;
  expect((await table.roll(-3)).total).toBe(H + 3 + 5 + 5);
  expect((await table.character("Urso")).effects).toMatchObject([{ id: "Atolado" }]);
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
