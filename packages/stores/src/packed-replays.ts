import { pause, replaySalt, type StoredCommit } from "@sumula/journal";
import { deflated, hashOf, inflated } from "#bytes";

// A ruling writes a commit for every later action, and most of them say what an earlier replay said. A run of such
// commits is stored as a block, which leaves out their numbers, time, sender and salts. Equal blocks are stored once.
// Reading gives back the very bytes that were appended, so nothing outside the stores knows of this.

/** A run ends at each multiple of this many actions, so that two rulings divide the same actions alike. */
const actionsPerRun = 64;
const shortestRun = 4;
/** Most rulings replay a few actions, and are stored as they are. */
const shortestBatch = 16;

/** What a run's commits have in common. It is the private text of the run's first row, as JSON. */
interface RunHeader {
  block: string;
  /** The hashes of the commit before the run, and of its last. */
  previous: string;
  last: string;
  /** The `time` and `by` fields of the public texts, as they are written there. */
  sent: string;
  salt: string;
}

/** A commit's format, and the rest of its public and private texts. */
type BlockEntry = [format: string, publicRest: string, privateRest: string];

const replayedStart =
  /^\{"format":(\d+),"n":\d+,("time":"[^"]*","by":\{"role":"gm".*?\}),(?="rules":\d+,"action":(\d+),"again":true)/;

const privateStart = (salt: string, request: string | undefined) => JSON.stringify({ salt, request }).slice(0, -1);

function commitsOf(first: StoredCommit, { previous, sent, salt }: RunHeader, block: string): StoredCommit[] {
  const { request } = first;
  let hash = previous;
  return JSON.parse(block).map(([format, publicRest, privateRest]: BlockEntry, index: number): StoredCommit => {
    const n = first.n + index;
    const open = `{"format":${format},"n":${n},${sent},${publicRest}`;
    const rest = privateStart(replaySalt(salt, n), request) + privateRest;
    hash = hashOf(`${hash}\n${open}\n${hashOf(rest)}`);
    return { n, hash, public: open, private: rest, ...(request && { request }) };
  });
}

/** Gives nothing unless the block gives these commits back. Those of release 1.0.0 have salts that it cannot. */
function packRun(run: StoredCommit[], previous: string) {
  const [first] = run;
  if (!first || run.length < shortestRun) return undefined;
  const salt = /^\{"salt":"([^".]*)\./.exec(first.private)?.[1] ?? "";
  const entries = run.map((commit): BlockEntry => {
    const [start = "", format = ""] = replayedStart.exec(commit.public) ?? [];
    const { length } = privateStart(replaySalt(salt, commit.n), commit.request);
    return [format, commit.public.slice(start.length), commit.private.slice(length)];
  });
  const block = JSON.stringify(entries);
  const sent = replayedStart.exec(first.public)?.[2] ?? "";
  const header: RunHeader = { block: hashOf(block), previous, last: run.at(-1)?.hash ?? "", sent, salt };
  const isSame = (one: StoredCommit, other?: StoredCommit) =>
    (["n", "hash", "public", "private", "request"] as const).every((field) => one[field] === other?.[field]);
  return commitsOf(first, header, block).every((one, index) => isSame(one, run[index])) ? { header, block } : undefined;
}

export interface Packed {
  /** One for each commit. In a run, the public text is empty, and each row but the first says how far back that is. */
  rows: StoredCommit[];
  /** Each block's hash and its text, deflated and in base64. */
  blocks: [hash: string, text: string][];
}

/** The last commit of a replay is left whole, so the head of a log and of a request is always an ordinary row. */
export async function packReplays(commits: StoredCommit[]): Promise<Packed> {
  if (commits.length < shortestBatch) return { rows: commits, blocks: [] };
  const packed: Packed = { rows: [...commits], blocks: [] };
  const groups = commits.map((one) => Math.floor(Number(replayedStart.exec(one.public)?.[3]) / actionsPerRun));
  for (let start = 1, end = 1; start < commits.length; start = end = Math.max(end, start + 1)) {
    while (groups[end] === groups[start] && Number.isInteger(groups[end + 1])) end++;
    const run = commits.slice(start, end);
    const { header, block } = packRun(run, commits[start - 1]?.hash ?? "") ?? {};
    if (!header || !block) continue;
    packed.blocks.push([header.block, deflated(block)]);
    for (const [index, commit] of run.entries()) {
      packed.rows[start + index] =
        index === 0
          ? { ...commit, hash: "", public: "", private: JSON.stringify(header) }
          : { n: commit.n, hash: "", public: "", private: String(index) };
    }
    await pause();
  }
  return packed;
}

/** A store's tables, as they lie. */
export interface PackedTables {
  rows(from: number, to: number): Promise<StoredCommit[]>;
  block(hash: string): Promise<string | undefined>;
}

const isPacked = (row: StoredCommit) => row.hash === "";

/** A damaged run has no commits. Its rows are then read as they lie, and whoever decodes them names the first. */
async function unpackRun(first: StoredCommit | undefined, tables: PackedTables): Promise<StoredCommit[]> {
  const hash = /^\{"block":"([\da-f]{64})"/.exec(first?.private ?? "")?.[1];
  const text = hash && (await tables.block(hash));
  if (!first || !text) return [];
  try {
    const header: RunHeader = JSON.parse(first.private);
    const commits = commitsOf(first, header, inflated(text));
    return commits.at(-1)?.hash === header.last ? commits : [];
  } catch {
    return [];
  }
}

export async function readUnpacked(tables: PackedTables, from: number, to: number): Promise<StoredCommit[]> {
  const rows = await tables.rows(from, to);
  let [start, run]: [number, StoredCommit[]] = [0, []];
  for (const [index, row] of rows.entries()) {
    if (!isPacked(row)) continue;
    const first = row.n - (/^\d{1,4}$/.test(row.private) ? Number(row.private) : 0);
    if (first !== start) {
      start = first;
      run = await unpackRun(first === row.n ? row : (await tables.rows(first, first))[0], tables);
    }
    rows[index] = run[row.n - start] ?? row;
  }
  return rows;
}

/** The commits of a request, given the rows that name it. In a run only the first row does. */
export async function requestUnpacked(tables: PackedTables, rows: StoredCommit[]): Promise<StoredCommit[]> {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || !rows.some(isPacked)) return rows;
  return (await readUnpacked(tables, first.n, last.n)).filter(({ request }) => request === first.request);
}
