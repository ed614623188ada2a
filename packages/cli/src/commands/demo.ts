import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readTextFile } from "../input.ts";
import { opened } from "../opened.ts";
import { auditLines } from "../screens/audit.ts";
import { colours, Stop, type Terminal } from "../terminal.ts";
import { playScript } from "./play.ts";
import { withoutIds } from "./state.ts";

export async function demo(terminal: Terminal): Promise<void> {
  const root = dirname(createRequire(import.meta.url).resolve("sumula/package.json"));
  const example = join("examples", terminal.say({ pt: "feira.txt", en: "market.txt" }));
  const script = readTextFile(terminal, join(root, example));
  const folder = await mkdtemp(join(tmpdir(), "sumula-"));
  try {
    await opened(
      join(folder, "demo.sumula"),
      async (adventure) => {
        if (terminal.json) {
          if (!(await adventure.play(script)).ok) throw new Stop(example);
          return terminal.printJson({ state: withoutIds(await adventure.state()), audit: await adventure.audit() });
        }
        await playScript(terminal, adventure, script, {});
        await terminal.print(["", ...auditLines(await adventure.audit(), terminal.lang), ""]);
        const program = process.env.npm_lifecycle_event === "start" ? "npm start --" : "sumula";
        const next = terminal.say({
          pt: [
            `O roteiro é ${example}.`,
            `Sua mesa no navegador:  ${program} serve mesa.sumula`,
            `Sua mesa no terminal:   ${program} play mesa.sumula`,
          ],
          en: [
            `The script is ${example}.`,
            `Your table in a browser:   ${program} serve table.sumula`,
            `Your table in a terminal:  ${program} play table.sumula`,
          ],
        });
        await terminal.print(next.map(colours.dim));
      },
      { create: true },
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
