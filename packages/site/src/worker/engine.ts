import type { Lang } from "@sumula/domain";
import {
  catchFlaw,
  Failure,
  type Trouble,
  type Verification,
  type VerifyOptions,
  verifyOrThrow,
} from "@sumula/journal";
import { openIn } from "@sumula/library/adventure";
import {
  adventureNames,
  BrowserFile,
  checkRoom,
  copyVerified,
  createInBrowser,
  deleteAdventure,
  ExportLines,
  loadSqlite,
  readOnlyStore,
  SqliteStore,
  startsDatabase,
} from "@sumula/stores/browser";
import feira from "../../../../examples/feira.txt?raw";
import market from "../../../../examples/market.txt?raw";
import { type ApiRequest, LocalApi } from "./local-api.ts";

/** An error loses its class on the way to the page, so a failure goes as data. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; trouble: Trouble };

async function outcomeOf<T>(where: string, work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return {
      ok: false,
      trouble: error instanceof Failure ? error.trouble : { code: "unreachable", where, detail: String(error) },
    };
  }
}

/** Gives the name under which the adventure is stored. Nothing is left of it if `fill` fails. */
const create = (wanted: string, fill: (store: SqliteStore, file: BrowserFile) => Promise<unknown>) =>
  outcomeOf(wanted, () =>
    createInBrowser(wanted, async (name) => {
      const file = new BrowserFile(name);
      await fill(new SqliteStore(file), file).finally(() => file.close());
    }),
  );

/** Each ends with a new fight, so that a roll is one tap away. */
const examples = {
  pt: `${feira}\ndescanso 8 horas\n> De manhã, os dois voltam para a revanche.\ncombate Lia, Bento contra Gatuno, Troll`,
  en: `${market}\nrest 8 hours\n> In the morning, the two come back for a rematch.\nfight Lia, Bento vs Thief, Troll`,
};

/** The examples play without the Alpha pack, whose text and parser would take the first visit past 1 MB. */
const withoutPack = (script: string) => script.replace(/^(pacote|pack) alpha$/m, "");

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

let verifications = 0;
let api: LocalApi | undefined;
/** The export that last passed, kept as it was read, so that the replay shows the very bytes that were checked. */
let verified: ExportLines | undefined;

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("Nothing is open");
  return value;
}

/** What a page asks of its worker. Each page has its own, with one adventure or export open in it. */
export const engine = {
  checkRoom,
  list: () => outcomeOf("", adventureNames),
  /** Loads what a table needs while the first page is being read. */
  warmUp: () => outcomeOf("SQLite", async () => void (await loadSqlite())),

  start: (name: string, example?: Lang) =>
    create(name, async (store) => {
      const adventure = await openIn(store, { create: true });
      if (example) await adventure.play(withoutPack(examples[example]));
    }),

  async kindOf(file: File): Promise<"adventure" | "nonces" | "export"> {
    const start = await bytesOf(file.slice(0, 100));
    if (startsDatabase(start)) return "adventure";
    return /"sumula":\s*"nonces"/.test(new TextDecoder().decode(start)) ? "nonces" : "export";
  },

  addFile: (name: string, source: File) =>
    create(name, async (store, file) => {
      await file.fill(await bytesOf(source));
      await store.checkStorage();
      await openIn(store);
    }),

  /** Makes an adventure from the GM's export that last passed. */
  addVerified: (name: string, progress: VerifyOptions["progress"]) =>
    create(name, (store) =>
      copyVerified(required(verified), { progress }, async (batch) => store.append(await store.head(), batch)),
    ),

  save: (name: string) =>
    outcomeOf(name, () => {
      const file = new BrowserFile(name);
      return file.content().finally(() => file.close());
    }),

  remove: (name: string) => outcomeOf(name, () => deleteAdventure(name)),

  verify: (
    file: File,
    given: { receipt?: string; nonces?: File },
    progress: VerifyOptions["progress"],
  ): Promise<Outcome<Verification>> =>
    outcomeOf(file.name, () =>
      catchFlaw(async () => {
        const own = ++verifications;
        const report: VerifyOptions["progress"] = (done, total) => {
          if (own !== verifications) throw new Error("A later verification has begun");
          progress?.(done, total);
        };
        verified = undefined;
        const bytes = await bytesOf(file);
        const lines = new ExportLines(file.name, (from, length) => bytes.subarray(from, from + length));
        const result = await verifyOrThrow(lines, {
          receipt: given.receipt,
          nonces: await given.nonces?.text(),
          progress: report,
        });
        if (own === verifications) verified = lines;
        return result;
      }),
    ),

  open: (name: string, role: "gm" | "spectator") =>
    outcomeOf(name, async () => {
      api = await LocalApi.open(await openIn(new SqliteStore(new BrowserFile(name))), role);
    }),

  /** Opens the export that last passed, and gives the number of its latest session. */
  openVerified: () =>
    outcomeOf("", async () => {
      const adventure = await openIn(readOnlyStore(required(verified)));
      api = await LocalApi.open(adventure, "spectator");
      return (await adventure.sessions()).at(-1)?.number ?? 0;
    }),

  answer: (request: ApiRequest) => required(api).answer(request),
  read: (stream: number) => required(api).read(stream),
  cancel: (stream: number) => required(api).cancel(stream),
};
