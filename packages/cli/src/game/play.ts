import { existsSync } from "node:fs";
import { checkScript } from "@sumula/journal";
import { type Adventure, openAdventure, type PlayOptions } from "@sumula/library";
import { viewOf } from "@sumula/library/adventure";
import { loaderFor, readInput } from "../input.ts";
import { withProgress } from "../progress.ts";
import { printWarnings, scriptError } from "../refusals.ts";
import { previewLines, resultLines } from "../screens/results.ts";
import { stateLines } from "../screens/state.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";
import { withoutIds } from "./state.ts";

interface Flags {
  dryRun?: boolean;
  id?: string;
  expect?: number;
}

/** Stores the whole script or none of it, and prints what happened. */
export async function playScript(
  terminal: Terminal,
  adventure: Adventure,
  script: string,
  options: PlayOptions,
): Promise<void> {
  const result = await withProgress(terminal, (progress) => adventure.play(script, { ...options, progress }));
  if (!result.ok) throw scriptError(terminal, script, result);
  printWarnings(terminal, result.warnings);
  const commit = result.commits.at(-1)?.n ?? (await adventure.head());
  const state = viewOf(await adventure.moment(commit), "gm");
  if (terminal.json) {
    const { commits, repeated = false } = result;
    const stored = repeated ? 0 : commits.length;
    return terminal.printJson({ ok: true, commit, stored, repeated, state: withoutIds(state) });
  }
  if (result.repeated)
    terminal.warn(
      terminal.say("Este id já foi jogado. Eis o que houve:", "This id was already played. This is what happened:"),
    );
  for await (const lines of resultLines(adventure, result.commits, terminal.lang)) await terminal.print(lines);
  await terminal.print(["", ...stateLines(state, terminal.lang, "brief")]);
}

async function dryRun(terminal: Terminal, adventure: Adventure, script: string, options: PlayOptions): Promise<void> {
  const preview = await withProgress(terminal, (progress) => adventure.preview(script, { ...options, progress }));
  if (!preview.ok) throw scriptError(terminal, script, preview);
  printWarnings(terminal, preview.warnings);
  const { state, changes, missing = null } = preview;
  if (terminal.json) return terminal.printJson({ ok: true, dryRun: true, changes, missing, state: withoutIds(state) });
  await terminal.print(previewLines(preview, await adventure.state(), terminal.lang));
}

export async function play(terminal: Terminal, file: string, path: string | undefined, flags: Flags): Promise<void> {
  if (path === undefined && terminal.io.stdin.isTTY && !flags.dryRun) {
    const { prompt } = await import("../prompt/prompt.ts");
    return withAdventure(file, (adventure) => prompt(terminal, adventure), { create: true });
  }
  const script = await readInput(terminal, path ?? "-");
  const load = loaderFor(terminal, path ?? "-");
  const options = { load, id: flags.id, expected: flags.expect };
  const isNew = !file.includes("://") && !existsSync(file);
  if (flags.dryRun) {
    return isNew
      ? dryRun(terminal, await openAdventure(), script, options)
      : withAdventure(file, (adventure) => dryRun(terminal, adventure, script, options));
  }
  const refusal = isNew && (await withProgress(terminal, (progress) => checkScript(script, [], load, progress)));
  if (refusal) throw scriptError(terminal, script, refusal);
  await withAdventure(file, (adventure) => playScript(terminal, adventure, script, options), { create: true });
}
