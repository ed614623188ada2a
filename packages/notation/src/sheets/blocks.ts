import { readBody } from "./body.ts";
import { applyMentions } from "./characteristics.ts";
import { type Drafts, SheetDraft } from "./draft.ts";
import { applyFigure } from "./figures.ts";
import { findHeading, type Title, titleOf } from "./heading.ts";
import { linesOf, withoutMarkup, withPlainDashes } from "./markup.ts";
import { countLines, quotedAt, Scanner } from "./scanner.ts";
import { findStatGroups, isComplete, type StatGroup } from "./stat-groups.ts";
import { unwrap } from "./unwrap.ts";

function applyTitle(draft: SheetDraft, { name, figures }: Title): void {
  draft.name = name || null;
  for (const figure of figures) applyFigure(draft, figure);
}

function applyStatGroup(draft: SheetDraft, { text }: Scanner, statGroup: StatGroup): void {
  if (statGroup.victory) draft.refuse({ code: "sheet-victory" });
  for (const [i, mention] of statGroup.mentions.entries()) {
    const between = text.slice(statGroup.mentions[i - 1]?.end ?? mention.start, mention.start);
    if (/[\p{L}\d]{2}/u.test(between.replace(/\band\b/, ""))) readBody(draft, between, "open");
  }
  applyMentions(draft, statGroup.mentions);
}

export function* readBlocks(printed: string): Drafts {
  const source = linesOf(printed);
  const { lines, pageNumbers } = unwrap(withoutMarkup(source), source);
  const text = lines.map((line) => line.text).join("\n");
  const lineInFile = (line: number) => lines[line - 1]?.number ?? line;
  const scanner = new Scanner(text);
  const statGroups = findStatGroups(scanner);
  const headed = statGroups.map((statGroup, i) => {
    const previous = statGroups[i - 1];
    const from = previous ? Math.min(statGroup.start, previous.brackets?.end ?? previous.end) : 0;
    return { statGroup, from, heading: findHeading(text.slice(from, statGroup.start), i > 0) };
  });
  let [counted, line, pagesSkipped] = [0, 1, 0];
  const lineAt = (index: number) => {
    line += countLines(text, counted, index);
    counted = Math.max(counted, index);
    return line;
  };

  for (const [i, { statGroup, from, heading }] of headed.entries()) {
    const draft = new SheetDraft(undefined, lineInFile);
    const read = (start: number, end: number, mode: "open" | "prose") => {
      draft.line = lineAt(start);
      if (start < end) readBody(draft, text.slice(start, end), mode);
    };
    draft.line = line + countLines(text, counted, from + heading.titleStart);
    applyTitle(draft, heading);
    // The text before the first title introduces the file, so a list in it is not read as traits.
    if (i === 0 && !heading.name) read(0, heading.titleStart, "prose");
    else if (i === 0)
      for (const [n, intro] of text.slice(0, heading.titleStart).split("\n").entries()) {
        draft.line = n + 1;
        draft.skip(intro);
      }
    read(from + heading.titleEnd, statGroup.start, "prose");
    const statsLine = lineAt(statGroup.start);
    draft.line = statsLine;
    applyStatGroup(draft, scanner, statGroup);
    const next = headed[i + 1];
    const end = next ? next.from + next.heading.start : text.length;
    const close = statGroup.brackets ? Math.min(statGroup.brackets.end - 1, end) : end;
    read(statGroup.end, close, "open");
    read(close + 1, end, "prose");
    const nextLine = next ? lineInFile(lineAt(end)) : Infinity;
    for (let page = pageNumbers[pagesSkipped]; page && page.number < nextLine; page = pageNumbers[++pagesSkipped])
      draft.skip(page.text, page.number);
    draft.line = statsLine;
    yield { draft, total: headed.length };
  }
}

/**
 * Finds a name that is unambiguous on a typed line: one in quotes, or before a colon that is not a characteristic's.
 */
function typedName(text: string): { title: Title; rest: string } | undefined {
  const quoted = quotedAt(text, 0);
  const colon = text.indexOf(":");
  if (quoted && !/^ \p{L}[^:\d]{0,80}:(?! ?\d)/u.test(text.slice(quoted.end)))
    return { title: { name: quoted.text.trim(), figures: [] }, rest: text.slice(quoted.end) };
  if (colon < 0) return undefined;
  const rest = text.slice(colon + 1);
  const [whole] = findStatGroups(new Scanner(text));
  const [after] = findStatGroups(new Scanner(rest));
  const inside = whole && whole.start < colon;
  const isName =
    !inside ||
    (after && (isComplete(after.mentions) ? !after.brackets : whole.end <= colon && !isComplete(whole.mentions)));
  return isName ? { title: titleOf(text.slice(0, colon), true), rest } : undefined;
}

/** Reads the sheet on a line of play. Such a line has no prose, so whatever is not a figure is a trait. */
export function* readLine(text: string): Drafts {
  const named = typedName(text);
  // Quoted traits and spells are hidden from the search for characteristics.
  const rest = named?.rest ?? text;
  const scanner = new Scanner(rest);
  const hidden = rest.replace(
    /(; (?:Magias: )?)("(?:[^"]|"")*")(?=;|$)/g,
    (_, before: string, quoted: string) => before + '"'.repeat(quoted.length),
  );
  const statGroups = findStatGroups(hidden === rest ? scanner : new Scanner(hidden));
  const [statGroup] = statGroups;
  if (!statGroup) return;
  const draft = new SheetDraft();
  const before = rest.slice(0, statGroup.brackets?.start ?? statGroup.start);
  applyTitle(draft, named?.title ?? titleOf(withPlainDashes(before)));
  const count = statGroups.filter(({ mentions }) => isComplete(mentions)).length;
  if (count > 1) draft.refuse({ code: "sheet-several", count });
  if (named) readBody(draft, before, "typed");
  applyStatGroup(draft, scanner, statGroup);
  const close = statGroup.brackets ? statGroup.brackets.end - 1 : rest.length;
  if (statGroup.brackets) readBody(draft, rest.slice(statGroup.brackets.start + 1, statGroup.start), "typed");
  readBody(draft, rest.slice(statGroup.end, close), "typed");
  readBody(draft, rest.slice(close + 1), "typed");
  yield { draft, total: 1 };
}
