// The bodies of the HTTP API. Types only, and none of Node's, so that a page can use them.
import type { Command, Declaration, Id, Option, Refusal, TableDie, Viewer } from "@sumula/domain";
import type { Commit, Names } from "@sumula/journal";
import type { NotationRefusal, SheetWarning } from "@sumula/notation";
import type { Odds } from "@sumula/odds";
import type { Audit, Change, Passage, State, Statistics } from "@sumula/projections";

export type { Odds };

export type Role = "gm" | "player" | "spectator";

/** What a link allows. Its token is no part of it. */
export interface Link {
  id: string;
  role: Role;
  name: string;
  /** Whom a player commands, and whether they may give dice thrown at the table. */
  characters: Id[];
  tableDice: boolean;
  created: string;
  /** One of the two that `sumula serve` prints. */
  standing: boolean;
}

/** The way in. `urls` are `http://host:port/#TOKEN`, the likeliest to reach another device first. */
export interface Access {
  token: string;
  urls: string[];
}

/** GET /api/me */
export interface Me {
  link: Link;
  as: Viewer;
  adventure: Id;
  head: number;
}

/** Every reading says which commit it is of. It is also the `expected` of a command that is based on it. */
export interface AtHead {
  head: number;
}

export interface Sending {
  /** Makes a retry safe: 1 to 100 of `A-Z a-z 0-9 _ . : -`. */
  id?: string;
  expected?: number;
  /** 1 to 64 of `A-Z a-z 0-9 _ -`. Mixed into the program's dice, and ignored by a command that rolls none. */
  nonce?: string;
}

/** POST /api/commands */
export interface CommandRequest extends Sending {
  command: Command;
}

/** POST /api/lines. All the lines are stored, or none. A player sends one at a time. */
export interface LinesRequest extends Sending {
  lines: string;
  /** Stops where a defender could react and the line has not said. */
  ask?: boolean;
  dice?: TableDie[];
}

/** POST /api/preview */
export type PreviewRequest = CommandRequest | LinesRequest;

export type Warning = SheetWarning & { line?: number; detail: string };

/** The answer to a command or to lines. `head` and `receipt` are those of its last commit. */
export interface Accepted extends AtHead {
  commits: Commit[];
  warnings: Warning[];
  receipt: string;
  repeated?: true;
}

export type MissingDie = { count: number; line?: number } & (
  | { name: string | null; by: Id | null; purpose: TableDie["purpose"] }
  | { roll: number }
);

/** A player learns only that the command is legal and which die of their own it needs: no commits and no changes. */
export interface Previewed {
  commits: Commit[];
  warnings: Warning[];
  state: State;
  changes: Change[];
  missing?: MissingDie;
}

/** GET /api/state?at= */
export interface StateBody extends State, AtHead {
  receipt: string;
}

export interface Choice extends Option {
  /** For `command` as it stands. Players get none that depend on a sheet of the GM's. */
  odds?: Odds;
}

/** GET /api/options?character= */
export interface OptionsBody extends AtHead {
  /** Those whom the table is waiting for come first. Past 24, or fewer in a crowd, ask for each with `character`. */
  characters: { id: Id; name: string; options: Choice[] }[];
}

/** POST /api/odds */
export interface OddsRequest {
  command: Command;
}

export interface OddsBody extends AtHead {
  odds: Odds | null;
}

/** GET /api/story?at=&session=&last= */
export interface StoryBody extends AtHead {
  passages: Passage[];
}

/** GET /api/audit?at=&session=&last= */
export interface AuditBody extends Audit, AtHead {}

/** GET /api/statistics?at=&session= */
export interface StatisticsBody extends Statistics, AtHead {}

/** GET /api/receipt */
export interface ReceiptBody extends AtHead {
  receipt: string;
}

/** GET /api/held */
export interface HeldBody extends AtHead {
  actions: ActionBody[];
  /** Why the first is held. */
  because: (Refusal & { detail: string }) | null;
}

/** GET /api/actions/{number}: an action as it could be typed again. */
export interface ActionBody {
  action: number;
  line: string;
  command: Declaration;
  struck: boolean;
}

/** `hash` is the SHA-256, in hex, of `${previous hash}\n${public}\n${privateHash}`. The first follows 64 zeros. */
export interface ChainLink {
  n: number;
  hash: string;
  public: string;
  privateHash: string;
}

/** GET /api/chain?after=. At most 1,000 commits: ask again until the last is `head`. */
export interface ChainBody extends AtHead {
  adventure: Id;
  /** The hash of commit `after`. */
  previous: string;
  commits: ChainLink[];
}

/** The table just after one action of the timeline that stands. */
export interface Point {
  commit: number;
  action: number;
  round: number;
  gap: number | null;
  /** Of those in the encounter whose PV the viewer knows. */
  pv: Record<Id, number>;
}

/** GET /api/series?at=: the running encounter, or the latest. */
export interface SeriesBody extends AtHead {
  points: Point[];
  names: Names;
}

/** POST /api/links */
export interface LinkRequest {
  role: Role;
  name?: string;
  characters?: Id[];
  tableDice?: boolean;
}

/** PATCH /api/links/{id}. The answer is the `Link`. DELETE answers 204. */
export type LinkChange = Omit<LinkRequest, "role">;

/** The answer to POST /api/links: the only time that its token is shown. */
export interface LinkCreated extends Access {
  link: Link;
}

/** GET /api/links */
export interface LinksBody {
  links: Link[];
  /** The standing link for spectators, unless it was revoked. */
  spectators: Access | null;
}

/** POST /api/adventures, with the host's key. */
export interface AdventureRequest {
  name: string;
}

/** The answer to that, and to POST /api/adventures/{name}/links. */
export interface AdventureLinks {
  name: string;
  gm: Access;
  players: Access;
}

/** GET /api/adventures */
export interface AdventuresBody {
  adventures: { name: string; head: number }[];
}

/** Why the server itself turns a request down. */
export type Denial =
  | { code: "unauthorized" | "gm-only" | "read-only-link" | "bad-host" | "bad-origin" }
  | { code: "no-such-route" | "no-such-link" | "own-link" | "not-json" | "internal" }
  | { code: "bad-request"; path: string; reason: string }
  | { code: "no-such-adventure" | "adventure-exists"; name: string }
  | { code: "not-a-players-character"; character: Id }
  | { code: "body-too-large" | "too-many-links" | "too-many-streams" | "server-full"; max: number }
  | { code: "too-fast"; retryAfter: number }
  | { code: "store-failed"; trouble: string };

type LogTrouble =
  | { code: "conflict"; expected: number; actual: number }
  | { code: "no-such-commit"; commit: number; last: number }
  | { code: "no-such-session"; session: string };

/** Any answer of 400 and above, as `application/problem+json`: a code and its facts, with `detail` for a person. */
export type ProblemBody = (Refusal | NotationRefusal | LogTrouble | Denial) & {
  type: string;
  title: string;
  status: number;
  detail: string;
  /** Of `lines`, from 1. */
  line?: number;
  /** The program had drawn dice, which are now on record as spent. */
  spent?: true;
};

/**
 * GET /api/events. A message of the feed has no `event:` line, and its cursor is its `id:`. These are the others, by
 * their `event:`. They have no `id:`. A comment line comes every 15 seconds of silence.
 */
export interface StreamEvents {
  /** Everything up to `head` has been sent. Once in each connection. */
  ready: AtHead;
  /** The GM changed what this link allows. */
  link: Link;
  /** The link was revoked, and the stream ends. */
  revoked: Record<string, never>;
}
