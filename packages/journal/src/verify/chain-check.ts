import type { Viewer } from "@sumula/domain";
import { addPrivate, isChained, mayHold, originHash } from "../event-store/codecs/commit-codec.ts";
import { type Commit, eventIn } from "../event-store/commit.ts";
import type { EventStore, StoredCommit } from "../event-store/event-store.ts";
import { sha256 } from "../event-store/hash.ts";
import { pause } from "../pause.ts";
import { checkedPrivate, checkedPublic } from "./shape-check.ts";
import { fail } from "./verification.ts";

/** A store or an export. `read` may stop short, or skip, where the record is broken. */
export type VerifiableLog = Pick<EventStore, "where" | "header" | "head" | "read" | "snapshot" | "index"> &
  Partial<Pick<EventStore, "seeds">>;

/** A commit whose place in the chain of hashes has been checked. */
export interface ChainedCommit {
  stored: StoredCommit;
  commit: Commit;
  salt: string;
}

export const verifyPageSize = 128;

/** Seeds are revealed after the dice that they prove, so they are gathered first. A false one matches no hash. */
export async function revealedSeeds(log: VerifiableLog, length: number): Promise<Map<string, string>> {
  const seeds = new Map<string, string>();
  for (let from = 1; from <= length; from += verifyPageSize) {
    const page = await log.read(from, Math.min(length, from + verifyPageSize - 1));
    if (page.length === 0) break;
    await pause();
    for (const entry of page.filter((one) => mayHold(one, ["SeedRevealed"]))) {
      try {
        for (const event of checkedPublic(entry.public, entry.n).events) {
          if (event.type === "SeedRevealed") seeds.set(sha256(event.seed), event.seed);
        }
      } catch {
        // The main pass will stop at this commit, unless it meets an earlier flaw.
      }
    }
  }
  return seeds;
}

function checkChain(entry: StoredCommit, n: number, previous: string, as: Viewer, isExport: boolean): ChainedCommit {
  if (entry.n !== n) fail({ code: "out-of-order", commit: n, found: entry.n });
  if (!isChained(entry, previous)) fail({ code: "hash", commit: n });
  const { privateHash: _, ...stored } = entry;
  const seen = checkedPublic(entry.public, n);
  if (as === "players") return { stored, commit: seen, salt: "" };
  const { salt, request } = checkedPrivate(entry.private, n);
  if (!isExport && entry.request !== request) fail({ code: "malformed", commit: n, detail: "request" });
  try {
    return { stored: { ...stored, ...(request && { request }) }, commit: addPrivate(seen, entry), salt };
  } catch {
    return fail({ code: "malformed", commit: n, detail: "private" });
  }
}

/** The commits in checked order, grouped by command: a ruling comes with the actions that it decided again. */
export async function* commandsIn(log: VerifiableLog, length: number, as: Viewer): AsyncGenerator<ChainedCommit[]> {
  let [group, previous, n]: [ChainedCommit[], string, number] = [[], originHash, 1];
  try {
    while (n <= length) {
      const page = await log.read(n, Math.min(length, n + verifyPageSize - 1));
      if (page.length === 0) fail({ code: n <= (await log.head()) ? "unreadable" : "missing", commit: n });
      for (const entry of page) {
        await pause();
        const chained = checkChain(entry, n++, previous, as, log.header !== undefined);
        previous = entry.hash;
        if (!chained.commit.again && group.length > 0) yield group.splice(0);
        group.push(chained);
      }
    }
  } catch (error) {
    // The command before the break may hold an earlier flaw. A ruling cannot be judged without the rest of its replay.
    if (group[0] && !eventIn(group[0].commit, "RulingMade")) yield group;
    throw error;
  }
  yield group;
}
