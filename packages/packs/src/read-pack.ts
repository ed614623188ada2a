import { limits, nearest, Pack, type PackMistake, packSections, type Refusal } from "@sumula/domain";
import { type Document, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from "yaml";
import type * as z from "zod";

type Path = PackMistake["path"];

export type PackRead =
  | {
      ok: true;
      pack: Pack;
      /** Each entry's worked example, under its section and name. They are no part of the pack. */
      examples: { section: string; name: string; example: string }[];
      lineOf(path: Path): number | undefined;
    }
  | { ok: false; refusal: Refusal };

const refused = (mistake: PackMistake): PackRead => ({ ok: false, refusal: { code: "bad-pack", ...mistake } });

const mostAliases = 100;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Where a document has the longest beginning of a path, and how long that is. */
function placeIn({ contents }: Document, path: Path): { offset: number; length: number } {
  let node: unknown = contents;
  let place = { offset: contents?.range?.[0] ?? 0, length: 0 };
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isScalar(marker) && !isMap(marker) && !isSeq(marker)) break;
    place = { offset: marker.range?.[0] ?? 0, length: place.length + 1 };
  }
  return place;
}

function mistakeIn(issue: z.core.$ZodIssue, fields: readonly string[]): PackMistake {
  const path = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
  if (issue.code === "unrecognized_keys") {
    const [text = ""] = issue.keys;
    const likely = nearest(text, fields);
    return { cause: "unknown-field", path: [...path, text], text, ...(likely && likely !== text && { likely }) };
  }
  if (issue.code === "invalid_type" && issue.input === undefined) return { cause: "missing", path };
  const wanted =
    issue.code === "invalid_value"
      ? issue.values.join(", ")
      : issue.code === "invalid_type"
        ? issue.expected
        : undefined;
  const bound =
    issue.code === "too_big" ? `≤ ${issue.maximum}` : issue.code === "too_small" ? `≥ ${issue.minimum}` : undefined;
  return { cause: "wrong-value", path, text: wanted ?? bound };
}

const fieldsIn = (schema: unknown): string[] =>
  typeof schema === "object" && schema
    ? Object.entries(schema).flatMap(([key, part]) => [
        ...(key === "properties" ? Object.keys(part) : []),
        ...fieldsIn(part),
      ])
    : [];

/** Reads a pack from YAML or JSON. A text of several documents is one pack, whose sections are joined. */
export function readPack(text: string): PackRead {
  if (text.length > limits.packBytes) return { ok: false, refusal: { code: "over-limit", limit: "packBytes" } };
  const lineCounter = new LineCounter();
  // The library's own search for a repeated key takes time by the square of a section's size.
  // Text that was copied from a page or a chat has no-break spaces, which YAML does not take for spaces.
  const documents = parseAllDocuments(text.replaceAll("\u00a0", " "), {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
  });
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const lineOf = (path: Path) =>
    lineAt(
      documents
        .map((one) => placeIn(one, path))
        .reduce((a, b) => (b.length > a.length ? b : a), { offset: 0, length: 0 }).offset,
    );

  const joined: Record<string, unknown> = {};
  for (const document of documents) {
    const [error] = [...document.errors, ...document.warnings];
    if (error) return refused({ cause: "syntax", path: [], text: error.message, line: lineAt(error.pos[0]) });
    const repeated = repeatedKeyIn(document);
    if (repeated)
      return refused({ cause: "named-twice", path: [], text: repeated.name, line: lineAt(repeated.offset) });
    const data = dataIn(document);
    if (data instanceof Error) return refused({ cause: "aliases", path: [], line: lineAt(document.range[0]) });
    if (data !== null && !isRecord(data))
      return refused({ cause: "wrong-value", path: [], text: "object", line: lineAt(document.range[0]) });
    for (const [key, value] of Object.entries(data ?? {}).filter(([, part]) => part !== null)) {
      const earlier = joined[key];
      const twice =
        isRecord(earlier) && isRecord(value)
          ? Object.keys(value).find((name) => name in earlier)
          : key in joined && key;
      if (twice)
        return refused({
          cause: "named-twice",
          path: [],
          text: twice,
          line: lineAt(placeIn(document, [key, twice]).offset),
        });
      joined[key] = isRecord(earlier) && isRecord(value) ? { ...earlier, ...value } : value;
    }
  }
  const examples = takeExamples(joined);
  const { data: pack, error } = Pack.safeParse(joined, { reportInput: true });
  if (pack) return { ok: true, pack, examples, lineOf };
  const [issue] = error.issues;
  const mistake: PackMistake = issue ? mistakeIn(issue, fieldsIn(Pack.toJSONSchema())) : { cause: "missing", path: [] };
  return refused({ ...mistake, line: lineOf(mistake.path) });
}

function repeatedKeyIn(document: Document): { name: string; offset?: number } | undefined {
  let repeated: { name: string; offset?: number } | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        if (seen.has(name)) repeated ??= { name, offset: key.range?.[0] };
        seen.add(name);
      }
    },
  });
  return repeated;
}

/** The library throws for an alias that is unknown, or that makes the data much larger than its text. */
function dataIn(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: mostAliases });
  } catch (error) {
    return error;
  }
}

function takeExamples(data: Record<string, unknown>): Extract<PackRead, { ok: true }>["examples"] {
  return packSections.flatMap((section) => {
    const entries = data[section];
    if (!isRecord(entries)) return [];
    return Object.entries(entries).flatMap(([name, entry]) => {
      const { example, ...rest } = isRecord(entry) ? entry : {};
      if (entry === null || isRecord(entry)) entries[name] = rest;
      return typeof example === "string" ? { section, name, example } : [];
    });
  });
}
