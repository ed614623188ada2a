import type { Declaration, EventOf, Id } from "@sumula/domain";
import { type Commit, type Die, indexKeys, opens, sessionInRow } from "@sumula/journal";
import type { Reading } from "../reading.ts";
import type { AuditedRoll, AuditedRuling, RollChange } from "./audit.ts";

/** What the audit says of one action. */
export interface ActionAudit {
  rolls: AuditedRoll[];
  /** When each roll first entered the log, and who made it. */
  origins: Map<number, { time: string; roller?: Id | null }>;
  /** The commits in which the action read each roll. */
  reads: Map<number, number[]>;
  struck: boolean;
  /** Each change of a roll's total, with the commit that decided the action again. */
  totals: (AuditedRuling["totals"][number] & { commit: number })[];
  /** What the action was and became, by the commit of each ruling that retyped it. */
  retyped: Map<number, NonNullable<AuditedRuling["retyped"]>>;
}

const senderOf = ({ by }: Commit) => (by.role === "player" ? { by: by.name ?? "" } : {});

const changeOfRuling = { uphold: "upheld", correct: "corrected", reroll: "rerolled" } as const;

/** Follows one action through the commits that concern it, undone ones included. It leaves `status` and `by` unset. */
function auditAction(action: number, session: number, commits: readonly Commit[]): ActionAudit {
  const audit: ActionAudit = {
    rolls: [],
    origins: new Map(),
    reads: new Map(),
    struck: false,
    totals: [],
    retyped: new Map(),
  };
  const rolls = new Map<number, AuditedRoll>();
  let declaration: Declaration | undefined;

  function addDie(commit: Commit, { roll: number, action: owner, step: _, ...die }: Die): void {
    if (number === undefined || owner !== action) return;
    const { faces, source, counter, nonce } = die;
    const known = rolls.get(number);
    if (known) {
      Object.assign(known, { faces, source, counter, nonce });
      if (commit.again) known.history.push({ commit: commit.n, what: "corrected", faces, source });
      return;
    }
    const history: RollChange[] = [{ commit: commit.n, what: "rolled", faces, source, ...senderOf(commit) }];
    rolls.set(number, {
      number,
      action,
      by: null,
      purpose: null,
      ...die,
      status: "unused",
      disputed: false,
      history,
      session,
    });
    audit.origins.set(number, { time: commit.time });
  }

  let latest: AuditedRoll | undefined;

  function addReading({ n }: Commit, event: EventOf<"RollMade">): void {
    const { roll: number, purpose, terms, total, target, success, critical, skill, label, by } = event;
    const roll = rolls.get(number);
    if (!roll) return;
    const last = roll.history.findLast((one) => !one.recordOnly && ("faces" in one || one.what === "recomputed"));
    if (total !== undefined && last && last.total === undefined) last.total = total;
    else if (total !== roll.total) roll.history.push({ commit: n, what: "recomputed", total });
    if (total !== undefined && roll.total !== undefined && total !== roll.total) {
      audit.totals.push({ commit: n, roll: number, before: roll.total, after: total });
    }
    delete roll.decidedDamage;
    latest = roll;
    Object.assign(roll, { purpose, terms, total, target, success, critical, skill, label });
    Object.assign(audit.origins.get(number) ?? {}, { roller: by });
    audit.reads.set(number, [...(audit.reads.get(number) ?? []), n]);
  }

  function addRuling(
    { n, command }: Commit,
    { ruling, reason, recordOnly, faces, roll: number = 0 }: EventOf<"RulingMade">,
  ): void {
    const change = { commit: n, reason, recordOnly };
    if (ruling === "uphold" || ruling === "correct" || ruling === "reroll") {
      const roll = rolls.get(number);
      const source = ruling === "reroll" ? "program" : "table";
      roll?.history.push({ ...change, what: changeOfRuling[ruling], ...(ruling !== "uphold" && { faces, source }) });
      if (roll) roll.disputed = false;
      return;
    }
    for (const roll of rolls.values()) {
      roll.disputed = false;
      if (ruling !== "rewrite")
        roll.history.push({ ...change, what: ruling === "restore" ? "restored" : "struck-out" });
    }
    if (command?.type === "RewriteAction" && declaration) {
      audit.retyped.set(n, { before: declaration, after: command.declaration });
      if (!recordOnly) declaration = command.declaration;
    }
    if (!recordOnly && ruling !== "rewrite") audit.struck = ruling !== "restore";
  }

  for (const commit of commits) {
    if (opens(commit)) declaration = commit.command;
    for (const die of commit.dice) addDie(commit, die);
    for (const event of commit.events) {
      if (event.type === "RollMade") addReading(commit, event);
      if (event.type === "BlowResolved" && event.decided && latest) latest.decidedDamage = event.damage ?? null;
      if (event.type === "RulingMade" && event.actions.includes(action)) addRuling(commit, event);
      const disputed = event.type === "RollDisputed" && rolls.get(event.roll);
      if (!disputed) continue;
      disputed.disputed = true;
      disputed.history.push({ commit: commit.n, what: "disputed", reason: event.reason, ...senderOf(commit) });
    }
  }
  for (const roll of rolls.values()) {
    // A face that was corrected after the roll was last read has no total yet.
    const last = roll.history.findLast((one) => !one.recordOnly && "faces" in one);
    if (last?.total === undefined) Object.assign(roll, { total: undefined, success: undefined, critical: undefined });
    audit.rolls.push(roll);
  }
  return audit;
}

/** Audits some actions, and reads no commit that concerns only others. */
export async function auditActions(
  { log, index, as }: Reading,
  actions: Iterable<number>,
): Promise<Map<number, ActionAudit>> {
  const byKey = new Map(
    [...actions].map((action): [string, { action: number; session: number; commits: Commit[] }] => [
      indexKeys.action(action),
      { action, session: 0, commits: [] },
    ]),
  );
  const rows = await index.all([...byKey.keys()]);
  const commits = new Map<number, Commit>();
  for await (const commit of log.each([...new Set(rows.map(({ n }) => n))], as)) commits.set(commit.n, commit);
  for (const { key, n, value } of rows) {
    const [one, commit] = [byKey.get(key), commits.get(n)];
    if (one && commit) one.commits.push(commit);
    if (one) one.session = sessionInRow(value) ?? one.session;
  }
  return new Map(
    [...byKey.values()].map(({ action, session, commits }) => [action, auditAction(action, session, commits)]),
  );
}
