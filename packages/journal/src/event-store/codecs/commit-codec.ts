import { currentVersion, type Event } from "@sumula/domain";
import { v4 } from "uuid";
import type { Commit, VisibleCommit } from "../commit.ts";
import type { StoredCommit } from "../event-store.ts";
import { Failure } from "../failure.ts";
import { sha256 } from "../hash.ts";
import { format1 } from "./format-1.ts";

// Every commit is written and read through this file. A commit's format has the number of its version of the rules,
// because release 1.0.0 refuses a higher format but would play on under higher rules. Every format so far is laid out
// as format 1. One that is laid out otherwise gets a file beside format-1.ts, and is chosen here by its number.

/** The hash that the first commit follows. */
export const originHash = "0".repeat(64);

export const chainHash = (previous: string, publicText: string, privateHash: string): string =>
  sha256(`${previous}\n${publicText}\n${privateHash}`);

/** Whether a commit is from the players' export, and so has no private text. */
export const isPublicOnly = (stored: Pick<StoredCommit, "private" | "privateHash">): boolean =>
  stored.private === "" && stored.privateHash !== undefined;

/** Whether a commit's texts give its hash, when it follows the commit whose hash is `previous`. */
export function isChained(stored: StoredCommit, previous: string): boolean {
  const { privateHash: stated } = stored;
  const actual = stated && isPublicOnly(stored) ? stated : sha256(stored.private);
  return (stated ?? actual) === actual && chainHash(previous, stored.public, actual) === stored.hash;
}

/** The commits of one replay share a random part in their salts, so that a store need keep it only once. */
export const replaySalt = (shared: string, n: number): string => `${shared}.${n}`;

/** Splits a commit into its two texts, and chains it to the one before. */
export function encodeCommit(
  commit: Commit,
  visible: VisibleCommit,
  previous: string,
  salt: string = v4(),
): StoredCommit {
  const { n, rules, request } = commit;
  const texts = format1.encode(rules, commit, visible, salt);
  return { n, hash: chainHash(previous, texts.public, sha256(texts.private)), ...texts, ...(request && { request }) };
}

/** A public text as it is parsed. One that a newer program wrote is refused. */
export function parsePublic(stored: Pick<StoredCommit, "public">): Commit & { format: number } {
  const parsed: Commit & { format: number } = JSON.parse(stored.public);
  if (parsed.format > currentVersion) throw new Failure({ code: "newer-format", format: parsed.format });
  if (parsed.rules > currentVersion) throw new Failure({ code: "newer-rules", version: parsed.rules });
  return parsed;
}

/** What players see of a stored commit. */
export function decodePublic(stored: Pick<StoredCommit, "public">): Commit {
  const { format: _, ...commit } = parsePublic(stored);
  return commit;
}

/** Adds only the private parts that replay reads, in place. */
export function addReplayed(commit: Commit, stored: StoredCommit): void {
  if (isPublicOnly(stored)) return;
  const { hindrance } = format1.addPrivateEvents(commit, stored.private);
  if (hindrance) commit.hindrance = hindrance;
}

/** Makes the result of `decodePublic` into the whole commit, in place. */
export const addPrivate = (commit: Commit, stored: Pick<StoredCommit, "private" | "privateHash">): Commit =>
  isPublicOnly(stored) ? commit : format1.addPrivate(commit, stored.private);

/** Something that a commit may hold: a type of event, or "again" for an action that was decided again. */
export type Marker = Event["type"] | "again";

/** A test that is much quicker than decoding. It is never wrongly false, and is wrongly true if a user typed the word. */
export const mayHold = (
  stored: StoredCommit,
  markers: readonly Marker[],
  text: "public" | "private" = "public",
): boolean => markers.some((marker) => stored[text].includes(marker === "again" ? '"again"' : marker));
