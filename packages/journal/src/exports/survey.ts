import { type Commit, eventIn, type Viewer } from "@sumula/domain";
import {
  type Audit,
  type AuditedRoll,
  Auditor,
  type Chapter,
  compareTables,
  DiceCounter,
  isIn,
  type Names,
  Roster,
  type Statistics,
} from "@sumula/projections";
import type { Log } from "../log.ts";
import { chapterOf, type ReadOptions, tableOf } from "../reading.ts";

/** The actions that a dispute or a ruling has reached. Every other was played once, and stands as it was played. */
export async function reachedIn(log: Log, head: number): Promise<Set<number>> {
  const reached = new Set<number>();
  for await (const page of log.pages(1, head)) {
    for (const stored of page.filter((one) => /"again":true|"type":"(RulingMade|RollDisputed)"/.test(one.public))) {
      const commit = log.open(stored, "players");
      const actions = [
        commit.action ?? eventIn(commit, "RollDisputed")?.action ?? [],
        eventIn(commit, "RulingMade")?.actions ?? [],
        eventIn(commit, "QueueChanged")?.held ?? [],
      ];
      for (const action of actions.flat()) reached.add(action);
    }
  }
  return reached;
}

/** The audit of a long log, in little memory: only the rolls that have a history are kept. */
export interface Survey {
  as: Viewer;
  head: number;
  chapter: Chapter | undefined;
  reached: Set<number>;
  roster: Roster;
  /** Its rolls are those of the reached actions alone. */
  audit: Audit;
}

export async function surveyOf(log: Log, head: number, { as = "gm", session }: ReadOptions): Promise<Survey> {
  const [reached, auditor, roster] = [await reachedIn(log, head), new Auditor(), new Roster()];
  for await (const commit of log.commits(1, head, as)) {
    roster.add(commit);
    if (commit.action === undefined || reached.has(commit.action)) auditor.add(commit);
    else auditor.skim(commit, commit.action);
  }
  const chapter = chapterOf(auditor.sessions, session);
  return { as, head, chapter, reached, roster, audit: auditor.finish(chapter) };
}

/** Each ruling, with the table before and after it. */
export async function* rulingsOf(log: Log, { audit, as }: Survey): AsyncGenerator<Audit["rulings"][number]> {
  for (const ruling of audit.rulings) {
    const [before, after] = [await log.positionAt(ruling.commit - 1), await log.positionAt(ruling.through)];
    yield { ...ruling, changes: compareTables(tableOf(before, as), tableOf(after, as), as) };
  }
}

export interface DatedRoll {
  roll: AuditedRoll;
  /** When it first entered the log. */
  time: string;
  names: Names;
}

function plainRolls(commit: Commit, roster: Roster): AuditedRoll[] {
  const auditor = new Auditor(roster);
  auditor.add(commit);
  return auditor.finish().rolls;
}

/** Every roll as the audit has it, in order of number. */
export async function* rollsOf(log: Log, survey: Survey): AsyncGenerator<DatedRoll> {
  const { as, head, chapter, reached, roster, audit } = survey;
  const waiting = audit.rolls.toReversed();
  const dated = (roll: AuditedRoll, { time }: Commit) => ({ roll, time, names: roster.mentionedIn(roll.terms) });
  for await (const commit of log.commits(1, head, as)) {
    if (commit.action !== undefined && !reached.has(commit.action)) {
      if (commit.dice.length === 0 || !isIn(chapter, commit.action)) continue;
      for (const roll of plainRolls(commit, roster)) yield dated(roll, commit);
    }
    for (let next = waiting.at(-1); next && (next.history[0]?.commit ?? 0) <= commit.n; next = waiting.at(-1)) {
      waiting.pop();
      yield dated(next, commit);
    }
  }
}

export async function countDice(log: Log, survey: Survey): Promise<Statistics> {
  const counter = new DiceCounter();
  for await (const { roll } of rollsOf(log, survey)) counter.add(roll);
  for (const { dice } of survey.audit.spent) for (const die of dice) counter.addSpent(die);
  return counter.finish();
}
