import { type Id, type Lang, type Option, styledWordsOf } from "@sumula/library";
import { customId } from "./components.ts";
import { plainOf, tagOf } from "./text.ts";

/** What has been chosen so far of an action. Characters and options are named by their tags. */
export interface Draft {
  /** The commit at which it was shown. */
  at: number;
  who?: string;
  option?: string;
  target?: string;
  pm?: number;
  level?: number;
  blows?: number;
  page?: number;
}

export const draftId = (verb: string, { at, who, option, target, pm, level, blows, page }: Draft): string =>
  customId(verb, at, who, option, target, pm, level, blows, page);

export function draftOf([at, who, option, target, ...numbers]: string[]): Draft {
  const [pm, level, blows, page] = numbers.map((text) => Number(text) || undefined);
  return { at: Number(at), who, option, target, pm, level, blows, page };
}

/** Tells an option from its character's others, and stays the same while its targets and its cost change. */
export const tagOfOption = ({ command, entry, written }: Option): string =>
  tagOf([command.type, entry, written, "stat" in command && command.stat].join());

export function labelsOf(option: Option, lang: Lang): { name: string; facts: string } {
  const [name = "", facts = ""] = styledWordsOf({ option }, lang).map(plainOf);
  return { name, facts };
}

/** Whom an option can be aimed at, or made against. */
export const targetsOf = ({ targets, rivals = [] }: Option): Id[] =>
  targets ?? rivals.flatMap(({ id, refusal }) => (refusal ? [] : id));

export const mayAddBlows = ({ command, several }: Option): boolean => command.type === "Attack" && several === true;

/** An option's command, with what was chosen in place of its defaults. Blows go to the targets in turn. */
export function commandOf(option: Option, { pm, level, blows = 1 }: Draft, targets: Id[]): Option["command"] {
  const { command } = option;
  const [first] = targets;
  if (!first) return command;
  switch (command.type) {
    case "Attack": {
      const length = Math.max(blows, targets.length);
      const using = command.using?.map((use) => ({ ...use, ...(pm && { pm }), ...(level && { level }) }));
      const struck = Array.from({ length }, (_, blow) => targets[blow % targets.length] ?? first);
      return { ...command, targets: struck, ...(using && { using }) };
    }
    case "CastSpell":
    case "UseTrait":
      return { ...command, targets, ...(pm && { pm }) };
    case "SwitchOn":
      return { ...command, partner: first };
    case "DeclareManoeuvre":
      return { ...command, rival: first };
    default:
      return command;
  }
}
