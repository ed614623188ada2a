import {
  type AddBatch,
  type Batch,
  dueSnapshot,
  Failure,
  type VerifiableLog,
  type Verification,
  type VerifyOptions,
  verifyOrThrow,
} from "@sumula/journal";

export type Verified = Extract<Verification, { ok: true }>;

const commitsPerBatch = 512;

/** Stores each commit once it has been verified, with the snapshots that the replay gives. */
export async function copyVerified(source: VerifiableLog, options: VerifyOptions, add: AddBatch): Promise<Verified> {
  const empty = (): Required<Batch> => ({ commits: [], snapshots: [], seeds: {} });
  let batch = empty();
  const verified = await verifyOrThrow(source, { ...options, as: "gm" }, async (stored, position) => {
    batch.commits.push(stored);
    const snapshot = dueSnapshot(position);
    if (snapshot) batch.snapshots.push(snapshot);
    if (batch.commits.length < commitsPerBatch) return;
    await add(batch);
    batch = empty();
  });
  await add({ ...batch, seeds: await source.seeds?.() });
  const actual = await source.head();
  if (actual !== verified.commits) throw new Failure({ code: "conflict", expected: verified.commits, actual });
  return verified;
}
