import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { afterAll, expect, vi } from "vitest";
import { runInProcess } from "./in-process.ts";

export const program = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const asTerminal = "data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true;process.stdout.columns=200";

/** Runs the program in English, in a folder of its own that is removed after the test file. */
export function terminal() {
  const cwd = mkdtempSync(join(tmpdir(), "sumula-"));
  const before = process.cwd();
  process.chdir(cwd);
  afterAll(() => {
    process.chdir(before);
    rmSync(cwd, { recursive: true, force: true });
  });
  const env = { PATH: process.env.PATH, LANG: "en_GB.UTF-8", XDG_STATE_HOME: cwd };
  const sumula = (args, input = "", more = {}) => runInProcess(args, input, { ...env, ...more });
  const spawned = (args, input = "", more = {}) =>
    spawnSync(process.execPath, [program, ...args], {
      cwd,
      env: { ...env, ...more },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  return {
    cwd,
    path: (name) => join(cwd, name),
    sumula,
    /** Starts the built program, for what needs a real process: its exit status, its threads or its own files. */
    spawned,
    /** The call must succeed and print nothing on standard error. */
    async json(args, input = "", run = sumula) {
      const { status, stdout, stderr } = await run([...args, "--json"], input);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return JSON.parse(stdout);
    },
    /**
     * Starts the program as if on a terminal. `type` waits until the output after the keys has a text, and returns that
     * output.
     */
    prompt(args) {
      const child = spawn(process.execPath, ["--import", asTerminal, program, ...args], {
        cwd,
        env: { ...env, TERM: "xterm" },
      });
      let shown = "";
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          shown += text;
        });
      }
      const status = new Promise((resolve) => child.on("close", resolve));
      return {
        exit() {
          child.stdin.end();
          return status;
        },
        async type(keys, awaited) {
          if (keys) shown = "";
          child.stdin.write(keys);
          await vi.waitFor(() => expect(stripVTControlCharacters(shown)).toContain(awaited), {
            timeout: 30_000,
            interval: 20,
          });
          return stripVTControlCharacters(shown);
        },
      };
    },
  };
}
