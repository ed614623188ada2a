import { stats } from "@sumula/domain";
import { findMentions, findSlips, type Mention } from "./characteristics.ts";
import { matchesAfter, type Scanner } from "./scanner.ts";

/** A stat block is located by its group of characteristics. */
export type StatGroup = {
  mentions: Mention[];
  start: number;
  end: number;
  victory: boolean;
  /** It is set if the characteristics are in brackets, as in `lobo (F1, H2, …)`. */
  brackets?: { start: number; end: number } | undefined;
};

const separators = /^[\s,;./|•·*&-]*(?:(?:e|and)\s+)?$/;
const power = /(?:poder|power|p) ?[:=|]? ?\d/g;
const companions =
  /\b(?:aliad[oa]s?(?: gigante)?|parceir[oa]|forma alternativa|familiar|montaria|companheiro animal|invocacao|ally|partner)\b[^,;.\n]{0,40}$/;

const distinct = (mentions: Mention[]) => new Set(mentions.map(({ stat }) => stat)).size;
export const isComplete = (mentions: Mention[]) => distinct(mentions) === stats.length;
const gapBetween = (scanner: Scanner, a: Mention | undefined, b: Mention | undefined) =>
  a && b ? scanner.plain.slice(a.end, b.start) : undefined;
const justBefore = (scanner: Scanner, index: number, size: number) =>
  scanner.plain.slice(Math.max(0, index - size), index);

/** A word such as "Ao" or "Al" is taken for a slip only where that characteristic would stand among the others. */
function mentionsWithSlips(scanner: Scanner): Mention[] {
  const all = [...findMentions(scanner), ...findSlips(scanner)].sort((a, b) => a.start - b.start);
  const touches = (i: number) => {
    const [a, b] = [all[i], all[i + 1]];
    return a && b && a.end <= b.start && separators.test(scanner.plain.slice(a.end, b.start));
  };
  return all.filter(({ slip, stat }, i) => {
    if (!slip) return true;
    const place = stats.indexOf(stat);
    let [first, last] = [i, i];
    while (i - first < place && touches(first - 1)) first--;
    while (last - i < stats.length - 1 - place && touches(last)) last++;
    const run = all.slice(first, last + 1);
    const inOrder = run.every((mention, j) => mention.stat === stats[place + first - i + j]);
    return run.length >= 3 && inOrder && run.some((mention) => !mention.slip);
  });
}

/** Groups mentions that only punctuation separates. A second F on a new line starts another character. */
function chains(scanner: Scanner): Mention[][] {
  const all: Mention[][] = [];
  let hasF = false;
  for (const mention of mentionsWithSlips(scanner)) {
    const chain = all.at(-1);
    const gap = gapBetween(scanner, chain?.at(-1), mention);
    const restarts: boolean = hasF && mention.stat === "F" && gap?.includes("\n") === true;
    const modifier = chain && chain.length >= stats.length && mention.sign !== "";
    if (chain && gap !== undefined && separators.test(gap) && !restarts && !modifier) chain.push(mention);
    else {
      all.push([mention]);
      hasF = false;
    }
    hasF ||= mention.stat === "F";
  }
  return all;
}

/** Cuts a chain into sets of five. An extra mention beside a set is part of a name ("Agente H7") or a second value. */
function splitIntoSheets(scanner: Scanner, chain: Mention[]): Mention[][] {
  const parts: Mention[][] = [];
  let extras: Mention[] = [];
  const sameLine = (a?: Mention, b?: Mention) => gapBetween(scanner, a, b)?.includes("\n") === false;
  for (let i = 0; i < chain.length; i++) {
    const five = chain.slice(i, i + stats.length);
    const [mention] = five;
    if (!mention) break;
    const last = parts.at(-1);
    if (isComplete(five)) {
      const repeats = extras.at(-1)?.stat === mention.stat && sameLine(extras.at(-1), mention);
      if (repeats) parts.push([...extras, ...five]);
      else parts.push(...(extras.length > 0 ? [extras] : []), five);
      extras = [];
      i += stats.length - 1;
    } else if (last && extras.length === 0 && sameLine(last.at(-1), mention)) last.push(mention);
    else extras.push(mention);
  }
  return extras.length > 0 ? [...parts, extras] : parts;
}

/** Joins parts that add up to the five characteristics, though other fields stand between them. */
function joinPartial(scanner: Scanner, parts: Mention[][]): Mention[][] {
  const joined: Mention[][] = [];
  for (let i = 0; i < parts.length; i++) {
    let mentions = parts[i] ?? [];
    let used = i;
    for (let next = parts[used + 1]; next && mentions.length < stats.length; next = parts[used + 1]) {
      const gap = gapBetween(scanner, mentions.at(-1), next[0]) ?? "";
      const both = [...mentions, ...next];
      const opensField = /(?:[\n,;|•]|\d|pvs?|pms?) ?$/.test(gap.slice(-6));
      if (gap.length > 300 || !opensField || distinct(both) < both.length || next[0]?.stat === "F") break;
      mentions = both;
      used++;
    }
    const enough = mentions.length >= stats.length - 1;
    joined.push(enough ? mentions : (parts[i] ?? []));
    if (enough) i = used;
  }
  return joined;
}

function toStatGroup(scanner: Scanner, mentions: Mention[]): StatGroup {
  const [start, end] = [mentions[0]?.start ?? 0, mentions.at(-1)?.end ?? 0];
  const alphaOnly = mentions.some(({ stat }) => stat !== "H" && stat !== "R");
  const around = scanner.plain.slice(Math.max(0, start - 40), end + 20);
  const [powerAt] = !alphaOnly && distinct(mentions) === 2 ? matchesAfter(/(?:^|[^a-z])$/, power, around) : [];
  const victory = powerAt !== undefined;
  if (victory) {
    const from = Math.max(0, start - 40) + powerAt.index;
    return { mentions, start: Math.min(start, from), end, victory };
  }
  for (let open = start - 1; open >= Math.max(0, start - 120); open--) {
    const close = scanner.groupEnd(open);
    if (close && close > end) return { mentions, start, end, victory, brackets: { start: open, end: close } };
  }
  return { mentions, start, end, victory };
}

/** Tells a sheet, even a faulty one, from a remark such as "em fúria tem F4, H3 e R3". */
function isSheet(scanner: Scanner, statGroup: StatGroup): boolean {
  if (statGroup.mentions.every(({ sign }) => sign !== "")) return false;
  const count = distinct(statGroup.mentions);
  const opensLine = /(?:^|[\n:]) ?$/.test(justBefore(scanner, statGroup.start, 3));
  return statGroup.victory || count >= 4 || (count === 3 && opensLine);
}

/** An Aliado's characteristics, in brackets among its owner's traits, belong to that trait. */
function isInside(scanner: Scanner, statGroup: StatGroup, owner: StatGroup): boolean {
  if (owner.brackets) return statGroup.start < owner.brackets.end;
  if (!statGroup.brackets) return false;
  const from = Math.max(owner.end, statGroup.brackets.start - 1000);
  const lines = scanner.plain.slice(from, statGroup.brackets.start).split("\n");
  const line = lines.at(-1) ?? "";
  const inList = lines.length === 1 ? !line.includes(". ") : /^(?:des)?vantage|^kit|^advantage/.test(line);
  return inList || companions.test(line.slice(-60));
}

/**
 * Finds one group for each character. If none looks like a sheet it returns the longest, so that the refusal can say
 * what is missing.
 */
export function findStatGroups(scanner: Scanner): StatGroup[] {
  const parts = chains(scanner).flatMap((chain) => splitIntoSheets(scanner, chain));
  const statGroups: StatGroup[] = [];
  let nearest: StatGroup | undefined;
  for (const mentions of joinPartial(scanner, parts)) {
    const statGroup = toStatGroup(scanner, mentions);
    const owner = statGroups.at(-1);
    if (isSheet(scanner, statGroup) && !(owner && isInside(scanner, statGroup, owner))) statGroups.push(statGroup);
    else if (mentions.length > (nearest?.mentions.length ?? 0)) nearest = statGroup;
  }
  return statGroups.length === 0 && nearest ? [nearest] : statGroups;
}
