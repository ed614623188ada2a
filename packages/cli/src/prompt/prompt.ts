import { type Lang, normaliseName, type TableDie } from "@sumula/domain";
import { explain, type PlayOptions, type Result, type State } from "@sumula/library";
import type { Adventure } from "@sumula/library/adventure";
import { completeLine } from "@sumula/notation";
import { refusalOf } from "../commands/play.ts";
import { readTextFile } from "../input.ts";
import { board } from "../screens/board.ts";
import { receiptLine, reportLines } from "../screens/report.ts";
import { wrapped } from "../screens/wrap.ts";
import { colours, harmless, Stop, type Terminal } from "../terminal.ts";
import { stopFor } from "../trouble.ts";
import { asideIn, asideNames } from "./asides.ts";
import { choiceLines } from "./choices.ts";
import { helpTopics } from "./help.ts";
import { Keyboard } from "./keyboard.ts";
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
    choices: [...choices, ...starting(line, [...asideNames(lang), { pt: "sair", en: "quit" }[lang]])],
  };
}

function sign({ encounter, due }: State): string {
  const [first, ...others] = due ? [due.by ?? ""] : (encounter?.toAct ?? []);
  const who = first ? `${harmless(first)}${others.length > 0 ? ` +${others.length}` : ""} ` : "";
  return `${colours.cyan(`${who}›`)} `;
}

/** One evening at the terminal. */
class Evening {
  readonly #terminal: Terminal;
  readonly #adventure: Adventure;
  readonly #keyboard: Keyboard;
  #names: string[] = [];

  constructor(terminal: Terminal, adventure: Adventure) {
    this.#terminal = terminal;
    this.#adventure = adventure;
    this.#keyboard = new Keyboard((line) => complete(line, this.#names, terminal.lang));
  }

  async #show(lines: Iterable<string>): Promise<void> {
    await this.#terminal.print([...lines].flatMap(wrapped));
    await this.#terminal.flush();
  }

  async #showTable(): Promise<void> {
    const { lang } = this.#terminal;
    const { game: table } = await this.#adventure.position();
    await this.#show(["", ...board(await this.#adventure.state(), lang, "brief"), ...choiceLines(table, lang)]);
  }

  /** Sends something, asking for each physical die that it lacks. Nothing if a question is given up. */
  async #withDice(send: (dice: TableDie[]) => Promise<Result>): Promise<Result | undefined> {
    const dice: TableDie[] = [];
    for (;;) {
      const result = await send(dice);
      if (result.ok || result.problem.code !== "die-missing" || this.#keyboard.hasMore) return result;
      const die = await askDie(this.#terminal, this.#keyboard, result.problem);
      if (!die) return undefined;
      dice.push(die);
    }
  }

  async #tell(result: Result | undefined): Promise<void> {
    const terminal = this.#terminal;
    if (!result) throw new Stop(terminal.say({ pt: "Cancelado.", en: "Cancelled." }));
    if (!result.ok) throw new Stop(refusalOf(terminal, result));
    for await (const lines of reportLines(this.#adventure, result.commits, terminal.lang)) await this.#show(lines);
    for (const warning of result.warnings) terminal.warn(explain({ ...warning, line: undefined }, terminal.lang));
  }

  async #play(line: string, load: PlayOptions["load"] = (path) => readTextFile(this.#terminal, path)): Promise<void> {
    // In a paste, the next line is no answer to a question.
    const ask = !this.#keyboard.hasMore;
    let result = await this.#withDice((dice) => this.#adventure.play(line, { ask, dice, load }));
    await this.#tell(result);
    while (ask && result?.ok && result.commits.at(-1)?.events.at(-1)?.type === "RollCalled") {
      const { due } = await this.#adventure.state();
      const reaction = due?.reactions && (await askReaction(this.#terminal, this.#keyboard, due));
      if (!reaction) return;
      const reactions = [{ reaction, blow: due.blow }];
      result = await this.#withDice((dice) => this.#adventure.send({ type: "Answer", reactions, dice, pace: "ask" }));
      await this.#tell(result);
    }
  }

  async #take(line: string): Promise<void> {
    const aside = asideIn(line);
    if (aside) return this.#show(await aside.show(this.#terminal, this.#adventure, aside.rest));
    if (/^(fichas?|pdms?|sheets?|npcs?)$/.test(normaliseName(line))) {
      const sheets = await askSheets(this.#terminal, this.#keyboard);
      if (sheets !== undefined) await this.#play(`${line} pasted.txt`, () => sheets);
    } else if (line.trim()) await this.#play(line);
    if (!this.#keyboard.hasMore) await this.#showTable();
  }

  async run(): Promise<void> {
    const terminal = this.#terminal;
    const hint = {
      pt: 'Súmula. "ajuda" mostra as linhas, Tab completa, "sair" fecha.',
      en: 'Súmula. "help" shows the lines, Tab completes, "quit" closes.',
    };
    try {
      await this.#show([colours.dim(terminal.say(hint))]);
      await this.#showTable();
      for (;;) {
        const state = await this.#adventure.state();
        this.#names = state.characters.map(({ name }) => name);
        const line = await this.#keyboard.line(sign(state));
        if (line === undefined || /^(sair|quit|exit)$/.test(normaliseName(line))) break;
        await this.#take(line).catch((error) => this.#refuse(error));
      }
    } finally {
      this.#keyboard.close();
    }
    await this.#show([receiptLine(await this.#adventure.receipt(), terminal.lang)]);
  }

  async #refuse(error: unknown): Promise<void> {
    const skipped = this.#keyboard.discard();
    const rest = {
      pt: `O resto do texto colado (${skipped}) não foi jogado.`,
      en: `The rest of the paste (${skipped}) was not played.`,
    };
    await this.#show([
      colours.red(`✗ ${harmless(stopFor(error, this.#terminal).message)}`),
      ...(skipped > 0 ? [this.#terminal.say(rest)] : []),
    ]);
  }
}

export const prompt = (terminal: Terminal, adventure: Adventure): Promise<void> =>
  new Evening(terminal, adventure).run();
