import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { openAdventure } from "@sumula/library";
import Database from "libsql";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";

// These run what is built, as a program that has installed the package would.
const root = fileURLToPath(new URL("..", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "sumula-library-"));
mkdirSync(join(cwd, "node_modules"));
symlinkSync(root, join(cwd, "node_modules/sumula"), "junction");
afterAll(() => rmSync(cwd, { recursive: true }));

const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });
const soon = (check) => vi.waitFor(check, 30_000);

function running(...args) {
  const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const lines = [];
  createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
  const closed = once(child, "close");
  const stop = async (signal = "SIGKILL") => {
    child.kill(signal);
    return (await closed)[0];
  };
  onTestFinished(() => stop());
  return { lines, stop };
}

async function brawl(file) {
  const adventure = await openAdventure(join(cwd, file), { create: true });
  onTestFinished(() => adventure.close());
  const play = async (lines) => expect(await adventure.play(lines)).toMatchObject({ ok: true });
  await play(`sheet Iara: F3 H2 R99 A0 PdF0
    npc Jagunço: F4 H0 R99 A1 PdF0
    fight Iara vs Jagunço
    initiative Iara[6] Jagunço[1]`);
  return { adventure, play };
}

const round = "Iara attacks Jagunço fa[2] fd[3]\nJagunço attacks Iara fa[1] fd[1]\n";

test("the manual's program prints what its comments say", () => {
  const page = readFileSync(join(root, "docs/library.md"), "utf8");
  const program = [...page.matchAll(/```js\n([\s\S]*?)```/g)].map(([, code]) => code).join("\n");
  writeFileSync(join(cwd, "manual.mjs"), program);
  const promised = [...program.matchAll(/\/\/ (.*)/g)].map(([, line]) => line);
  expect(promised.length).toBeGreaterThan(5);
  expect(node("manual.mjs").trimEnd().split("\n")).toEqual(promised);
});

test("a strict TypeScript program sees exact types and no internals", () => {
  writeFileSync(
    join(cwd, "bot.mts"),
    `import { type Adventure, type FeedMessage, type Projection, openAdventure } from "sumula";
    const adventure: Adventure = await openAdventure();
    const hurt: Projection<number> = { initial: 0, fold: (sum, event) => sum + (event.type === "BlowResolved" ? (event.damage ?? 0) : 0) };
    export const total: number = (await adventure.project(hurt)).value;
    export const back = (message: FeedMessage): number => (message.kind === "rewind" ? message.to : 0);
    export const hidden: Extract<keyof Adventure, "store" | "log" | "position">[] extends never[] ? true : false = true;
    // @ts-expect-error
    await adventure.send({ type: "Attack" });
    // @ts-expect-error
    (await adventure.state()).characters[0]?.hitPoints;
    // @ts-expect-error
    new (await import("sumula")).Adventure();`,
  );
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    types: [],
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["bot.mts"] }));
  const { status, stdout } = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc")], {
    cwd,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the leaderboard follows a ruling", async () => {
  const { play } = await brawl("board.sumula");
  const board = () => node(join(root, "examples/leaderboard.mjs"), "board.sumula");
  await play(round);
  expect(board()).toBe("3\tIara\n2\tJagunço\n");
  await play("correct #5 [5]");
  expect(board()).toBe("6\tJagunço\n3\tIara\n");
});

test("the SQL consumer, killed again and again, ends with the blows that stand", async () => {
  const { adventure, play } = await brawl("table.sumula");
  const consumer = () => running(join(root, "examples/blows-table.mjs"), "table.sumula", "blows.db");
  await play(`${round.repeat(40)}correct #9 [5]`);
  for (const ruling of ["undo\nundo", "correct #100 [5]", "correct #150 [2]"]) {
    const { lines, stop } = consumer();
    await soon(() => expect(lines.length).toBeGreaterThan(0));
    await stop();
    await play(ruling);
  }
  const { lines } = consumer();
  await play(round);
  const head = await adventure.head();
  await soon(() => expect(lines.at(-1)).toBe(String(head)));
  expect(Number(lines[0])).toBeGreaterThan(3);

  const { value: blows } = await adventure.project({
    initial: [],
    fold: (rows, { type, attacker, damage }, { names }) =>
      type === "BlowResolved" ? [...rows, [names[attacker], damage ?? 0]] : rows,
  });
  const sql = new Database(join(cwd, "blows.db"));
  expect(blows).toHaveLength(80);
  expect(sql.prepare("SELECT attacker, damage FROM blows ORDER BY rowid").raw().all()).toEqual(blows);
  sql.close();
});

test("sumula feed --follow sees another process's writes, and stops cleanly", async () => {
  const { adventure, play } = await brawl("feed.sumula");
  const head = await adventure.head();
  const args = [join(root, "dist/cli.js"), "feed", "feed.sumula", "--as", "players", "--lang", "pt"];
  const { lines, stop } = running(...args, "--after", String(head - 1), "--follow");
  await soon(() => expect(lines).toHaveLength(1));
  await play("> Troveja.\nundo");
  await soon(() => expect(lines).toHaveLength(3));
  expect(await stop("SIGTERM")).toBe(0);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { cursor: head, kind: "action" },
    { cursor: head + 1, kind: "action", text: [expect.stringContaining("Troveja.")] },
    { cursor: head + 2, kind: "rewind", to: head },
  ]);
  expect(
    node(...args)
      .trimEnd()
      .split("\n")
      .slice(-3),
  ).toEqual(lines);
});
