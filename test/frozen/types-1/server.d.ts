// The types of "sumula/server" in release 1.0.0, as plain structure. Never write them again: mend the program.
import type {
  Adventure,
  Change,
  Command,
  Commit,
  Declaration,
  Passage,
  Problem,
  Refusal,
  State,
  Viewer,
} from "./index.js";

export type HostOptions = {
  key: string;
  capacity?: number;
  connections?: number;
  host?: string;
  port?: number;
  url?: string;
  origins?: string[];
  lang?: "pt" | "en";
  rate?: number;
  stallMilliseconds?: number;
  pages?: URL;
  onError?(error: unknown): void;
};
export type ListenOptions = {
  host?: string;
  port?: number;
  url?: string;
  origins?: string[];
  lang?: "pt" | "en";
  rate?: number;
  stallMilliseconds?: number;
  pages?: URL;
  onError?(error: unknown): void;
};
export type ServeOptions = {
  newLinks?: boolean;
  host?: string;
  port?: number;
  url?: string;
  origins?: string[];
  lang?: "pt" | "en";
  rate?: number;
  stallMilliseconds?: number;
  pages?: URL;
  onError?(error: unknown): void;
};
export type Server = { url: string; close(): Promise<void> };
export declare const serve: (
  adventure: Adventure,
  options?: ServeOptions,
) => Promise<{
  url: string;
  close(): Promise<void>;
  gm: { token: string; urls: string[] };
  players: { token: string; urls: string[] };
}>;
export declare const serveMany: (
  databaseUrl: string,
  options: HostOptions,
) => Promise<{ url: string; close(): Promise<void> }>;
export type Odds =
  | {
      kind: "attack";
      hit: number;
      meanDamage: number;
      histogram: { damage: number; chance: number }[];
      knockOut: number;
      afflict: number;
    }
  | { kind: "manoeuvre"; success: number; gapChange: number; win: number; crash: number; foeCrash: number };
export type Role = "gm" | "player" | "spectator";
export type Link = {
  id: string;
  role: "gm" | "player" | "spectator";
  name: string;
  characters: string[];
  tableDice: boolean;
  created: string;
  standing: boolean;
};
export type Access = { token: string; urls: string[] };
export type Me = { link: Link; as: Viewer; adventure: string; head: number };
export type AtHead = { head: number };
export type Sending = { id?: string; expected?: number; nonce?: string };
export type CommandRequest = { command: Command; id?: string; expected?: number; nonce?: string };
export type LinesRequest = {
  lines: string;
  ask?: boolean;
  dice?: TableDie[];
  id?: string;
  expected?: number;
  nonce?: string;
};
export type PreviewRequest = CommandRequest | LinesRequest;
export type Warning =
  | { line?: number; name?: string; code: "sheet-skipped"; text: string; detail: string }
  | { line?: number; name?: string; code: "sheet-skipped-more"; count: number; detail: string }
  | { line?: number; name?: string; code: "sheet-column"; text: string; detail: string }
  | { line?: number; name?: string; code: "sheet-near-miss"; text: string; likely: string; detail: string };
export type Accepted = { commits: Commit[]; warnings: Warning[]; receipt: string; repeated?: true; head: number };
export type MissingDie =
  | { count: number; line?: number; name: null | string; by: null | string; purpose: Purpose }
  | { count: number; line?: number; roll: number };
export type Previewed = {
  commits: Commit[];
  warnings: Warning[];
  state: State;
  changes: Change[];
  missing?:
    | { count: number; line?: number; name: null | string; by: null | string; purpose: Purpose }
    | { count: number; line?: number; roll: number };
};
export type StateBody = {
  receipt: string;
  characters: CharacterState[];
  encounter:
    | null
    | {
        round: number;
        toAct: string[];
        toRoll: string[];
        over: boolean;
        winners: string[];
        sides: string[][];
        order: { names: string[]; initiative?: number }[];
        kind: "fight";
      }
    | {
        round: number;
        toAct: string[];
        toRoll: string[];
        over: boolean;
        winners: string[];
        sides: string[][];
        order: { names: string[]; initiative?: number }[];
        kind: "chase";
        gap: null | number;
        escapeAt: null | number;
        terrain: Terrain;
        travel: Travel;
        pursuer: { name: string; vehicle: null | string };
        target: { name: string; vehicle: null | string };
        next: null | string;
      };
  due: null | Due;
  held: number;
  heldActions: number[];
  heldBecause: Refusal | null;
  disputes: number[];
  rules: OptionalRule[];
  physicalDice: boolean;
  screen: boolean;
  session: null | { number: number; title: string };
  head: number;
};
export type Choice = {
  odds?:
    | {
        kind: "attack";
        hit: number;
        meanDamage: number;
        histogram: { damage: number; chance: number }[];
        knockOut: number;
        afflict: number;
      }
    | { kind: "manoeuvre"; success: number; gapChange: number; win: number; crash: number; foeCrash: number };
  command:
    | Declaration
    | {
        type: "Answer";
        dice?: TableDie[];
        nonce?: string;
        reactions?: Reaction[];
        pace?: "ask" | "given" | "step" | "whole";
        character?: string;
      };
  entry?: string;
  targets?: string[];
  several?: true;
  cost?: { pm: number; pv: number };
  pm?: number[];
  refusal?: Refusal;
};
export type OptionsBody = { characters: { id: string; name: string; options: Choice[] }[]; head: number };
export type OddsRequest = { command: Command };
export type OddsBody = {
  odds:
    | null
    | {
        kind: "attack";
        hit: number;
        meanDamage: number;
        histogram: { damage: number; chance: number }[];
        knockOut: number;
        afflict: number;
      }
    | { kind: "manoeuvre"; success: number; gapChange: number; win: number; crash: number; foeCrash: number };
  head: number;
};
export type StoryBody = { passages: Passage[]; head: number };
export type AuditBody = {
  rolls: AuditedRoll[];
  rulings: AuditedRuling[];
  spent: { commit: number; dice: Die[] }[];
  redeclared: { struck: number; again: number; by: null | string }[];
  seeds: (
    | { commit: number; type: "SeedCommitted"; stream: "open" | "secret"; hash: string }
    | { commit: number; type: "SeedRevealed"; stream: "open" | "secret"; seed: string; reason?: string }
    | { commit: number; type: "SeedAbandoned"; stream: "open" | "secret" }
  )[];
  names: Names;
  head: number;
};
export type StatisticsBody = {
  all: { table: Tally; program: Tally; struckOut: Tally; hidden: number };
  rollers: { table: Tally; program: Tally; struckOut: Tally; hidden: number; name: null | string }[];
  head: number;
};
export type ReceiptBody = { receipt: string; head: number };
export type HeldBody = {
  actions: ActionBody[];
  because:
    | null
    | { code: "invalid-command"; path: string; detail: string }
    | {
        code: "over-limit";
        limit: "dice" | "pool" | "name" | "characteristic" | "line" | "participants" | "fileBytes";
        detail: string;
      }
    | { code: "out-of-range"; path: string; min?: number; max?: number; detail: string }
    | { code: "bad-face"; detail: string }
    | { code: "not-allowed"; detail: string }
    | { code: "not-your-character"; detail: string }
    | { code: "one-line"; detail: string }
    | { code: "table-dice-not-allowed"; detail: string }
    | { code: "unknown-rules-version"; version: number; detail: string }
    | { code: "rules-fixed"; detail: string }
    | { code: "rule-off"; rule: OptionalRule; detail: string }
    | { code: "unknown-character"; detail: string }
    | { code: "name-taken"; name: string; detail: string }
    | { code: "id-taken"; detail: string }
    | { code: "still-in-encounter"; name: string; detail: string }
    | { code: "no-such-modifier"; name: string; modifier: Modifier; detail: string }
    | { code: "rest-too-short"; detail: string }
    | { code: "dead"; name: string; detail: string }
    | { code: "roll-due"; name: null | string; purpose: Purpose; detail: string }
    | { code: "nothing-due"; detail: string }
    | { code: "no-encounter"; detail: string }
    | { code: "encounter-running"; detail: string }
    | { code: "only-in-fight"; detail: string }
    | { code: "only-in-chase"; detail: string }
    | { code: "initiative-pending"; names: string[]; detail: string }
    | { code: "initiative-done"; name?: string; detail: string }
    | { code: "runners-first"; names: string[]; detail: string }
    | { code: "too-few-sides"; detail: string }
    | { code: "named-twice"; name: string; detail: string }
    | { code: "not-in-encounter"; name: string; detail: string }
    | { code: "already-in-encounter"; name: string; detail: string }
    | { code: "down"; name: string; detail: string }
    | { code: "not-your-turn"; name: string; toAct: string[]; detail: string }
    | { code: "cannot-act"; name: string; what: string; detail: string }
    | { code: "self-target"; name: string; detail: string }
    | { code: "one-target"; detail: string }
    | { code: "needs-target"; what: string; detail: string }
    | { code: "escape-needs-gap"; detail: string }
    | { code: "not-a-runner"; name: string; detail: string }
    | { code: "wrong-side"; name: string; what: string; detail: string }
    | { code: "gap-requirement"; what: string; gap: number; min?: number; max?: number; detail: string }
    | { code: "out-of-reach"; reach: "melee" | "ranged"; gap: number; detail: string }
    | { code: "same-side"; name: string; detail: string }
    | { code: "charge-needs-pdf"; detail: string }
    | {
        code: "unknown-word";
        what: string;
        kind: "condition" | "trait" | "spell" | "manoeuvre";
        likely?: string;
        detail: string;
      }
    | { code: "trait-missing"; name: string; what: string; detail: string }
    | { code: "trait-not-automated"; what: string; detail: string }
    | { code: "trait-misused"; what: string; detail: string }
    | { code: "wrong-stat"; what: string; stats: Stat[]; detail: string }
    | { code: "traits-clash"; what: string; other: string; detail: string }
    | { code: "too-many"; what: string; max: number; detail: string }
    | { code: "pm-range"; what: string; min: number; max: number; step: number; detail: string }
    | { code: "over-magic-limit"; what: string; pm: number; max: number; detail: string }
    | { code: "cannot-pay"; name: string; pool: "pm" | "pv"; cost: number; has: number; detail: string }
    | { code: "not-near-death"; name: string; what: string; detail: string }
    | { code: "no-magic"; name: string; detail: string }
    | { code: "already-on"; name: string; what: string; detail: string }
    | { code: "not-on"; name: string; what: string; detail: string }
    | { code: "empty-power"; detail: string }
    | { code: "bad-shares"; detail: string }
    | { code: "dodge-hopeless"; name: string; detail: string }
    | { code: "no-dodges-left"; name: string; detail: string }
    | { code: "reaction-unused"; what: string; detail: string }
    | { code: "die-missing"; name: null | string; by: null | string; purpose: Purpose; count: number; detail: string }
    | { code: "die-unused"; purpose: Purpose; faces: number[]; detail: string }
    | { code: "wrong-dice-count"; purpose: Purpose; wanted: number; given: number; detail: string }
    | { code: "no-such-roll"; roll: number; last: number; detail: string }
    | { code: "wrong-correction"; roll: number; wanted: number; given: number; detail: string }
    | { code: "no-such-action"; action: number; last: number; detail: string }
    | { code: "no-dispute"; roll: number; detail: string }
    | { code: "struck-out"; action: number; detail: string }
    | { code: "not-struck-out"; action: number; detail: string }
    | { code: "nothing-to-undo"; detail: string }
    | { code: "nothing-held"; detail: string }
    | { code: "too-few-held"; held: number; detail: string }
    | { code: "still-held"; action: number; behind: number; detail: string }
    | { code: "reroll-physical"; detail: string }
    | { code: "crosses-session"; actions: number; detail: string };
  head: number;
};
export type ActionBody = { action: number; line: string; command: Declaration; struck: boolean };
export type ChainLink = { n: number; hash: string; public: string; privateHash: string };
export type ChainBody = { adventure: string; previous: string; commits: ChainLink[]; head: number };
export type Point = {
  commit: number;
  action: number;
  round: number;
  gap: null | number;
  pv: { [key: string]: number };
};
export type SeriesBody = { points: Point[]; names: Names; head: number };
export type LinkRequest = {
  role: "gm" | "player" | "spectator";
  name?: string;
  characters?: string[];
  tableDice?: boolean;
};
export type LinkChange = { characters?: string[]; name?: string; tableDice?: boolean };
export type LinkCreated = { link: Link; token: string; urls: string[] };
export type LinksBody = { links: Link[]; spectators: null | { token: string; urls: string[] } };
export type AdventureRequest = { name: string };
export type AdventureLinks = {
  name: string;
  gm: { token: string; urls: string[] };
  players: { token: string; urls: string[] };
};
export type AdventuresBody = { adventures: { name: string; head: number }[] };
export type Denial =
  | { code: "unauthorized" | "gm-only" | "read-only-link" | "bad-host" | "bad-origin" }
  | { code: "no-such-route" | "no-such-link" | "own-link" | "not-json" | "internal" }
  | { code: "bad-request"; path: string; reason: string }
  | { code: "no-such-adventure" | "adventure-exists"; name: string }
  | { code: "not-a-players-character"; character: string }
  | { code: "body-too-large" | "too-many-links" | "too-many-streams" | "server-full"; max: number }
  | { code: "too-fast"; retryAfter: number }
  | { code: "store-failed"; trouble: string };
export type ProblemBody = (
  | Problem
  | Denial
  | { code: "no-such-commit"; commit: number; last: number }
  | { code: "no-such-session"; session: string }
) & { type: string; title: string; status: number; detail: string; line?: number; spent?: true };
export type StreamEvents = { ready: { head: number }; link: Link; revoked: { [key: string]: never } };
type TableDie = { purpose: Purpose; faces: number[]; by?: string };
type Purpose = "damage" | "death" | "dodge" | "fa" | "fd" | "gap" | "initiative" | "test";
type CharacterState = {
  id: string;
  name: string;
  owner: "gm" | "player";
  fallen: boolean;
  effects: { id: string; level?: number; options?: string[]; lastRound?: number }[];
  pv?: number;
  pm?: number;
  maxPv?: number;
  maxPm?: number;
  stats?: { A: number; F: number; H: number; PdF: number; R: number };
  scale?: "kami" | "kiodai" | "ningen" | "sugoi";
  damage?: { F?: string; PdF?: string };
  traits?: { text: string; id?: string; automated: boolean }[];
  modifiers?: { on: Stat | "FA" | "FD"; amount: number; lastRound?: number }[];
};
type Terrain = "closed" | "open" | "tight";
type Travel = "driving" | "foot" | "piloting";
type Due = { by: null | string; purpose: Purpose; count?: number; reactions?: string[]; blow?: number };
type OptionalRule = "death" | "dodge" | "alpha-initiative" | "basic" | "errata" | "focus" | "scales";
type Reaction = { reaction: string; by?: string; blow?: number };
type AuditedRoll = {
  number: number;
  action: number;
  by: null | string;
  purpose: Purpose | null;
  faces?: number[];
  terms?: Term[];
  source: "table" | "program";
  counter?: number;
  nonce?: string;
  late?: true;
  status: "struck-out" | "held" | "standing" | "unused";
  disputed: boolean;
  history: {
    commit: number;
    what: "struck-out" | "rolled" | "disputed" | "upheld" | "corrected" | "rerolled" | "recomputed" | "restored";
    faces?: number[];
    total?: number;
    source?: "table" | "program";
    reason?: string;
    by?: string;
    recordOnly?: true;
  }[];
  skill?: string;
  secret?: true;
  total?: number;
  target?: number;
  success?: boolean;
  critical?: true;
};
type AuditedRuling = {
  commit: number;
  time: string;
  through: number;
  replayed: number[];
  held: number[];
  retyped?: { before: Declaration; after: Declaration };
  totals: { roll: number; before: number; after: number }[];
  changes: Change[];
  faces?: number[];
  reason?: string;
  roll?: number;
  secret?: true;
  from?: number[];
  ruling: "correct" | "drop" | "reroll" | "restore" | "resume" | "rewrite" | "undo" | "uphold" | "void";
  actions: number[];
  recordOnly?: true;
};
type Die = {
  roll?: number;
  action?: number;
  step?: string;
  faces?: number[];
  source: "table" | "program";
  secret?: true;
  late?: true;
  counter?: number;
  nonce?: string;
};
type Names = { [key: string]: string };
type Tally = {
  dice: number;
  counts: number[];
  mean: null | number;
  expected: { each: number; low: number; high: number };
  chiSquared: null | number;
  p: null | number;
  verdict: "too-few" | "fair" | "unusual";
};
type Modifier = { on: Stat | "FA" | "FD"; amount: number };
type Stat = "A" | "F" | "H" | "PdF" | "R";
type Term = { source: string; value: number; on?: Stat; times?: number; of?: string };
export {};
