import { normaliseName, type RefusalOf, type TableDie } from "@sumula/domain";
import type { State } from "@sumula/library";
import { explainRefusal, nameOfSource, purposeNames } from "@sumula/wording";
import { colours, harmless, type Terminal } from "../terminal.ts";
import type { Keyboard } from "./keyboard.ts";

const asked = (text: string) => `  ${colours.yellow(harmless(text))} `;

/** Asks until it has the faces of a physical die, or the question is given up. */
export async function askDie(
  terminal: Terminal,
  keyboard: Keyboard,
  { name, by, purpose, count }: RefusalOf<"die-missing">,
): Promise<TableDie | undefined> {
  const what = purposeNames[purpose][terminal.lang];
  const question = terminal.say({
    pt: `${what}${name ? ` de ${name}` : ""}, ${count}d?`,
    en: `${name ? `${name}'s ` : ""}${what}, ${count}d?`,
  });
  for (;;) {
    const answer = (await keyboard.answer(asked(question)))?.replace(/[\s,[\]]/g, "");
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

/** Asks how a defender meets the FA just shown. Returns a reaction, "none", or nothing if the question is given up. */
export async function askReaction(
  terminal: Terminal,
  keyboard: Keyboard,
  { by, reactions = [] }: NonNullable<State["due"]>,
): Promise<string | undefined> {
  const names = reactions.map((reaction) => nameOfSource(reaction, terminal.lang));
  const menu = names.map((name, index) => `${index + 1} ${name}`).join(", ");
  const question = terminal.say({ pt: `${by} reage? ${menu}, Enter não:`, en: `Does ${by} react? ${menu}, Enter no:` });
  for (;;) {
    const answer = await keyboard.answer(asked(question));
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

/** Takes stat blocks of several lines, up to a line with a full stop alone. */
export async function askSheets(terminal: Terminal, keyboard: Keyboard): Promise<string | undefined> {
  terminal.warn(
    terminal.say({
      pt: "Cole as fichas e termine com um ponto sozinho numa linha.",
      en: "Paste the sheets, and end with a full stop alone on a line.",
    }),
  );
  const lines: string[] = [];
  for (;;) {
    const line = await keyboard.answer(colours.dim("… "));
    if (line === undefined) return undefined;
    if (line.trim() === ".") return lines.join("\n");
    lines.push(line);
  }
}
