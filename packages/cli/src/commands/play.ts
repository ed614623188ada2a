import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { checkScript } from "@sumula/journal";
import { type Adventure, explain, openAdventure, type PlayOptions, type Result } from "@sumula/library";
import { readInput, readTextFile } from "../input.ts";
import { opened } from "../opened.ts";
import { longRun } from "../progress.ts";
import { board } from "../screens/board.ts";
import { previewLines, reportLines } from "../screens/report.ts";
import { Stop, type Terminal } from "../terminal.ts";
import { withoutIds } from "./state.ts";

interface Flags {
  dryRun?: boolean;
  id?: string;
  expect?: number;
}

type Refused = Omit<Extract<Result, { ok: false }>, "ok">;

export function refusalOf(terminal: Terminal, { problem, spent }: Refused): string {
  const note = {
    pt: " Os dados já rolados ficam em registro como gastos.",
    en: " The dice already drawn go on record as spent.",
  };
  return explain(problem, terminal.lang) + (spent ? terminal.say(note) : "");
}

export function stopAt(terminal: Terminal, script: string, { problem, line, spent }: Refused): Stop {
  const text = line && script.split("\n", line).at(-1)?.trim();
  const place = text
    ? `${terminal.say({ pt: "Linha", en: "Line" })} ${line} (${text.length > 60 ? `${text.slice(0, 60)}…` : text}): `
    : "";
  return new Stop(place + refusalOf(terminal, { problem, spent }), { facts: { problem, line } });
}

/** Plays a script, all or nothing, and tells what came of it. */
export async function playScript(
  terminal: Terminal,
  adventure: Adventure,
  script: string,
  options: PlayOptions,
): Promise<void> {
  const result = await longRun(terminal, (progress) => adventure.play(script, { ...options, progress }));
  if (!result.ok) throw stopAt(terminal, script, result);
  for (const warning of result.warnings) terminal.warn(explain(warning, terminal.lang));
  const commit = result.commits.at(-1)?.n ?? (await adventure.head());
  const state = await adventure.state({ at: commit });
  if (terminal.json) {
    const { commits, repeated = false } = result;
    return terminal.printJson({
      ok: true,
      commit,
      stored: repeated ? 0 : commits.length,
      repeated,
      state: withoutIds(state),
    });
  }
  if (result.repeated)
    terminal.warn(
      terminal.say({
        pt: "Este id já foi jogado. Eis o que houve:",
        en: "This id was already played. This is what happened:",
      }),
    );
  for await (const lines of reportLines(adventure, result.commits, terminal.lang)) await terminal.print(lines);
  await terminal.print(["", ...board(state, terminal.lang, "brief")]);
}

async function dryRun(terminal: Terminal, adventure: Adventure, script: string, options: PlayOptions): Promise<void> {
  const preview = await longRun(terminal, (progress) => adventure.preview(script, { ...options, progress }));
  if (!preview.ok) throw stopAt(terminal, script, preview);
  for (const warning of preview.warnings) terminal.warn(explain(warning, terminal.lang));
  const { state, changes, missing = null } = preview;
  if (terminal.json) return terminal.printJson({ ok: true, dryRun: true, changes, missing, state: withoutIds(state) });
  await terminal.print(previewLines(preview, await adventure.state(), terminal.lang));
}

export async function play(terminal: Terminal, file: string, path: string | undefined, flags: Flags): Promise<void> {
  if (path === undefined && process.stdin.isTTY && !flags.dryRun) {
    const { prompt } = await import("../prompt/prompt.ts");
    return opened(file, (adventure) => prompt(terminal, adventure), { create: true });
  }
  const script = await readInput(terminal, path ?? "-");
  const folder = path && path !== "-" ? dirname(path) : ".";
  const load = (named: string) => readTextFile(terminal, resolve(folder, named));
  const options = { load, id: flags.id, expected: flags.expect };
  const isNew = !file.includes("://") && !existsSync(file);
  if (flags.dryRun) {
    return isNew
      ? dryRun(terminal, await openAdventure(), script, options)
      : opened(file, (adventure) => dryRun(terminal, adventure, script, options));
  }
  const slip = isNew ? await longRun(terminal, (progress) => checkScript(script, [], load, progress)) : undefined;
  if (slip) throw stopAt(terminal, script, slip);
  await opened(file, (adventure) => playScript(terminal, adventure, script, options), { create: true });
}
