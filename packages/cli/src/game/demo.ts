import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { collect } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";
import { CommandError } from "../errors.ts";
import { readTextFile } from "../input.ts";
import { auditLines } from "../screens/audit.ts";
import { temporaryPath } from "../temporary-path.ts";
import { colours, type Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";
import { playScript } from "./play.ts";
import { withoutIds } from "./state.ts";

async function playExample(terminal: Terminal, adventure: Adventure): Promise<void> {
  const root = dirname(createRequire(import.meta.url).resolve("sumula/package.json"));
  const example = join("examples", terminal.say("feira.txt", "market.txt"));
  const script = readTextFile(terminal, join(root, example));
  if (terminal.json) {
    if (!(await adventure.play(script)).ok) throw new CommandError(example);
    return terminal.printJson({ state: withoutIds(await adventure.state()), audit: await adventure.audit() });
  }
  await playScript(terminal, adventure, script, {});
  const audit = await collect(auditLines(await adventure.audit(), terminal.lang));
  await terminal.print(["", ...audit, ""]);
  const program = terminal.io.env.npm_lifecycle_event === "start" ? "npm start --" : "sumula";
  const next = terminal.say(
    [
      `O roteiro é ${example}.`,
      `Sua mesa no navegador:  ${program} serve mesa.sumula`,
      `Sua mesa no terminal:   ${program} play mesa.sumula`,
    ],
    [
      `The script is ${example}.`,
      `Your table in a browser:   ${program} serve table.sumula`,
      `Your table in a terminal:  ${program} play table.sumula`,
    ],
  );
  await terminal.print(next.map(colours.dim));
}

export const demo = (terminal: Terminal): Promise<void> =>
  withAdventure(temporaryPath("demo.sumula"), (adventure) => playExample(terminal, adventure), { create: true });
