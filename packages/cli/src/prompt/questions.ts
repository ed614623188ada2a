import { normaliseName, type RefusalOf, type TableDie } from "@sumula/domain";
import type { PlayOptions, State } from "@sumula/library";
import { explainRefusal, nameOfSource, pastSessionNotice, purposeNames } from "@sumula/wording";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import type { LineReader } from "./line-reader.ts";

const styled = (text: string) => `  ${colours.yellow(escapeControls(text))} `;

/** Asks until it has valid faces. Returns undefined if the question is cancelled. */
export async function askDie(
  terminal: Terminal,
  input: LineReader,
  { name, by, purpose, count, healing }: RefusalOf<"die-missing">,
): Promise<TableDie | undefined> {
  const what = healing ? nameOfSource("healing", terminal.lang) : purposeNames[purpose][terminal.lang];
  const question = terminal.say(
    `${what}${name ? ` de ${name}` : ""}, ${count}d?`,
    `${name ? `${name}'s ` : ""}${what}, ${count}d?`,
  );
  for (;;) {
    const answer = (await input.answer(styled(question)))?.replace(/[\s,[\]]/g, "");
    if (!answer) return undefined;
    const faces = [...answer].map(Number);
    if (!/^[1-6]+$/.test(answer)) terminal.warn(explainRefusal({ code: "bad-face" }, terminal.lang));
    else if (faces.length === count) return { purpose, faces, ...(purpose === "initiative" && by && { by }) };
    else
      terminal.warn(
        explainRefusal({ code: "wrong-dice-count", purpose, wanted: count, given: faces.length }, terminal.lang),
      );
  }
}

/** Asks how a defender reacts to the FA just shown. Returns a reaction, "none", or undefined if it is cancelled. */
export async function askReaction(
  terminal: Terminal,
  input: LineReader,
  { by, reactions = [] }: NonNullable<State["due"]>,
): Promise<string | undefined> {
  const names = reactions.map((reaction) => nameOfSource(reaction, terminal.lang));
  const menu = names.map((name, index) => `${index + 1} ${name}`).join(", ");
  const question = terminal.say(`${by} reage? ${menu}, Enter não:`, `Does ${by} react? ${menu}, Enter no:`);
  for (;;) {
    const answer = await input.answer(styled(question));
    if (answer === undefined) return undefined;
    const key = normaliseName(answer);
    if (/^(|0|n|nao|no)$/.test(key)) return "none";
    const isYes = reactions.length === 1 && /^(s|sim|y|yes)$/.test(key);
    const chosen = reactions.find(
      (_, index) => isYes || key === String(index + 1) || normaliseName(names[index] ?? "").startsWith(key),
    );
    if (chosen) return chosen;
  }
}

/** Asks what a ruling on a past session should do. Returns undefined if the question is cancelled. */
export async function askScope(
  terminal: Terminal,
  input: LineReader,
  { actions }: RefusalOf<"crosses-session">,
): Promise<PlayOptions["scope"]> {
  terminal.warn(pastSessionNotice(actions, terminal.lang));
  const question = terminal.say(
    "1 refazer, 2 sem refazer (só registra), Enter cancela:",
    "1 replay, 2 record only, Enter cancels:",
  );
  for (;;) {
    const key = normaliseName((await input.answer(styled(question))) ?? "");
    if (!key) return undefined;
    if (/^(1|refazer|replay)$/.test(key)) return "replay";
    if (/^(2|sem refazer|record only)$/.test(key)) return "record";
  }
}

/** Reads stat blocks of several lines, up to a line that has only a full stop. */
export async function askSheets(terminal: Terminal, input: LineReader): Promise<string | undefined> {
  terminal.warn(
    terminal.say(
      "Cole as fichas e termine com um ponto sozinho numa linha.",
      "Paste the sheets, and end with a full stop alone on a line.",
    ),
  );
  const lines: string[] = [];
  for (;;) {
    const line = await input.answer(colours.dim("… "));
    if (line === undefined) return undefined;
    if (line.trim() === ".") return lines.join("\n");
    lines.push(line);
  }
}

/** Offers the Alpha pack, and gives the line to play first. An answer that is neither yes nor no is that line itself. */
export async function askAlpha({ say }: Terminal, input: LineReader): Promise<string | undefined> {
  const question = say(
    "Usar o pacote Alpha, com as raças, vantagens e magias do manual? [S/n] › ",
    "Use the Alpha pack, with the manual's races, traits and spells? [Y/n] › ",
  );
  const answer = await input.line(question);
  const word = normaliseName(answer ?? "no");
  if (/^(s|sim|y|yes|)$/.test(word)) return "pacote alpha";
  return answer !== undefined && /^(n|nao|no)$/.test(word) ? "" : answer;
}
