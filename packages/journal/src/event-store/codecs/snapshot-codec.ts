import {
  type Chase,
  currentVersion,
  emptyGame,
  everybodyIn,
  type GameState,
  type Team,
  withCharacters,
} from "@sumula/domain";
import type { Position } from "../../replay/position.ts";
import type { EventStore, Snapshot } from "../event-store.ts";
import { type Crowd, charactersOf, storedCharacters } from "./crowd-codec.ts";

export const snapshotEvery = 64;
/** The commits of a replay take little room in a store, so snapshots would be most of what a long ruling adds. */
const snapshotEveryInReplay = 256;

const snapshotEveryInCrowd = 512;
/** What the snapshots of a crowd may add to the log, in characters for each commit. */
const sizeForACommit = 1000;

/**
 * The snapshot to store with a commit, if one is due. It holds every character, so among many the gap between two
 * doubles until they take little room beside the log. A multiple of a long gap is a multiple of the shorter ones, so a
 * number of characters that keeps changing cannot put one off.
 */
export function dueSnapshot(position: Position, isInReplay = false): Snapshot | undefined {
  const { n, game } = position;
  if (n % (isInReplay ? snapshotEveryInReplay : snapshotEvery) !== 0) return undefined;
  const count = everybodyIn(game).length;
  if (count <= snapshotEvery) return encodeSnapshot(position);
  if (n % Math.min(snapshotEveryInCrowd, 2 ** Math.ceil(Math.log2(count))) !== 0) return undefined;
  const snapshot = encodeSnapshot(position);
  const longestGap = n & -n;
  return snapshot.state.length <= sizeForACommit * longestGap ? snapshot : undefined;
}

/**
 * A program uses only snapshots with a code that it knows. The code is the version of the rules, so an older program
 * cannot start from a snapshot that covers a commit which it would have refused. Newest first.
 */
const snapshotCodes = Array.from({ length: currentVersion }, (_, older) => String(currentVersion - older));

// The stored shape is the one of release 1.0.0, in which a phase has "Due" added while a roll is due.
// The packs' contents are left out: the ledger says which commits hold them.
const storedGame = (game: GameState) => ({
  ...withCharacters(game, {}),
  ...storedCharacters(everybodyIn(game)),
  phase: game.due ? `${game.phase}Due` : game.phase,
  packs: game.packs.map(({ name, hash }) => ({ name, hash })),
});

interface ReleasedChase extends Omit<Chase, "teams" | "finish"> {
  runners: Pick<Team, "id" | "vehicle" | "moved">[];
  gap: number | null;
  won: number | null;
}

/** The first version kept a gap and no positions or fates. Its events replay to the same: the pursuer stays at 0. */
function withTeams({ runners, gap, won: _, ...chase }: ReleasedChase): Chase {
  const teams = runners.map((runner, side): Team => {
    const riders = chase.participants.flatMap((one) => (one.side === side && one.id !== runner.id ? one.id : []));
    const [role, position] = side === 0 ? (["pursuer", 0] as const) : (["target", gap ?? 0] as const);
    return { ...runner, riders, role, position, fate: null, heldWith: null };
  });
  return { ...chase, teams, finish: null };
}

type StoredGame = Omit<GameState, "encounter"> & { encounter: GameState["encounter"] | ReleasedChase; crowd?: Crowd };

/** A snapshot of an earlier version lacks the fields that have been added since. */
function loadedGame({ crowd, ...stored }: StoredGame): GameState {
  if (crowd) stored.characters = charactersOf(crowd);
  if (stored.encounter && "runners" in stored.encounter) stored.encounter = withTeams(stored.encounter);
  for (const who of Object.values(stored.characters)) who.counters ??= {};
  return Object.assign(emptyGame(), stored, { phase: stored.phase.replace(/Due$/, "") });
}

/** FNV-1a, which any one changed character changes. A real hash would slow every start. */
function checksumOf(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

const checksumBits = 32;

/** The checksum's bits follow the JSON as spaces and tabs, since release 1.0.0 takes any added field for a flaw. */
const withChecksum = (json: string) =>
  json + checksumOf(json).toString(2).padStart(checksumBits, "0").replaceAll("0", " ").replaceAll("1", "\t");

/** Release 1.0.0 wrote no checksum. */
export const isIntact = ({ state }: Snapshot): boolean =>
  state.endsWith("}") || state === withChecksum(state.slice(0, -checksumBits));

export const encodeSnapshot = ({ n, hash, ledger, game, seen }: Position): Snapshot => ({
  n,
  hash,
  code: String(currentVersion),
  state: withChecksum(JSON.stringify({ ledger, table: storedGame(game), seen: storedGame(seen) })),
});

/** Gives nothing for a snapshot that cannot be read, since a cache that is damaged is the same as none. */
export function decodeSnapshot({ n, hash, state }: Snapshot): Position | undefined {
  try {
    const { ledger, table, seen } = JSON.parse(state);
    return { n, hash, ledger, game: loadedGame(table), seen: loadedGame(seen) };
  } catch {
    return undefined;
  }
}

/** The latest snapshot at or before a commit, under any code that this program reads. */
export async function latestSnapshot(
  store: Pick<EventStore, "snapshot">,
  atMost: number,
): Promise<Snapshot | undefined> {
  const found = await Promise.all(snapshotCodes.map((code) => store.snapshot(atMost, code)));
  return found.reduce((latest, one) => ((one?.n ?? 0) > (latest?.n ?? 0) ? one : latest));
}
