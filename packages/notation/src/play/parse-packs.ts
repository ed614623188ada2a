import { type Declaration, normaliseName } from "@sumula/domain";
import type { NameResolver } from "./name-resolver.ts";
import { load } from "./parse-sheets.ts";
import { phraseOf } from "./phrase.ts";
import { connectives } from "./words.ts";

/** Parses what follows `pacote`: the bundled pack's name, or a file's. */
export function packOf(resolver: NameResolver, text: string): Declaration {
  if (normaliseName(text) === "alpha") return { type: "InstallPack", bundled: "alpha" };
  const start = phraseOf(text).opening({ from: connectives.from })?.rest.tokens[0]?.start;
  const path = text.slice(start).replace(/^(["'])(.*)\1$/, "$2");
  if (!/\.(?:ya?ml|json)$/i.test(path)) phraseOf(text).expected("pack");
  return { type: "InstallPack", source: load(resolver, path) };
}

/** The pack that a line holds whole, as an exported script writes it. Such a line has the limit of a pack. */
export const inlinePackIn = (line: string): string | undefined => /^\s*(?:pacote|pack)\s+(\{.*)$/is.exec(line)?.[1];
