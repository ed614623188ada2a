import type { Viewer } from "@sumula/domain";
import type { Header, StoredCommit } from "../event-store.ts";
import { sha256 } from "../hash.ts";

// An export has one byte form, which docs/log.md gives. Whatever no hash covers is held to it by these patterns.

/** The layout of an export's lines. Each commit in it names its own format. */
export const exportFormat = 1;

export const makeHeader = ({ format, as, adventure, length, head }: Header): string =>
  JSON.stringify({ sumula: "export", format, as, adventure, length, head });

const header =
  /^\{"sumula":"export","format":([1-9]\d{0,8}),"as":"(gm|players)","adventure":"([\w-]+)","length":([1-9]\d{0,14}),"head":"([\da-f]{64})"\}$/;

export function parseHeader(line: string): Header | undefined {
  const [, written, as, adventure, length, head] = header.exec(line) ?? [];
  if (!adventure || !head) return undefined;
  return { format: Number(written), as: as === "gm" ? "gm" : "players", adventure, length: Number(length), head };
}

const divider = ',"private":';

export function makeEntry({ n, hash, public: open, private: rest, privateHash }: StoredCommit, as: Viewer): string {
  const shared = `{"n":${n},"hash":"${hash}","privateHash":"${privateHash ?? sha256(rest)}","public":${open}`;
  return as === "gm" ? `${shared}${divider}${rest}}` : `${shared}}`;
}

const opening = /^\{"n":([1-9]\d{0,14}),"hash":"([\da-f]{64})","privateHash":"([\da-f]{64})","public":/;

export function parseEntry(line: string, as: Viewer): StoredCommit | undefined {
  const [start, n, hash, privateHash] = opening.exec(line) ?? [];
  const cut = as === "gm" ? line.indexOf(divider) : line.length - 1;
  if (!start || !hash || cut < 0 || !line.endsWith("}")) return undefined;
  const rest = as === "gm" ? line.slice(cut + divider.length, -1) : "";
  return { n: Number(n), hash, privateHash, public: line.slice(start.length, cut), private: rest };
}
