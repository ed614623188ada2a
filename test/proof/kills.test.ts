import { spawn } from "node:child_process";
import { existsSync, watch } from "node:fs";
import { expect, test } from "vitest";
import { openAdventure } from "../../packages/library/src/index.ts";
import { chance } from "../support/random-game.ts";
import { cli, finished, scratch, sumula } from "./records.ts";

const kills = import.meta.env.MODE === "kills" ? 200 : 6;
const linesEach = 12;
const path = scratch();
const luck = chance(4);

function pause(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Plays a script with a ruling in it. Starting takes far longer than writing, so the kill is timed from the first write. */
async function playAndKill(file, mark) {
  const script = `${`> ${mark}\nrola 2d\n`.repeat(linesEach)}desfaz`;
  const child = spawn(process.execPath, [cli, "play", file, "-", "--json"]);
  const wait = luck.int(0, 1000) / luck.pick([300, 100, 30, 10]);
  let isArmed = true;
  const watcher = watch(path(), () => {
    if (!isArmed || !existsSync(`${file}-journal`)) return;
    isArmed = false;
    pause(wait);
    child.kill("SIGKILL");
  });
  const { status, out, err } = await finished(child, script).finally(() => watcher.close());
  expect(err).toBe("");
  return { killed: status === null, acknowledged: out.includes('"ok":true'), midWrite: existsSync(`${file}-journal`) };
}

async function linesOf(file) {
  const adventure = await openAdventure(file);
  const counts = new Map();
  for await (const { command } of adventure.commits()) {
    if (command?.type === "Narrate") counts.set(command.text, (counts.get(command.text) ?? 0) + 1);
  }
  await adventure.close();
  return counts;
}

test(`${kills} kills lose nothing that was acknowledged, and leave no half script`, {
  timeout: 1_200_000,
}, async () => {
  const file = path("kills.sumula");
  const runs = [];
  while (runs.filter(({ killed }) => killed).length < kills) {
    expect(runs.length, "too few kills came in time").toBeLessThan(kills * 20);
    const mark = `run ${runs.length}`;
    const run = await playAndKill(file, mark);
    runs.push({ mark, ...run });
    // A reader puts the file right, so that the next journal to appear is the next writer's own.
    if (run.midWrite) await sumula(["state", file]);
  }
  expect((await sumula(["play", file, "-"], "rola 1d")).status).toBe(0);
  const counts = await linesOf(file);
  for (const { mark, acknowledged } of runs) {
    expect(acknowledged ? [linesEach] : [undefined, linesEach], mark).toContain(counts.get(mark));
  }
  expect(JSON.parse((await sumula(["verify", file, "--json"])).out)).toMatchObject({ ok: true });
  const killed = runs.filter((run) => run.killed);
  const [midWrite, stored] = [killed.filter((run) => run.midWrite), killed.filter(({ mark }) => counts.has(mark))];
  console.info(
    `${killed.length} kills: ${midWrite.length} left a rollback journal, ${stored.length} came after the commit.`,
  );
});
