import { readBody } from "./body.ts";
import { applyMentions } from "./characteristics.ts";
import { Draft } from "./draft.ts";
import { applyFigure } from "./figures.ts";
import { findHeading, type Title, titleOf } from "./heading.ts";
import { countLines, Passage, quotedAt } from "./passage.ts";
import { findRuns, isComplete, type Run } from "./runs.ts";

function applyTitle(draft: Draft, { name, figures }: Title): void {
  draft.name = name || null;
  for (const figure of figures) applyFigure(draft, figure);
}

function applyRun(draft: Draft, { text }: Passage, run: Run): void {
  if (run.victory) draft.refuse({ code: "sheet-victory" });
  for (const [i, mention] of run.mentions.entries()) {
    const between = text.slice(run.mentions[i - 1]?.end ?? mention.start, mention.start);
    if (/[\p{L}\d]{2}/u.test(between.replace(/\band\b/, ""))) readBetween(draft, between);
  }
  applyMentions(draft, run.mentions);
}

function readBetween(draft: Draft, text: string): void {
  const { line } = draft;
  readBody(draft, text, "open");
  draft.line = line;
}

/** Every stat block in a text that has lost its markup. */
export function* readBlocks(text: string): Generator<Draft> {
  const passage = new Passage(text);
  const runs = findRuns(passage);
  const headed = runs.map((run, i) => {
    const previous = runs[i - 1];
    const from = previous ? Math.min(run.start, previous.group?.end ?? previous.end) : 0;
    return { run, from, heading: findHeading(text.slice(from, run.start), i > 0) };
  });
  let [counted, line] = [0, 1];
  const lineAt = (index: number) => {
    line += countLines(text, counted, index);
    counted = Math.max(counted, index);
    return line;
  };

  for (const [i, { run, from, heading }] of headed.entries()) {
    const draft = new Draft();
    const read = (start: number, end: number, mode: "open" | "prose") => {
      draft.line = lineAt(start);
      if (start < end) readBody(draft, text.slice(start, end), mode);
    };
    applyTitle(draft, heading);
    // What precedes the first title introduces the file, so its lists are nobody's traits.
    if (i === 0 && !heading.name) read(0, heading.titleStart, "prose");
    else if (i === 0)
      for (const [n, intro] of text.slice(0, heading.titleStart).split("\n").entries()) {
        draft.line = n + 1;
        draft.skip(intro);
      }
    read(from + heading.titleEnd, run.start, "prose");
    const runLine = lineAt(run.start);
    draft.line = runLine;
    applyRun(draft, passage, run);
    const next = headed[i + 1];
    const end = next ? next.from + next.heading.start : text.length;
    const close = run.group ? Math.min(run.group.end - 1, end) : end;
    read(run.end, close, "open");
    read(close + 1, end, "prose");
    draft.line = runLine;
    yield draft;
  }
}

/** The name that a typed line gives for certain: in quotes, or before a colon that is not a characteristic's. */
function typedName(text: string): { title: Title; rest: string } | undefined {
  const quoted = quotedAt(text, 0);
  const colon = text.indexOf(":");
  if (quoted && !/^ \p{L}[^:\d]{0,80}:(?! ?\d)/u.test(text.slice(quoted.end)))
    return { title: { name: quoted.text.trim(), figures: [] }, rest: text.slice(quoted.end) };
  if (colon < 0) return undefined;
  const rest = text.slice(colon + 1);
  const [whole] = findRuns(new Passage(text));
  const [after] = findRuns(new Passage(rest));
  const inside = whole && whole.start < colon;
  const isName =
    !inside ||
    (after && (isComplete(after.mentions) ? !after.group : whole.end <= colon && !isComplete(whole.mentions)));
  return isName ? { title: titleOf(text.slice(0, colon), true), rest } : undefined;
}

/** A line typed at the table. Nothing on it is prose, so whatever is not a figure is a trait. */
export function* readLine(text: string): Generator<Draft> {
  const named = typedName(text);
  // Quoted traits are hidden from the search for characteristics.
  const rest = named?.rest ?? text;
  const passage = new Passage(rest);
  const hidden = rest.replace(/(?<=; )"(?:[^"]|"")*"(?=;|$)/g, (quoted) => '"'.repeat(quoted.length));
  const runs = findRuns(hidden === rest ? passage : new Passage(hidden));
  const [run] = runs;
  if (!run) return;
  const draft = new Draft();
  const before = rest.slice(0, run.group?.start ?? run.start);
  applyTitle(draft, named?.title ?? titleOf(before));
  const count = runs.filter(({ mentions }) => isComplete(mentions)).length;
  if (count > 1) draft.refuse({ code: "sheet-several", count });
  if (named) readBody(draft, before, "typed");
  applyRun(draft, passage, run);
  const close = run.group ? run.group.end - 1 : rest.length;
  if (run.group) readBody(draft, rest.slice(run.group.start + 1, run.start), "typed");
  readBody(draft, rest.slice(run.end, close), "typed");
  readBody(draft, rest.slice(close + 1), "typed");
  yield draft;
}
