import { existsSync } from "node:fs";
import {
  type Character,
  type Command,
  type OptionalRule,
  type Profile,
  profileOf,
  type Rulebook,
} from "@sumula/domain";
import { parseLine, parseSheets } from "@sumula/notation";
import { CommandError } from "../errors.ts";
import { readInput } from "../input.ts";
import { printWarnings, refusalError } from "../refusals.ts";
import type { Terminal } from "../terminal.ts";

/** Reads a name or a list of rules as a line of play would, with its prefixes and its suggestions. */
function commandsIn(terminal: Terminal, line: string, characters: Character[] = []): Command[] {
  const read = parseLine(line, { characters, newId: () => "" });
  if (!read.ok) throw refusalError(terminal, read.problem);
  return read.commands;
}

export const rulesIn = (terminal: Terminal, text: string): OptionalRule[] =>
  commandsIn(terminal, `rules ${text}`).flatMap((command) => (command.type === "ChooseRules" ? command.rules : []));

export interface Duellist {
  name: string;
  profile: Profile;
}

interface DuelContext {
  /** These characters can be given by name. It is unset without `--from`. */
  characters?: Character[];
  rules: readonly OptionalRule[];
  rulebook: Rulebook;
  defaultName: string;
}

const looksLikeSheet = (text: string) => /\bPdF\b|PdF\s*\d/i.test(text);
const looksLikePath = (text: string) => /\.(txt|md|csv|tsv|json)$/i.test(text);

/** Reads a sheet given as text, as a file, or by its name in an adventure. */
export async function duellistFrom(terminal: Terminal, given: string, context: DuelContext): Promise<Duellist> {
  const { characters, rules, rulebook, defaultName } = context;
  const isFile = given === "-" || existsSync(given) || looksLikePath(given);
  if (characters && !isFile && !looksLikeSheet(given)) {
    const [named] = commandsIn(terminal, `retire ${given}`, characters);
    const who = characters.find(({ id }) => named?.type === "RetireCharacter" && id === named.character);
    if (who) return { name: who.name, profile: who.profile };
  }
  if (!isFile && !/\d/.test(given)) {
    throw new CommandError({
      pt: `"${given}" não é uma ficha (F1 H2 R2 A1 PdF0) nem um arquivo. Para usar um nome, dê a aventura com --from.`,
      en: `"${given}" is neither a sheet (F1 H2 R2 A1 PdF0) nor a file. To use a name, give its adventure with --from.`,
    });
  }
  const read = parseSheets(isFile ? await readInput(terminal, given) : given);
  if (!read.ok) throw refusalError(terminal, read.problem);
  const [only, ...others] = read.sheets;
  if (!only || others.length > 0) {
    throw new CommandError({
      pt: `Há ${read.sheets.length} fichas em ${given}, e um duelo pede uma de cada lado.`,
      en: `There are ${read.sheets.length} sheets in ${given}, and a duel takes one on each side.`,
    });
  }
  printWarnings(terminal, only.warnings);
  const name = only.sheet.name ?? defaultName;
  return { name, profile: profileOf({ ...only.sheet, name }, rulebook, rules.includes("basic")) };
}
