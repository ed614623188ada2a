import { type Lang, normaliseName, type TableDie } from "@sumula/domain";
import { explain, type PlayOptions, type Result, type State } from "@sumula/library";
import type { Adventure } from "@sumula/library/adventure";
import { completeLine } from "@sumula/notation";
import type { EntryInfo } from "@sumula/wording";
import { dequal } from "dequal";
import { CommandError, toCommandError } from "../errors.ts";
import { readTextFile } from "../input.ts";
import { refusalMessage } from "../refusals.ts";
import { receiptLine, resultLines } from "../screens/results.ts";
import { stateLines } from "../screens/state.ts";
import { wrapped } from "../screens/wrap.ts";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import { choiceLines } from "./choices.ts";
import { promptCommandIn, promptCommandNames } from "./commands.ts";
import { helpTopics } from "./help.ts";
import { LineReader } from "./line-reader.ts";
import { askAlpha, askDie, askReaction, askScope, askSheets } from "./questions.ts";

function complete(
  line: string,
  state: State | undefined,
  entries: EntryInfo[],
  lang: Lang,
): ReturnType<typeof completeLine> {
  const [names = [], conditions] = [state?.characters, state?.conditions].map((all) => all?.map(({ name }) => name));
  const starting = (typed: string, words: string[]) =>
    words.filter((word) => normaliseName(word).startsWith(normaliseName(typed)));
  const [, word = "", rest = ""] = /^(\S+) (.*)$/.exec(line) ?? [];
  if (["ajuda", "help"].includes(normaliseName(word)))
    return { typed: rest, choices: [...new Set(starting(rest, helpTopics(lang, entries)))] };
  if (["previa", "preview"].includes(normaliseName(word))) return completeLine(rest, names, lang, conditions, entries);
  const { typed, choices } = completeLine(line, names, lang, conditions, entries);
  if (word) return { typed, choices };
  return {
    typed: line,
    choices: [...choices, ...starting(line, [...promptCommandNames(lang), { pt: "sair", en: "quit" }[lang]])],
  };
}

function promptText({ encounter, due }: State): string {
  const [first, ...others] = due ? [due.by ?? ""] : (encounter?.toAct ?? []);
  const who = first ? `${escapeControls(first)}${others.length > 0 ? ` +${others.length}` : ""} ` : "";
  return `${colours.cyan(`${who}›`)} `;
}

export async function prompt(terminal: Terminal, adventure: Adventure): Promise<void> {
  const { say, lang } = terminal;
  let shown: State | undefined;
  let entries: EntryInfo[] = [];
  const input = new LineReader((line) => complete(line, shown, entries, lang));

  async function show(lines: Iterable<string>): Promise<void> {
    await terminal.print([...lines].flatMap(wrapped));
    await terminal.flush();
  }

  async function showTable(): Promise<void> {
    const { game } = await adventure.position();
    await show(["", ...stateLines(await adventure.state(), lang, "brief"), ...choiceLines(game, lang)]);
  }

  /** Sends a command, asking for each physical die that it lacks. Returns undefined if a question is cancelled. */
  async function withDice(send: (dice: TableDie[]) => Promise<Result>): Promise<Result | undefined> {
    const dice: TableDie[] = [];
    for (;;) {
      const result = await send(dice);
      if (result.ok || result.problem.code !== "die-missing" || input.hasMore) return result;
      const die = await askDie(terminal, input, result.problem);
      if (!die) return undefined;
      dice.push(die);
    }
  }

  async function showResult(result: Result | undefined): Promise<void> {
    if (!result) throw new CommandError({ pt: "Cancelado.", en: "Cancelled." });
    if (!result.ok) throw new CommandError(refusalMessage(terminal, result));
    for await (const lines of resultLines(adventure, result.commits, lang)) await show(lines);
    for (const warning of result.warnings) terminal.warn(explain({ ...warning, line: undefined }, lang));
  }

  async function play(line: string, load: PlayOptions["load"] = (path) => readTextFile(terminal, path)): Promise<void> {
    // No question is asked during a paste, because the next pasted line would be taken for its answer.
    const ask = !input.hasMore;
    let result = await withDice((dice) => adventure.play(line, { ask, dice, load }));
    if (ask && result?.ok === false && result.problem.code === "crosses-session") {
      const scope = await askScope(terminal, input, result.problem);
      result = scope && (await withDice((dice) => adventure.play(line, { ask, dice, load, scope })));
    }
    await showResult(result);
    while (ask && result?.ok && result.commits.at(-1)?.events.at(-1)?.type === "RollCalled") {
      const { due } = await adventure.state();
      const reaction = due?.reactions && (await askReaction(terminal, input, due));
      if (!reaction) return;
      const reactions = [{ reaction, blow: due.blow }];
      result = await withDice((dice) => adventure.send({ type: "Answer", reactions, dice, pace: "ask" }));
      await showResult(result);
    }
  }

  async function handleLine(line: string): Promise<void> {
    const command = promptCommandIn(line);
    if (command) return show(await command.show(terminal, adventure, command.rest));
    if (/^(fichas?|pdms?|sheets?|npcs?)$/.test(normaliseName(line))) {
      const sheets = await askSheets(terminal, input);
      if (sheets !== undefined) await play(`${line} pasted.txt`, () => sheets);
    } else if (line.trim()) await play(line);
    if (!input.hasMore) await showTable();
  }

  async function showError(error: unknown): Promise<void> {
    const skipped = input.discard();
    const rest = say(
      `O resto do texto colado (${skipped}) não foi jogado.`,
      `The rest of the paste (${skipped}) was not played.`,
    );
    const message = escapeControls(toCommandError(error, terminal).text[lang]);
    await show([colours.red(`✗ ${message}`), ...(skipped > 0 ? [rest] : [])]);
  }

  const hint = say(
    'Súmula. "ajuda" mostra as linhas, Tab completa, "sair" fecha.',
    'Súmula. "help" shows the lines, Tab completes, "quit" closes.',
  );
  try {
    await show([colours.dim(hint)]);
    const isNew = (await adventure.position()).ledger.actions === 0;
    let line = isNew ? await askAlpha(terminal, input) : "";
    while (line !== undefined && !/^(sair|quit|exit)$/.test(normaliseName(line))) {
      await handleLine(line).catch((error) => showError(error));
      const state = await adventure.state();
      if (!dequal(state.packs, shown?.packs)) entries = await adventure.entries();
      shown = state;
      line = await input.line(promptText(state));
    }
  } finally {
    input.close();
  }
  await show([receiptLine(await adventure.receipt(), lang)]);
}
