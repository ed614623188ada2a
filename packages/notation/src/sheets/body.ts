import { stem } from "@sumula/domain";
import type { SheetDraft } from "./draft.ts";
import { applyFigure } from "./figures.ts";
import { type Field, fieldOf, isStat, labelsSpells, meansEmpty } from "./labels.ts";
import { countLines, oneLine, Scanner, withoutBrackets } from "./scanner.ts";
import { readSpells } from "./spells.ts";
import { type SheetToken, tokensOf } from "./tokens.ts";
import { isTraitName } from "./trait-names.ts";
import { extendsTrait, isProse, splitTraits } from "./traits.ts";

/**
 * The mode decides whether an unlabelled phrase is a trait. It always is in `typed`, and under a traits label in
 * `listed`. In `open` it is unless it reads as prose, in `prose` only if it names known traits, and in `notes` never.
 * `spells` is as `notes`, but keeps a list of names until the first sentence that is not one, or an empty line.
 */
export type Mode = "typed" | "listed" | "open" | "prose" | "notes" | "spells";

const lineBreak = (gap: string) => gap.includes("\n") && !/[,;]/.test(gap);
const endsSentence = (gap: string) => /[.!]/.test(gap) || lineBreak(gap);

const looksListed = (names: string[]) =>
  names.every((name) => /^\p{Lu}/u.test(name)) && (names.length > 1 || names.some((name) => /[([]-?\d/.test(name)));

/** Tests for a number too large to be a level, as in "Glória 40", "58/112" or a page's footer. */
const isCount = (text: string) => /^(?:[\p{L}&. ]+ )?\d{2,}(?:[.,/]\d+)*$|^\d+\/\d+$/u.test(text);

/** Groups pieces into sentences. A label or a figure always stands alone. */
function* sentencesOf(tokens: Iterable<SheetToken>): Generator<[SheetToken, ...SheetToken[]]> {
  let sentence: [SheetToken, ...SheetToken[]] | undefined;
  const isText = (token: SheetToken) => token.kind === "phrase" || token.kind === "literal";
  for (const token of tokens) {
    const last = sentence?.at(-1);
    if (
      last?.kind === "phrase" &&
      token.kind === "phrase" &&
      /^,\s*$/.test(token.gap) &&
      extendsTrait(last.text, token.text)
    ) {
      Object.assign(last, { text: `${last.text}, ${token.text}`, end: token.end });
      continue;
    }
    if (sentence && sentence.length < 1000 && isText(sentence[0]) && isText(token) && !endsSentence(token.gap)) {
      sentence.push(token);
      continue;
    }
    if (sentence) yield sentence;
    sentence = [token];
  }
  if (sentence) yield sentence;
}

function addTraits(draft: SheetDraft, sentence: SheetToken[], mode: Mode): void {
  for (const [i, token] of sentence.entries()) {
    const endsList = sentence[i + 1]?.gap.includes(",") !== true;
    if (token.kind === "literal") draft.addTrait(token.text);
    else if (!meansEmpty(token.text))
      for (const text of splitTraits(token.text, endsList)) {
        if (!/[\p{L}\p{N}]/u.test(text)) continue;
        const remark = mode === "open" && !isTraitName(text) && isProse(text);
        const counts = mode !== "typed" && isCount(text) && !isTraitName(text);
        if (remark || counts || /^[([]|^[\d.,+-]+$/.test(text)) draft.skip(text);
        else draft.addTrait(text);
      }
  }
}

/** Reads "corte (F), fogo (PdF)" or "Força: corte". A type with no label is that of F. */
export function readDamage(draft: SheetDraft, field: Field, text: string): void {
  if (meansEmpty(text)) return;
  if (field !== "damage") {
    draft.damage[field === "damageF" ? "F" : "PdF"] = text;
    return;
  }
  for (const part of text.split(/[,;/]| e /, 20)) {
    const [first = "", second = ""] = part.split(/[:()]/, 2).map(oneLine);
    const stat = fieldOf(first) ?? fieldOf(second);
    if (stat === "F" || stat === "PdF") draft.damage[stat] = fieldOf(first) ? second : first;
    else if (part === text && !draft.damage.F && !draft.has("H")) draft.damage.F = text;
    else draft.skip(part);
  }
}

/** Reads the fields, figures and traits around the characteristics. `draft.line` is the line that `text` starts on. */
export function readBody(draft: SheetDraft, text: string, initial: Mode): void {
  const scanner = new Scanner(text);
  const firstLine = draft.line;
  const typed = initial === "typed";
  let mode = initial;
  let afterLabel = false;
  let resumeAt = 0;
  let lineEnd = -1;
  const restOfLine = (from: number) => {
    if (lineEnd < from) lineEnd = text.includes("\n", from) ? text.indexOf("\n", from) : text.length;
    resumeAt = lineEnd;
    return text.slice(from, lineEnd);
  };
  const field = (from: number) => {
    const value = scanner.match(/(?:[^\n;.]){0,200}/y, from)?.[0] ?? "";
    resumeAt = from + value.length;
    return oneLine(text.slice(from, resumeAt).replaceAll("|", " "));
  };

  for (const whole of sentencesOf(tokensOf(scanner, typed, (warning) => draft.warnings.push(warning)))) {
    if (draft.refused) break;
    const sentence = whole.filter(({ start }) => start >= resumeAt);
    const [first] = sentence;
    if (!first) continue;
    if (firstLine) draft.line = firstLine + first.line;
    const opensList = afterLabel;
    afterLabel = first.kind === "label";

    if (first.kind === "tally") {
      draft.skip(first.text);
      continue;
    }

    if (first.kind === "figure") {
      const isAside = mode === "notes" || mode === "spells";
      // In prose or a list of spells, "2 PM" is a cost.
      const mayBeCost = mode === "prose" || isAside || (mode === "listed" && !lineBreak(first.gap));
      for (const figure of first.figures) {
        const inNotes = isAside && !first.gap.includes("\n");
        const cost = inNotes || (mayBeCost && figure.pools.some(({ pool }) => draft.has(pool)));
        if (cost) draft.skip(figure.text);
        else applyFigure(draft, figure);
      }
      continue;
    }

    if (first.kind === "label") {
      const label = first.field;
      if (label === "traits") mode = typed ? "typed" : "listed";
      else if (label === "notes") mode = labelsSpells(first.text) ? "spells" : "notes";
      else if (label === "scale") draft.refuse({ code: "sheet-scale", text: field(first.end) });
      else if (label === "damage" || label === "damageF" || label === "damagePdF")
        readDamage(draft, label, field(first.end));
      else if (label === "pv" || label === "pm") {
        const value = field(first.end);
        if (!meansEmpty(value)) draft.set(label, undefined, `${first.text} ${value}`);
      } else if (label === "name" || label === "points" || isStat(label))
        draft.skip(`${first.text} ${field(first.end)}`);
      continue;
    }

    const newParagraph = countLines(first.gap) > 1 && lineBreak(first.gap) && !opensList;
    if (mode === "spells") {
      if (!newParagraph && readSpells(draft, sentence)) continue;
      mode = "notes";
    }
    const term =
      typed || !first.text.includes(":") ? undefined : /^([^:()[\]]{1,60}(?:[([][^:]{0,60})?): ?(.*)$/.exec(first.text);
    const [, head = "", definition = ""] = term ?? [];
    const balanced = term && withoutBrackets(first.text).includes(":");
    if (balanced && mode !== "notes" && (isProse(definition) || !definition || !isTraitName(head))) {
      // "Fúria: quando ferido, …" explains a trait; "Habitat: pântanos" is no trait at all.
      const isTrait =
        isTraitName(head) || (mode === "listed" && (opensList || !first.gap.includes("\n") || first.gap.includes("•")));
      const name = stem(withoutBrackets(head));
      const listed = draft.traits.some((trait) => trait.length < 400 && stem(trait).startsWith(name));
      if (isTrait && !isProse(definition) && definition) addTraits(draft, sentence, mode);
      else {
        if (isTrait && !listed) draft.addTrait(head.trim());
        draft.skip(restOfLine(first.start));
        if (!isTrait) mode = "prose";
      }
      continue;
    }

    // "Mordida. Quando acerta, …" heads a paragraph of the creature's own rules.
    const opensLine = !opensList && /^[.\s]*\n$/.test(first.gap) && sentence.length === 1;
    const explained = opensLine ? scanner.match(/\. [^\n.,:]{1,200}/y, first.end) : undefined;
    if (explained && !isTraitName(first.text) && isProse(text.slice(first.end + 2, first.end + explained[0].length))) {
      draft.skip(restOfLine(first.start));
      if (mode !== "notes") mode = "prose";
      continue;
    }

    const inPlace = mode === "listed" && (opensList || !endsSentence(first.gap) || /^\n?•/.test(first.gap));
    if (mode !== "notes" && (typed || inPlace)) {
      addTraits(draft, sentence, mode);
      continue;
    }

    const names = sentence.flatMap((token) => splitTraits(token.text, true));
    const unknown = names.filter((name) => !isTraitName(name));
    const known = names.length - unknown.length;
    const proseCount = unknown.filter(isProse).length;
    const expectsProse = mode === "prose" || (newParagraph && !looksListed(names));
    const isList = expectsProse
      ? proseCount === 0 && known * 2 >= names.length
      : proseCount === 0 || known >= proseCount + (first.line > 0 ? 1 : 0);
    if (mode !== "notes" && isList) addTraits(draft, sentence, "open");
    else {
      // Traits on the line of the characteristics are kept even if a remark follows them.
      const lead = mode === "open" && first.line === 0 ? sentence.findIndex((token) => isProse(token.text)) : 0;
      const kept = first.gap.includes(".") ? 0 : Math.max(0, lead);
      addTraits(draft, sentence.slice(0, kept), "open");
      draft.skip(oneLine(text.slice(sentence[kept]?.start, sentence.at(-1)?.end)));
      if (mode !== "notes") mode = "prose";
    }
  }
  draft.line = firstLine;
}
