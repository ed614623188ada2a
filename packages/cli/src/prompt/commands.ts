import { type Bilingual, type Lang, normaliseName } from "@sumula/domain";
import { collect, History, rulebookFor } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";
import { makeLine } from "@sumula/notation";
import { explainRefusal } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import { checkedAudit } from "../game/audit.ts";
import { refusalMessage } from "../refusals.ts";
import { auditLines } from "../screens/audit.ts";
import { previewLines, receiptLine } from "../screens/results.ts";
import { stateLines } from "../screens/state.ts";
import { passageLines } from "../screens/story.ts";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import { choiceLines } from "./choices.ts";
import { helpLines } from "./help.ts";

/** A prompt command shows something and stores nothing. */
interface PromptCommand {
  name: Bilingual;
  /** If the rest of the line does not match, it is a line of play: a character may have the command's name. */
  takes: RegExp;
  show(terminal: Terminal, adventure: Adventure, rest: string): Promise<Iterable<string>>;
}

const nothing = /^$/;
const recentCount = 12;

async function story({ lang }: Terminal, adventure: Adventure, rest: string): Promise<string[]> {
  const passages = await collect(adventure.story({ last: Number(rest || recentCount) }));
  return passages.flatMap((passage) => passageLines(passage, lang));
}

async function audit(terminal: Terminal, adventure: Adventure, rest: string): Promise<Iterable<string>> {
  const { lang } = terminal;
  if (rest) {
    const roll = Number(rest.replace("#", ""));
    return collect(auditLines(await checkedAudit(terminal, adventure, { roll }), lang, true));
  }
  const recent = await adventure.audit({ last: 2 * recentCount });
  return collect(auditLines({ ...recent, rulings: recent.rulings.slice(-3) }, lang));
}

async function held({ lang }: Terminal, adventure: Adventure): Promise<string[]> {
  const { n, ledger, game } = await adventure.moment();
  const nameOf = (id: string) => game.characters[id]?.name ?? "?";
  const records = await new History(adventure.log, n).records(ledger.held);
  if (records.length === 0) return [{ pt: "Não há ação retida.", en: "No action is held." }[lang]];
  const lines = records.map(
    ({ action, declaration }) =>
      `${colours.cyan(`@${action}`)} ${escapeControls(makeLine({ ...declaration, dice: [] }, nameOf, lang))}`,
  );
  const [first] = ledger.held;
  const why = ledger.hindrance && explainRefusal(ledger.hindrance, lang);
  const status = why
    ? { pt: `@${first} ainda não pode ser retomada. ${why}`, en: `@${first} cannot be resumed yet. ${why}` }
    : { pt: `@${first} já pode ser retomada.`, en: `@${first} can now be resumed.` };
  return [...lines, escapeControls(status[lang])];
}

async function preview(terminal: Terminal, adventure: Adventure, line: string): Promise<string[]> {
  const result = await adventure.preview(line);
  if (!result.ok) throw new CommandError(refusalMessage(terminal, result));
  return previewLines(result, await adventure.state(), terminal.lang);
}

async function options({ lang }: Terminal, adventure: Adventure): Promise<string[]> {
  const lines = choiceLines((await adventure.position()).game, lang, true).slice(1);
  return lines.length > 0 ? lines : [{ pt: "Ninguém tem a vez agora.", en: "Nobody is to act now." }[lang]];
}

const promptCommands: PromptCommand[] = [
  {
    name: { pt: "ajuda", en: "help" },
    takes: /^/,
    show: async ({ lang }, adventure, topic) => helpLines(topic, lang, rulebookFor(await adventure.position(), "gm")),
  },
  {
    name: { pt: "mesa", en: "table" },
    takes: nothing,
    show: async ({ lang }, adventure) => stateLines(await adventure.state(), lang, "full"),
  },
  { name: { pt: "opções", en: "options" }, takes: nothing, show: options },
  { name: { pt: "história", en: "story" }, takes: /^\d{0,6}$/, show: story },
  { name: { pt: "auditoria", en: "audit" }, takes: /^(#?\d{1,15})?$/, show: audit },
  { name: { pt: "retidas", en: "held" }, takes: nothing, show: held },
  { name: { pt: "prévia", en: "preview" }, takes: /./, show: preview },
  {
    name: { pt: "recibo", en: "receipt" },
    takes: nothing,
    show: async ({ lang }, adventure) => [receiptLine(await adventure.receipt(), lang)],
  },
];

export const promptCommandNames = (lang: Lang): string[] => promptCommands.map(({ name }) => name[lang]);

export function promptCommandIn(line: string): { show: PromptCommand["show"]; rest: string } | undefined {
  const [first = "", ...others] = line.trim().split(/\s+/);
  const [word, rest] = [first === "?" ? "help" : normaliseName(first), others.join(" ")];
  const command = promptCommands.find(
    ({ name, takes }) => [normaliseName(name.pt), name.en].includes(word) && takes.test(rest),
  );
  return command && { show: command.show, rest };
}
