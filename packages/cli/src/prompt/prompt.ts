import { type Lang, normaliseName, type TableDie } from "@sumula/domain";
import { explain, type PlayOptions, type Result, type State } from "@sumula/library";
import type { Adventure } from "@sumula/library/adventure";
import { completeLine } from "@sumula/notation";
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
import { askDie, askReaction, askSheets } from "./questions.ts";

function complete(line: string, names: string[], lang: Lang): ReturnType<typeof completeLine> {
  const starting = (typed: string, words: string[]) =>
    words.filter((word) => normaliseName(word).startsWith(normaliseName(typed)));
  const [, word = "", rest = ""] = /^(\S+) (.*)$/.exec(line) ?? [];
  if (["ajuda", "help"].includes(normaliseName(word)))
    return { typed: rest, choices: [...new Set(starting(rest, helpTopics(lang)))] };
  if (["previa", "preview"].includes(normaliseName(word))) return completeLine(rest, names, lang);
  const { typed, choices } = completeLine(line, names, lang);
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

class PromptSession {
  readonly #terminal: Terminal;
  readonly #adventure: Adventure;
  readonly #input: LineReader;
  #names: string[] = [];

  constructor(terminal: Terminal, adventure: Adventure) {
    this.#terminal = terminal;
    this.#adventure = adventure;
    this.#input = new LineReader((line) => complete(line, this.#names, terminal.lang));
  }

  async #show(lines: Iterable<string>): Promise<void> {
    await this.#terminal.print([...lines].flatMap(wrapped));
    await this.#terminal.flush();
  }

  async #showTable(): Promise<void> {
    const { lang } = this.#terminal;
    const { game } = await this.#adventure.position();
    await this.#show(["", ...stateLines(await this.#adventure.state(), lang, "brief"), ...choiceLines(game, lang)]);
  }

  /** Sends a command, asking for each physical die that it lacks. Returns undefined if a question is cancelled. */
  async #withDice(send: (dice: TableDie[]) => Promise<Result>): Promise<Result | undefined> {
    const dice: TableDie[] = [];
    for (;;) {
      const result = await send(dice);
      if (result.ok || result.problem.code !== "die-missing" || this.#input.hasMore) return result;
      const die = await askDie(this.#terminal, this.#input, result.problem);
      if (!die) return undefined;
      dice.push(die);
    }
  }

  async #showResult(result: Result | undefined): Promise<void> {
    const terminal = this.#terminal;
    if (!result) throw new CommandError({ pt: "Cancelado.", en: "Cancelled." });
    if (!result.ok) throw new CommandError(refusalMessage(terminal, result));
    for await (const lines of resultLines(this.#adventure, result.commits, terminal.lang)) await this.#show(lines);
    for (const warning of result.warnings) terminal.warn(explain({ ...warning, line: undefined }, terminal.lang));
  }

  async #play(line: string, load: PlayOptions["load"] = (path) => readTextFile(this.#terminal, path)): Promise<void> {
    // No question is asked during a paste, because the next pasted line would be taken for its answer.
    const ask = !this.#input.hasMore;
    let result = await this.#withDice((dice) => this.#adventure.play(line, { ask, dice, load }));
    await this.#showResult(result);
    while (ask && result?.ok && result.commits.at(-1)?.events.at(-1)?.type === "RollCalled") {
      const { due } = await this.#adventure.state();
      const reaction = due?.reactions && (await askReaction(this.#terminal, this.#input, due));
      if (!reaction) return;
      const reactions = [{ reaction, blow: due.blow }];
      result = await this.#withDice((dice) => this.#adventure.send({ type: "Answer", reactions, dice, pace: "ask" }));
      await this.#showResult(result);
    }
  }

  async #handleLine(line: string): Promise<void> {
    const command = promptCommandIn(line);
    if (command) return this.#show(await command.show(this.#terminal, this.#adventure, command.rest));
    if (/^(fichas?|pdms?|sheets?|npcs?)$/.test(normaliseName(line))) {
      const sheets = await askSheets(this.#terminal, this.#input);
      if (sheets !== undefined) await this.#play(`${line} pasted.txt`, () => sheets);
    } else if (line.trim()) await this.#play(line);
    if (!this.#input.hasMore) await this.#showTable();
  }

  async run(): Promise<void> {
    const terminal = this.#terminal;
    const hint = this.#terminal.say(
      'Súmula. "ajuda" mostra as linhas, Tab completa, "sair" fecha.',
      'Súmula. "help" shows the lines, Tab completes, "quit" closes.',
    );
    try {
      await this.#show([colours.dim(hint)]);
      await this.#showTable();
      for (;;) {
        const state = await this.#adventure.state();
        this.#names = state.characters.map(({ name }) => name);
        const line = await this.#input.line(promptText(state));
        if (line === undefined || /^(sair|quit|exit)$/.test(normaliseName(line))) break;
        await this.#handleLine(line).catch((error) => this.#showError(error));
      }
    } finally {
      this.#input.close();
    }
    await this.#show([receiptLine(await this.#adventure.receipt(), terminal.lang)]);
  }

  async #showError(error: unknown): Promise<void> {
    const skipped = this.#input.discard();
    const { say, lang } = this.#terminal;
    const rest = say(
      `O resto do texto colado (${skipped}) não foi jogado.`,
      `The rest of the paste (${skipped}) was not played.`,
    );
    const message = escapeControls(toCommandError(error, this.#terminal).text[lang]);
    await this.#show([colours.red(`✗ ${message}`), ...(skipped > 0 ? [rest] : [])]);
  }
}

export const prompt = (terminal: Terminal, adventure: Adventure): Promise<void> =>
  new PromptSession(terminal, adventure).run();
