import type { Viewer } from "@sumula/domain";
import { checkedViewer, requireArgument } from "../arguments.ts";
import { originHash } from "../event-store/codecs/commit-codec.ts";
import { type Commit, eventIn } from "../event-store/commit.ts";
import type { StoredCommit } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { storedCoverage } from "../log-index/log-index.ts";
import type { Position } from "../replay/position.ts";
import { rewindOf } from "../replay/timeline.ts";
import { commandsIn, revealedSeeds, type VerifiableLog, verifyPageSize } from "./chain-check.ts";
import { DecisionCheck } from "./decision-check.ts";
import { DiceCheck } from "./dice-check.ts";
import { IndexCheck } from "./index-check.ts";
import { readNonceFile } from "./nonce-file.ts";
import { NonceFileCheck } from "./nonce-file-check.ts";
import { makeReceipt, parseReceipt, type Receipt } from "./receipt.ts";
import { checkSnapshot, snapshotNumbers } from "./snapshot-check.ts";
import { type Doubt, FlawFound, fail, type Verification, type VerifyOptions } from "./verification.ts";

/** It is given each commit that has passed, as it is to be stored, with the position just after it. */
export type OnVerified = (stored: StoredCommit, position: Position) => Promise<void>;

/** Checks what can be checked of one command's commits from their public texts alone. */
function checkStructure([first, ...again]: Commit[]): void {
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

function doubtsOf(
  dice: DiceCheck,
  as: Viewer,
  length: number,
  receipt: Receipt | undefined,
  unusedAt: number[],
): Doubt[] {
  const { table, unrevealed, abandoned, hidden } = dice.proof;
  const doubts: (Doubt | false)[] = [
    table > 0 && { code: "table-dice", rolls: table },
    unrevealed > 0 && { code: "unrevealed-dice", rolls: unrevealed },
    hidden > 0 && { code: "hidden-dice", rolls: hidden },
    dice.abandonedAt.size > 0 && { code: "abandoned-seeds", commits: [...dice.abandonedAt] },
    abandoned > 0 && { code: "abandoned-dice", rolls: abandoned },
    unusedAt.length > 0 && { code: "unused-nonces", commits: unusedAt },
    as === "players" && { code: "hidden-decisions" },
    receipt
      ? receipt.length < length && { code: "after-receipt", commits: length - receipt.length }
      : { code: "no-receipt" },
  ];
  return doubts.filter((doubt) => doubt !== false);
}

const requireReceipt = (text: string): Receipt => parseReceipt(text) ?? fail({ code: "receipt-unreadable", commit: 0 });

/** Checks a whole record, and throws `FlawFound` at its first flaw. */
export async function verifyOrThrow(
  log: VerifiableLog,
  options: VerifyOptions,
  onVerified?: OnVerified,
): Promise<Extract<Verification, { ok: true }>> {
  const { header } = log;
  const as = header?.as === "players" ? "players" : checkedViewer(options.as);
  const { nonces: text, receipt: given } = options;
  requireArgument(text === undefined || typeof text === "string", "nonces", "a file's text", text);
  const file = text === undefined ? undefined : readNonceFile(text);
  const nonces = file && new NonceFileCheck(file.nonces);
  const ofPlayer = file ? [file.receipt, ...file.nonces.map(({ seen }) => seen)].map(requireReceipt) : [];
  const receipts = [...(given === undefined ? [] : [requireReceipt(given)]), ...ofPlayer];
  const receipt = receipts.toSorted((a, b) => a.length - b.length).at(-1);
  const length = header?.length ?? (await log.head());
  if (length === 0) throw new Failure({ code: "not-an-adventure", where: log.where });
  const held = as === "gm" ? await log.seeds?.() : undefined;
  const dice = new DiceCheck(await revealedSeeds(log, length), held ?? {});
  const decisions = as === "gm" ? new DecisionCheck(log) : undefined;
  const taken = decisions ? await snapshotNumbers(log, length) : undefined;
  // A copy gets a new index, so the old one does not stand in its way.
  const coverage = decisions && !onVerified ? await storedCoverage(log) : undefined;
  const index = log.index && coverage && new IndexCheck(log.index, coverage);
  let [adventure, hash, snapshots] = ["", originHash, 0];

  for await (const group of commandsIn(log, length, as)) {
    const commits = group.map(({ commit }) => commit);
    const first = commits[0]?.n ?? 0;
    try {
      checkStructure(commits);
      for await (const position of decisions?.add(group) ?? []) {
        if (taken?.has(position.n) && (await checkSnapshot(log, position))) snapshots++;
        const chained = group[position.n - first];
        if (chained) await onVerified?.(chained.stored, position);
      }
      dice.add(commits);
      await index?.add(group);
    } catch (error) {
      if (error instanceof FlawFound || error instanceof Failure) throw error;
      fail({ code: "malformed", commit: first, detail: error instanceof Error ? error.message : String(error) });
    }
    for (const { stored, commit } of group) {
      ({ hash } = stored);
      if (stored.n === 1) {
        adventure = eventIn(commit, "AdventureOpened")?.adventure ?? "";
        const foreign = receipts.find((one) => !adventure.endsWith(one.adventure));
        if (foreign) fail({ code: ofPlayer.includes(foreign) ? "nonces-foreign" : "receipt-foreign", commit: 0 });
      }
      if (receipts.some((one) => one.length === stored.n && !hash.startsWith(one.hash))) {
        fail({ code: "receipt-rewritten", commit: stored.n });
      }
      nonces?.add(commit);
      if (stored.n % verifyPageSize === 0) options.progress?.(stored.n, length);
    }
  }
  await index?.finish();
  if (header && (await log.head()) > length) fail({ code: "surplus", commit: length + 1 });
  if (header && (header.head !== hash || header.adventure !== adventure)) fail({ code: "header", commit: 0 });
  if (receipt && receipt.length > length) fail({ code: "receipt-cut", commit: length + 1, length: receipt.length });
  const { used = 0, unusedAt = [] } = nonces?.finish() ?? {};
  return {
    ok: true,
    as,
    commits: length,
    receipt: makeReceipt({ adventure, length, hash }),
    vouched: receipt?.length ?? null,
    decided: decisions ? length : 0,
    snapshots,
    dice: dice.proof,
    ...(nonces && { nonces: { used, unused: unusedAt.length } }),
    unproven: doubtsOf(dice, as, length, receipt, unusedAt),
  };
}

/** Turns a thrown flaw into the result of the verification. */
export async function catchFlaw(work: () => Promise<Verification>): Promise<Verification> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof FlawFound) return { ok: false, problem: error.flaw };
    throw error;
  }
}

export const verify = (log: VerifiableLog, options: VerifyOptions = {}): Promise<Verification> =>
  catchFlaw(() => verifyOrThrow(log, options));
