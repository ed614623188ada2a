import { stats } from "@sumula/domain";
import { findMentions, type Mention } from "./characteristics.ts";
import type { Passage } from "./passage.ts";

/** The characteristics of one character, which anchor its stat block in the text. */
export type Run = {
  mentions: Mention[];
  start: number;
  end: number;
  victory: boolean;
  /** The brackets around it, as in `lobo (F1, H2, …)`. */
  group?: { start: number; end: number } | undefined;
};

const separators = /^[\s,;./|•·*&-]*(?:(?:e|and)\s+)?$/;
const power = /(?<![a-z])(?:poder|power|p) ?[:=|]? ?\d/;
const companions =
  /\b(?:aliad[oa]s?(?: gigante)?|parceir[oa]|forma alternativa|familiar|montaria|companheiro animal|invocacao|ally|partner)\b[^,;.\n]{0,40}$/;

const distinct = (mentions: Mention[]) => new Set(mentions.map(({ stat }) => stat)).size;
export const isComplete = (mentions: Mention[]) => distinct(mentions) === stats.length;
const gapBetween = (passage: Passage, a: Mention | undefined, b: Mention | undefined) =>
  a && b ? passage.plain.slice(a.end, b.start) : undefined;
const justBefore = (passage: Passage, index: number, size: number) =>
  passage.plain.slice(Math.max(0, index - size), index);

/** Mentions with nothing but punctuation between them. A second F on a new line starts another character. */
function chains(passage: Passage): Mention[][] {
  const all: Mention[][] = [];
  let hasF = false;
  for (const mention of findMentions(passage)) {
    const chain = all.at(-1);
    const gap = gapBetween(passage, chain?.at(-1), mention);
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

/** Cuts a chain into sets of five. A stray beside one is part of a name ("Agente H7") or a second value. */
function cut(passage: Passage, chain: Mention[]): Mention[][] {
  const parts: Mention[][] = [];
  let strays: Mention[] = [];
  const sameLine = (a?: Mention, b?: Mention) => gapBetween(passage, a, b)?.includes("\n") === false;
  for (let i = 0; i < chain.length; i++) {
    const five = chain.slice(i, i + stats.length);
    const [mention] = five;
    if (!mention) break;
    const last = parts.at(-1);
    if (isComplete(five)) {
      const repeats = strays.at(-1)?.stat === mention.stat && sameLine(strays.at(-1), mention);
      if (repeats) parts.push([...strays, ...five]);
      else parts.push(...(strays.length > 0 ? [strays] : []), five);
      strays = [];
      i += stats.length - 1;
    } else if (last && strays.length === 0 && sameLine(last.at(-1), mention)) last.push(mention);
    else strays.push(mention);
  }
  return strays.length > 0 ? [...parts, strays] : parts;
}

/** Joins parts that add up to the five characteristics, though other fields stand between them. */
function join(passage: Passage, parts: Mention[][]): Mention[][] {
  const joined: Mention[][] = [];
  for (let i = 0; i < parts.length; i++) {
    let mentions = parts[i] ?? [];
    let used = i;
    for (let next = parts[used + 1]; next && mentions.length < stats.length; next = parts[used + 1]) {
      const gap = gapBetween(passage, mentions.at(-1), next[0]) ?? "";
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

function toRun(passage: Passage, mentions: Mention[]): Run {
  const [start, end] = [mentions[0]?.start ?? 0, mentions.at(-1)?.end ?? 0];
  const alphaOnly = mentions.some(({ stat }) => stat !== "H" && stat !== "R");
  const around = passage.plain.slice(Math.max(0, start - 40), end + 20);
  const victory = !alphaOnly && distinct(mentions) === 2 && power.test(around);
  if (victory) {
    const from = Math.max(0, start - 40) + around.search(power);
    return { mentions, start: Math.min(start, from), end, victory };
  }
  for (let open = start - 1; open >= Math.max(0, start - 120); open--) {
    const close = passage.groupEnd(open);
    if (close && close > end) return { mentions, start, end, victory, group: { start: open, end: close } };
  }
  return { mentions, start, end, victory };
}

/** Whether it is meant as a sheet, even a faulty one, and not as a remark: "em fúria tem F4, H3 e R3". */
function isSheet(passage: Passage, run: Run): boolean {
  if (run.mentions.every(({ sign }) => sign !== "")) return false;
  const count = distinct(run.mentions);
  const opensLine = /(?:^|[\n:]) ?$/.test(justBefore(passage, run.start, 3));
  return run.victory || count >= 4 || (count === 3 && opensLine);
}

/** An Aliado's characteristics, in brackets among its owner's traits, belong to that trait. */
function isInside(passage: Passage, run: Run, owner: Run): boolean {
  if (owner.group) return run.start < owner.group.end;
  if (!run.group) return false;
  const from = Math.max(owner.end, run.group.start - 1000);
  const lines = passage.plain.slice(from, run.group.start).split("\n");
  const line = lines.at(-1) ?? "";
  const inList = lines.length === 1 ? !line.includes(". ") : /^(?:des)?vantage|^kit|^advantage/.test(line);
  return inList || companions.test(line.slice(-60));
}

/** One run a character. Where nothing looks like a sheet, the nearest thing, so that the refusal can name its fault. */
export function findRuns(passage: Passage): Run[] {
  const parts = chains(passage).flatMap((chain) => cut(passage, chain));
  const runs: Run[] = [];
  let nearest: Run | undefined;
  for (const mentions of join(passage, parts)) {
    const run = toRun(passage, mentions);
    const owner = runs.at(-1);
    if (isSheet(passage, run) && !(owner && isInside(passage, run, owner))) runs.push(run);
    else if (mentions.length > (nearest?.mentions.length ?? 0)) nearest = run;
  }
  return runs.length === 0 && nearest ? [nearest] : runs;
}
