import {
  type AddBatch,
  catchFlaw,
  type EventStore,
  Failure,
  type VerifiableLog,
  type Verification,
  type VerifyOptions,
  verifyOrThrow,
} from "@sumula/journal";
import { copyVerified, type Verified } from "./copy-verified.ts";
import { ExportFile } from "./files/export-file.ts";
import { failureOf, isDamage } from "./files/file-failure.ts";
import { wholeFile } from "./files/whole-file.ts";
import { storeAt } from "./locate.ts";
import { isPostgres } from "./postgres/url.ts";
import { isDatabase } from "./sqlite/header.ts";

async function using<S extends Pick<EventStore, "close">, T>(source: S, work: (source: S) => Promise<T>): Promise<T> {
  try {
    return await work(source);
  } finally {
    await source.close();
  }
}

function isStore(location: string): boolean {
  try {
    return isPostgres(location) || isDatabase(location);
  } catch (error) {
    throw failureOf(error, location);
  }
}

export const verifyAt = (location: string, options: VerifyOptions): Promise<Verification> =>
  catchFlaw(async () => {
    if (!isStore(location)) return using(ExportFile.open(location), (file) => verifyOrThrow(file, options));
    return using(await storeAt(location), async (store) => {
      const verified = await verifyOrThrow(store, options).catch(async (error) => {
        // The store's own check can say which commit is damaged.
        if (isDamage(error)) await store.checkStorage?.();
        throw error;
      });
      await store.checkStorage?.();
      return verified;
    });
  });

/** Nothing is at the target until the whole source has been verified: a file is named last, a database commits last. */
function copy(source: VerifiableLog, target: string, options: VerifyOptions): Promise<Verified> {
  const into = async (location: string) =>
    using(await storeAt(location, { create: true }), async (store) => {
      if ((await store.head()) > 0) throw new Failure({ code: "already-exists", where: store.where });
      const work = (add: AddBatch) => copyVerified(source, options, add);
      return store.fill ? store.fill(work) : work(async (batch) => store.append(await store.head(), batch));
    });
  return isPostgres(target) ? into(target) : wholeFile(target, "refuse", into);
}

export const importAdventure = (file: string, target: string, options: VerifyOptions): Promise<Verification> =>
  catchFlaw(async () => {
    if (isStore(file)) throw new Failure({ code: "not-an-export", where: isPostgres(file) ? "PostgreSQL" : file });
    return using(ExportFile.open(file), (source) => {
      if (source.header.as === "players") throw new Failure({ code: "players-export", where: file });
      return copy(source, target, options);
    });
  });

export const moveAdventure = (from: string, to: string, options: VerifyOptions): Promise<Verification> =>
  catchFlaw(async () => using(await storeAt(from), (source) => copy(source, to, options)));
