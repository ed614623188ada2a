import { type Bilingual, type Lang, normaliseName } from "@sumula/domain";
import { History } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";
import { makeLine } from "@sumula/notation";
import type { Passage } from "@sumula/projections";
import { auditOfRoll } from "../commands/audit.ts";
import { refusalOf } from "../commands/play.ts";
import { auditLines } from "../screens/audit.ts";
import { board } from "../screens/board.ts";
import { previewLines, receiptLine } from "../screens/report.ts";
import { passageLines } from "../screens/story.ts";
import { colours, harmless, Stop, type Terminal } from "../terminal.ts";
import { choiceLines } from "./choices.ts";
import { helpLines } from "./help.ts";

/** A word of the prompt's own. It shows something, and stores nothing. */
interface Aside {
  name: Bilingual;
  /** What may follow it. Anything else makes the line one of play, perhaps of a character by that name. */
  takes: RegExp;
  show(terminal: Terminal, adventure: Adventure, rest: string): Promise<Iterable<string>>;
}

const nothing = /^$/;
const latest = 12;

async function story({ lang }: Terminal, adventure: Adventure, rest: string): Promise<string[]> {
  const passages: Passage[] = [];
  for await (const passage of adventure.story()) if (passages.push(passage) > Number(rest || latest)) passages.shift();
  return passages.flatMap((passage) => passageLines(passage, lang));
}

async function audit(terminal: Terminal, adventure: Adventure, rest: string): Promise<Iterable<string>> {
  const whole = await adventure.audit();
  const recent = { ...whole, rolls: whole.rolls.slice(-2 * latest), rulings: whole.rulings.slice(-3) };
  return auditLines(rest ? auditOfRoll(terminal, whole, Number(rest.replace("#", ""))) : recent, terminal.lang);
}

async function held({ lang }: Terminal, adventure: Adventure): Promise<string[]> {
  const { n, ledger, game: table } = await adventure.position();
  const history = new History(adventure.log, n);
  const nameOf = (id: string) => table.characters[id]?.name ?? "?";
  const records = await history.records(ledger.held);
  if (records.length === 0) return [{ pt: "Não há ação retida.", en: "No action is held." }[lang]];
  return records.map(
    ({ action, declaration }) =>
      `${colours.cyan(`@${action}`)} ${harmless(makeLine({ ...declaration, dice: [] }, nameOf, lang))}`,
  );
}

async function preview(terminal: Terminal, adventure: Adventure, line: string): Promise<string[]> {
  const result = await adventure.preview(line);
  if (!result.ok) throw new Stop(refusalOf(terminal, result));
  return previewLines(result, await adventure.state(), terminal.lang);
}

async function options({ lang }: Terminal, adventure: Adventure): Promise<string[]> {
  const lines = choiceLines((await adventure.position()).game, lang, true).slice(1);
  return lines.length > 0 ? lines : [{ pt: "Ninguém tem a vez agora.", en: "Nobody is to act now." }[lang]];
}

const asides: Aside[] = [
  { name: { pt: "ajuda", en: "help" }, takes: /^/, show: async ({ lang }, _, topic) => helpLines(topic, lang) },
  {
    name: { pt: "mesa", en: "table" },
    takes: nothing,
    show: async ({ lang }, adventure) => board(await adventure.state(), lang, "full"),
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

export const asideNames = (lang: Lang): string[] => asides.map(({ name }) => name[lang]);

export function asideIn(line: string): { show: Aside["show"]; rest: string } | undefined {
  const [first = "", ...others] = line.trim().split(/\s+/);
  const [word, rest] = [first === "?" ? "help" : normaliseName(first), others.join(" ")];
  const aside = asides.find(({ name, takes }) => [normaliseName(name.pt), name.en].includes(word) && takes.test(rest));
  return aside && { show: aside.show, rest };
}
