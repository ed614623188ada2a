import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { afterAll, expect, vi } from "vitest";

export const program = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const asTerminal = "data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true;process.stdout.columns=200";

/** The built program, run in English in a folder of its own that is removed after the test file. */
export function terminal() {
  const cwd = mkdtempSync(join(tmpdir(), "sumula-"));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, LANG: "en_GB.UTF-8", XDG_STATE_HOME: cwd };
  const sumula = (args, input = "", more = {}) =>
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
    /** A call that must succeed in silence. */
    json(args, input = "") {
      const { status, stdout, stderr } = sumula([...args, "--json"], input);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return JSON.parse(stdout);
    },
    /** The program as if on a terminal. `type` waits until what follows the keys shows a text, and returns all of that. */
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
