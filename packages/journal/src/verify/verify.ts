import type { Viewer } from "@sumula/domain";
import { dequal } from "dequal";
import { checkedViewer } from "../arguments.ts";
import { chain } from "../event-store/codecs/commit-codec.ts";
import { openWhole, origin } from "../event-store/codecs/format-1.ts";
import type { Entry, Header } from "../event-store/codecs/jsonl.ts";
import { encodeSnapshot, snapshotCode } from "../event-store/codecs/snapshot-codec.ts";
import { type Commit, eventIn } from "../event-store/commit.ts";
import type { EventStore, StoredCommit } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { sha256 } from "../event-store/hash.ts";
import { pause } from "../pause.ts";
import type { Position } from "../replay/position.ts";
import { rewindOf } from "../replay/timeline.ts";
import { type Link, Replay } from "./decision-check.ts";
import { DiceCheck } from "./dice-check.ts";
import { makeReceipt, parseReceipt, type Receipt } from "./receipt.ts";
import { readPrivate, readPublic } from "./shape-check.ts";
import { type Doubt, FlawFound, fail, type Verification, type VerifyOptions } from "./verification.ts";

/** A store or an export. `read` may stop short, or skip, where the record is broken. */
export interface VerifiableLog
  extends Pick<EventStore, "where" | "head">,
    Partial<Pick<EventStore, "seeds" | "snapshot">> {
  read(from: number, to: number): Promise<Entry[]>;
  /** What an export says of itself. */
  header?: Header;
}

/** Is given each commit that has passed, as it is to be stored, with the adventure just after it. */
export type Witness = (stored: StoredCommit, position: Position) => Promise<void>;

const pageSize = 128;

/** Reveals come after the dice that they prove, so they are gathered first. A false one matches no hash. */
async function revealedIn(log: VerifiableLog, length: number): Promise<Map<string, string>> {
  const seeds = new Map<string, string>();
  for (let from = 1; from <= length; from += pageSize) {
    const page = await log.read(from, Math.min(length, from + pageSize - 1));
    if (page.length === 0) break;
    for (const entry of page.filter((one) => one.public.includes('"SeedRevealed"'))) {
      try {
        for (const event of readPublic(entry.public, entry.n).events) {
          if (event.type === "SeedRevealed") seeds.set(sha256(event.seed), event.seed);
        }
      } catch {
        // The main pass will stop at this commit, unless it meets an earlier flaw.
      }
    }
  }
  return seeds;
}

function linkOf(entry: Entry, n: number, previous: string, as: Viewer, isExport: boolean): Link {
  if (entry.n !== n) fail({ code: "out-of-order", commit: n, found: entry.n });
  const { privateHash = sha256(entry.private), ...stored } = entry;
  const isWhole = !isExport || entry.private === "" || sha256(entry.private) === privateHash;
  if (!isWhole || chain(previous, entry.public, privateHash) !== entry.hash) fail({ code: "hash", commit: n });
  const seen = readPublic(entry.public, n);
  if (as === "players") return { stored, commit: seen, salt: "" };
  const { salt, request } = readPrivate(entry.private, n);
  if (!isExport && entry.request !== request) fail({ code: "malformed", commit: n, detail: "request" });
  try {
    return { stored: { ...stored, ...(request && { request }) }, commit: openWhole(entry, seen), salt };
  } catch {
    return fail({ code: "malformed", commit: n, detail: "private" });
  }
}

/** The chain, a command at a time: a ruling comes with the actions that it decided again. */
async function* commandsIn(log: VerifiableLog, length: number, as: Viewer): AsyncGenerator<Link[]> {
  let [links, previous, n]: [Link[], string, number] = [[], origin, 1];
  try {
    while (n <= length) {
      // A file is read without waiting, which would keep a server from its other work.
      await pause();
      const page = await log.read(n, Math.min(length, n + pageSize - 1));
      if (page.length === 0) fail({ code: n <= (await log.head()) ? "unreadable" : "missing", commit: n });
      for (const entry of page) {
        const link = linkOf(entry, n++, previous, as, log.header !== undefined);
        previous = entry.hash;
        if (!link.commit.again && links.length > 0) yield links.splice(0);
        links.push(link);
      }
    }
  } catch (error) {
    // The command before the break may hold an earlier flaw. A ruling cannot be judged without the rest of its replay.
    if (links[0] && !eventIn(links[0].commit, "RulingMade")) yield links;
    throw error;
  }
  yield links;
}

/** What must hold of the public texts, whoever decided them. */
function checkOutline([first, ...again]: Commit[]): void {
  if (!first) return;
  const isRuling = first.action === undefined && first.events[0]?.type === "RulingMade";
  const stray = first.again ? first : isRuling ? undefined : again[0];
  if (stray) fail({ code: "decision", commit: stray.n, detail: "again" });
  const to = rewindOf(first);
  if (to !== undefined && (!isRuling || to < 1 || to >= first.n)) {
    fail({ code: "decision", commit: first.n, detail: "Rewound" });
  }
  for (const commit of [first, ...again]) {
    const opens = eventIn(commit, "AdventureOpened") !== undefined;
    if (opens !== (commit.n === 1)) fail({ code: "housekeeping", commit: commit.n });
  }
}

async function snapshotsIn(log: VerifiableLog, length: number): Promise<Set<number>> {
  const taken = new Set<number>();
  let snapshot = await log.snapshot?.(length, snapshotCode);
  for (; snapshot && snapshot.n > 0; snapshot = await log.snapshot?.(snapshot.n - 1, snapshotCode)) {
    taken.add(snapshot.n);
  }
  return taken;
}

/** A snapshot of another commit, or one that cannot be read, is never used, and so can do no harm. */
async function checkSnapshot(log: VerifiableLog, position: Position): Promise<boolean> {
  const stored = await log.snapshot?.(position.n, snapshotCode);
  if (stored?.hash !== position.hash) return false;
  const { state } = encodeSnapshot(position);
  if (stored.state === state) return true;
  try {
    if (dequal(JSON.parse(stored.state), JSON.parse(state))) return true;
  } catch {
    return false;
  }
  return fail({ code: "snapshot", commit: position.n });
}

function doubtsOf(dice: DiceCheck, as: Viewer, length: number, receipt: Receipt | undefined): Doubt[] {
  const { table, unrevealed, abandoned, hidden } = dice.proof;
  const doubts: (Doubt | false)[] = [
    table > 0 && { code: "table-dice", rolls: table },
    unrevealed > 0 && { code: "unrevealed-dice", rolls: unrevealed },
    hidden > 0 && { code: "hidden-dice", rolls: hidden },
    dice.abandonedAt.size > 0 && { code: "abandoned-seeds", commits: [...dice.abandonedAt] },
    abandoned > 0 && { code: "abandoned-dice", rolls: abandoned },
    as === "players" && { code: "hidden-decisions" },
    receipt
      ? receipt.length < length && { code: "after-receipt", commits: length - receipt.length }
      : { code: "no-receipt" },
  ];
  return doubts.filter((doubt) => doubt !== false);
}

/** Checks a whole record, and throws `Flawed` at its first flaw. */
export async function examine(
  log: VerifiableLog,
  options: VerifyOptions,
  witness?: Witness,
): Promise<Extract<Verification, { ok: true }>> {
  const { header } = log;
  const as = header?.as === "players" ? "players" : checkedViewer(options.as);
  const given = options.receipt;
  const receipt =
    given === undefined ? given : (parseReceipt(given) ?? fail({ code: "receipt-unreadable", commit: 0 }));
  const length = header?.length ?? (await log.head());
  if (length === 0) throw new Failure({ code: "not-an-adventure", where: log.where });
  const held = as === "gm" ? await log.seeds?.() : undefined;
  const dice = new DiceCheck(await revealedIn(log, length), held ?? {});
  const replay = as === "gm" ? new Replay(log) : undefined;
  const taken = replay ? await snapshotsIn(log, length) : undefined;
  let [adventure, hash, snapshots] = ["", origin, 0];

  for await (const links of commandsIn(log, length, as)) {
    const commits = links.map(({ commit }) => commit);
    const first = commits[0]?.n ?? 0;
    try {
      checkOutline(commits);
      for await (const position of replay?.add(links) ?? []) {
        if (taken?.has(position.n) && (await checkSnapshot(log, position))) snapshots++;
        const link = links[position.n - first];
        if (link) await witness?.(link.stored, position);
      }
      dice.add(commits);
    } catch (error) {
      if (error instanceof FlawFound || error instanceof Failure) throw error;
      fail({ code: "malformed", commit: first, detail: error instanceof Error ? error.message : String(error) });
    }
    for (const { stored, commit } of links) {
      ({ hash } = stored);
      adventure ||= eventIn(commit, "AdventureOpened")?.adventure ?? "";
      if (receipt && !adventure.endsWith(receipt.adventure)) fail({ code: "receipt-foreign", commit: 0 });
      if (receipt?.length === stored.n && !hash.startsWith(receipt.hash)) {
        fail({ code: "receipt-rewritten", commit: stored.n });
      }
      if (stored.n % pageSize === 0) options.progress?.(stored.n, length);
    }
  }
  if (header && (await log.head()) > length) fail({ code: "surplus", commit: length + 1 });
  if (header && (header.head !== hash || header.adventure !== adventure)) fail({ code: "header", commit: 0 });
  if (receipt && receipt.length > length) fail({ code: "receipt-cut", commit: length + 1, length: receipt.length });
  return {
    ok: true,
    as,
    commits: length,
    receipt: makeReceipt({ adventure, length, hash }),
    vouched: receipt?.length ?? null,
    decided: replay ? length : 0,
    snapshots,
    dice: dice.proof,
    unproven: doubtsOf(dice, as, length, receipt),
  };
}

/** A flaw is an answer, not an error. */
export async function verdictOf(work: () => Promise<Verification>): Promise<Verification> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof FlawFound) return { ok: false, problem: error.flaw };
    throw error;
  }
}

export const verify = (log: VerifiableLog, options: VerifyOptions = {}): Promise<Verification> =>
  verdictOf(() => examine(log, options));
