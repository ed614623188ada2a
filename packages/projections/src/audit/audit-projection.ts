import { type Declaration, type Event, type EventOf, isGameEvent, type LedgerEvent } from "@sumula/domain";
import { type Commit, type Die, NameIndex, opens, Timeline } from "@sumula/journal";
import { isIn, type SessionRange } from "../story/story-projection.ts";
import type { Audit, AuditedRoll, AuditedRuling, RollChange } from "./audit.ts";

interface Action {
  rolls: AuditedRoll[];
  /** Who did what, for telling when it is declared again. */
  signature?: string;
  declaration?: Declaration;
  struck?: boolean;
}

/** The first of these in an action says who did what. */
const signingEvents = new Set<Event["type"]>([
  "AttackDeclared",
  "ManoeuvreDeclared",
  "TraitUsed",
  "SpellCast",
  "ObstacleMet",
  "RollMade",
  "RollCalled",
]);

const changeOfRuling = { uphold: "upheld", correct: "corrected", reroll: "rerolled" } as const;

/** Builds the audit from the whole log, with what rulings undid as well as what stands. */
export class AuditProjection {
  readonly sessions: EventOf<"SessionStarted">[] = [];
  readonly #nameIndex: NameIndex;
  readonly #rolls = new Map<number, AuditedRoll>();
  readonly #actions = new Map<number, Action>();
  readonly #audit: Omit<Audit, "rolls" | "names"> = { rulings: [], spent: [], redeclared: [], seeds: [] };
  /** Each time that an action read a roll, with the commit in which it did. */
  readonly #read: { n: number; roll: number }[] = [];
  readonly #rewinds: Commit[] = [];
  readonly #rollers = new Map<number, string | null>();
  /** Actions with dice that were struck out in this round, by signature. */
  readonly #struck = new Map<string, number>();
  readonly #sessionOf = new Map<number, number>();
  readonly #learnsNames: boolean;
  #lastWithoutRolls = 0;
  #held: number[] = [];

  /** Given a roster that is already complete, it only reads it. */
  constructor(nameIndex?: NameIndex) {
    this.#nameIndex = nameIndex ?? new NameIndex();
    this.#learnsNames = !nameIndex;
  }

  #action(number: number): Action {
    const action = this.#actions.get(number) ?? { rolls: [] };
    this.#actions.set(number, action);
    return action;
  }

  /** For a commit whose action no ruling or dispute reaches: it counts for all but its rolls, which are left out. */
  addWithoutRolls(commit: Commit, action: number): void {
    this.#nameIndex.add(commit);
    if (action > this.#lastWithoutRolls) this.#noteSignature({ rolls: [] }, commit, action);
    this.#lastWithoutRolls = Math.max(this.#lastWithoutRolls, action);
    if (commit.events.some(({ type }) => type === "RoundStarted")) this.#struck.clear();
  }

  add(commit: Commit): void {
    if (this.#learnsNames) this.#nameIndex.add(commit);
    if (commit.action === undefined) this.#sessionOf.set(commit.n, this.sessions.length);
    for (const die of commit.dice) this.#addDie(die, commit);
    if (commit.action !== undefined) this.#addPlay(commit, commit.action);
    for (const event of commit.events) if (!isGameEvent(event)) this.#addLedgerEvent(event, commit);
  }

  #addDie({ roll: number, action = 0, step: _, ...die }: Die, commit: Commit): void {
    if (number === undefined) return;
    const { faces, source, counter, nonce } = die;
    const known = this.#rolls.get(number);
    if (known) {
      Object.assign(known, { faces, source, counter, nonce });
      if (commit.again) known.history.push({ commit: commit.n, what: "corrected", faces, source });
      return;
    }
    const history: RollChange[] = [{ commit: commit.n, what: "rolled", faces, source, ...senderOf(commit) }];
    const roll: AuditedRoll = {
      number,
      action,
      by: null,
      purpose: null,
      ...die,
      status: "unused",
      disputed: false,
      history,
    };
    this.#rolls.set(number, roll);
    this.#action(action).rolls.push(roll);
  }

  #addPlay(commit: Commit, number: number): void {
    const action = this.#action(number);
    const ruling = commit.again ? this.#audit.rulings.at(-1) : undefined;
    if (ruling) ruling.through = commit.n;
    ruling?.replayed.push(number);
    if (opens(commit)) action.declaration = commit.command;
    if (action.signature === undefined) this.#noteSignature(action, commit, number);
    for (const event of commit.events) {
      if (event.type === "RoundStarted" && !commit.again) this.#struck.clear();
      const roll = event.type === "RollMade" && this.#rolls.get(event.roll);
      if (!roll) continue;
      const { purpose, terms, total, target, success, critical, skill, by } = event;
      const last = roll.history.findLast(
        (change) => !change.recordOnly && ("faces" in change || change.what === "recomputed"),
      );
      if (total !== undefined && last?.total === undefined && last) last.total = total;
      else if (total !== roll.total) roll.history.push({ commit: commit.n, what: "recomputed", total });
      if (total !== undefined && roll.total !== undefined && total !== roll.total) {
        ruling?.totals.push({ roll: roll.number, before: roll.total, after: total });
      }
      Object.assign(roll, { purpose, terms, total, target, success, critical, skill });
      this.#rollers.set(roll.number, by);
      this.#read.push({ n: commit.n, roll: roll.number });
    }
  }

  #noteSignature(action: Action, { events }: Commit, number: number): void {
    const first = events.find(({ type }) => signingEvents.has(type));
    const who = first && ("character" in first ? first.character : "by" in first ? first.by : null);
    action.signature = first ? `${first.type}:${who}` : "";
    const struck = this.#struck.get(action.signature);
    if (struck === undefined) return;
    this.#struck.delete(action.signature);
    this.#audit.redeclared.push({ struck, again: number, by: this.#nameIndex.get(who) ?? null });
  }

  #addLedgerEvent(event: LedgerEvent, commit: Commit): void {
    const { n } = commit;
    switch (event.type) {
      case "SessionStarted":
        this.sessions.push(event);
        return;
      case "SeedCommitted":
      case "SeedRevealed":
      case "SeedAbandoned":
        this.#audit.seeds.push({ commit: n, ...event });
        return;
      case "DiceSpent":
        this.#audit.spent.push({ commit: n, dice: commit.dice });
        return;
      case "RollDisputed": {
        const roll = this.#rolls.get(event.roll);
        roll?.history.push({ commit: n, what: "disputed", reason: event.reason, ...senderOf(commit) });
        if (roll) roll.disputed = true;
        return;
      }
      case "RulingMade":
        return this.#addRuling(event, commit);
      case "Rewound":
        this.#rewinds.push(commit);
        return;
      case "QueueChanged":
        this.#held = event.held;
        Object.assign(this.#audit.rulings.at(-1) ?? {}, { held: event.held });
        return;
      default:
    }
  }

  #addRuling({ type: _, ...made }: EventOf<"RulingMade">, { n, time, command }: Commit): void {
    const { ruling, reason, recordOnly, faces } = made;
    const audited: AuditedRuling = {
      commit: n,
      time,
      ...made,
      through: n,
      replayed: [],
      held: [],
      totals: [],
      changes: [],
    };
    this.#audit.rulings.push(audited);
    const change = { commit: n, reason, recordOnly };
    if (ruling === "uphold" || ruling === "correct" || ruling === "reroll") {
      const roll = this.#rolls.get(made.roll ?? 0);
      const source = ruling === "reroll" ? "program" : "table";
      roll?.history.push({ ...change, what: changeOfRuling[ruling], ...(ruling !== "uphold" && { faces, source }) });
      if (roll) roll.disputed = false;
      return;
    }
    for (const number of made.actions) {
      const action = this.#action(number);
      for (const roll of action.rolls) {
        roll.disputed = false;
        if (ruling !== "rewrite")
          roll.history.push({ ...change, what: ruling === "restore" ? "restored" : "struck-out" });
      }
      if (command?.type === "RewriteAction" && action.declaration) {
        audited.retyped = { before: action.declaration, after: command.declaration };
        if (!recordOnly) action.declaration = command.declaration;
      }
      if (recordOnly || ruling === "rewrite") continue;
      action.struck = ruling !== "restore";
      if (action.signature && action.struck && action.rolls.length > 0) this.#struck.set(action.signature, number);
      else this.#struck.delete(action.signature ?? "");
    }
  }

  /** The audit of the whole adventure, or of one session: its rolls, and the rulings made in it or about it. */
  finish(range?: SessionRange): Audit {
    const timeline = new Timeline(this.#rewinds);
    const standing = new Set(this.#read.flatMap(({ n, roll }) => (timeline.stands(n) ? roll : [])));
    const held = new Set(this.#held);
    const rolls = [...this.#rolls.values()]
      .filter(({ action }) => isIn(range, action))
      .sort((a, b) => a.number - b.number);
    for (const roll of rolls) {
      const out = this.#action(roll.action).struck ? "struck-out" : held.has(roll.action) ? "held" : "unused";
      roll.status = standing.has(roll.number) ? "standing" : out;
      roll.by = this.#nameIndex.get(this.#rollers.get(roll.number)) ?? null;
      // A face that was corrected after the roll was last read has no total yet.
      const last = roll.history.findLast((change) => !change.recordOnly && "faces" in change);
      if (last?.total === undefined) Object.assign(roll, { total: undefined, success: undefined, critical: undefined });
    }
    const during = ({ commit }: { commit: number }) => !range || this.#sessionOf.get(commit) === range.session;
    const { rulings, spent, redeclared, seeds } = this.#audit;
    const kept = rulings.filter((ruling) => during(ruling) || ruling.actions.some((action) => isIn(range, action)));
    return {
      rolls,
      rulings: kept,
      spent: spent.filter(during),
      redeclared: redeclared.filter(({ again }) => isIn(range, again)),
      seeds,
      names: this.#nameIndex.mentionedIn([rolls.map(({ terms }) => terms), kept.map(({ retyped }) => retyped)]),
    };
  }
}

const senderOf = ({ by }: Commit) => (by.role === "player" ? { by: by.name ?? "" } : {});
