import {
  decodePublic,
  type EventStore,
  eventIn,
  Failure,
  type Flaw,
  FlawFound,
  fail,
  isChained,
  isPublicOnly,
  originHash,
  pause,
  type Trouble,
} from "@sumula/journal";
import { stateOfFile } from "../sqlite/header.ts";
import { ExportFile } from "./export-file.ts";
import { readOnlyStore } from "./export-lines.ts";

/** Checks that the lines are one chain of hashes, and the one that the header names. Unlike `verify`, it runs no rule. */
async function checkChain(file: ExportFile): Promise<void> {
  const { as, adventure, length, head } = file.header;
  let previous = originHash;
  for (let n = 1; n <= length; n++) {
    const [stored] = await file.read(n, n);
    const isSound = stored?.n === n && isPublicOnly(stored) === (as === "players") && isChained(stored, previous);
    if (!isSound) fail({ code: "hash", commit: n });
    if (n === 1 && eventIn(decodePublic(stored), "AdventureOpened")?.adventure !== adventure)
      fail({ code: "header", commit: 0 });
    previous = stored.hash;
    await pause();
  }
  if ((await file.head()) > length) fail({ code: "surplus", commit: length + 1 });
  if (previous !== head) fail({ code: "header", commit: 0 });
}

function troubleOf(flaw: Flaw, where: string): Trouble {
  if (flaw.code === "not-an-export") return { code: "not-an-adventure", where };
  if (flaw.code === "line-endings") return { code: "export-resaved", where };
  if (flaw.code === "newer-format") return { code: "newer-format", format: flaw.version };
  return { code: "damaged", where, detail: flaw.commit > 0 ? `commit ${flaw.commit}` : "header" };
}

async function checkedStore(file: ExportFile, create: boolean): Promise<EventStore> {
  const { where } = file;
  if (create) throw new Failure({ code: "export-not-writable", where });
  const checked = file.version();
  await checkChain(file);
  const store = readOnlyStore(file);
  return {
    ...store,
    async read(from, to) {
      const commits = await store.read(from, to);
      if (file.version() !== checked) throw new Failure({ code: "log-replaced", where });
      return commits;
    },
    close: () => file.close(),
  };
}

/** A jsonl export as a store that can only be read, or nothing if the path is not a regular file. */
export async function exportStoreAt(path: string, { create = false }): Promise<EventStore | undefined> {
  if (!stateOfFile(path)) return undefined;
  let file: ExportFile | undefined;
  try {
    file = ExportFile.open(path);
    return await checkedStore(file, create);
  } catch (error) {
    await file?.close();
    throw error instanceof FlawFound ? new Failure(troubleOf(error.flaw, path)) : error;
  }
}
