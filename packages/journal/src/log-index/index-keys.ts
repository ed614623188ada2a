import { type Id, normaliseName, type Viewer } from "@sumula/domain";

/** The value of an action's row at a commit that only decides it again, with no new die or choice. */
export const onlyReplayed = "=";

/** The session in an action's row. Only the row of the commit that opens the action has one. */
export const sessionInRow = (value: string): number | undefined =>
  value && value !== onlyReplayed ? Number(value) : undefined;

/** The keys under which commits are filed. Session 0 is the play before the first game session. */
export const indexKeys = {
  /** The commits that play an action, dispute its rolls or rule on it. The one that opens it has its session as value. */
  action: (action: number) => `a${action}`,
  /** The commit that first has a roll. The value is the roll's action. */
  roll: (roll: number) => `r${roll}`,
  disputesOf: (roll: number) => `d${roll}`,
  /** The commits that play a session's actions or roll for them. The value lists the new rolls. */
  playOf: (session: number) => `p${session}`,
  /**
   * The rulings that were made during a session, or about one of its actions, with the same value as `rulings`. A commit
   * that continues a ruling into the session adds that ruling's first commit to the value.
   */
  rulingsOf: (session: number) => `u${session}`,
  /** The rulings that undo any commit of a session. The value is the commit that they go back to. */
  rewindsOf: (session: number) => `w${session}`,
  /** The commits that tell a viewer a character's name, which is the value, as JSON. */
  name: (as: Viewer, id: Id) => `${as} ${id}`,
  /** The value is the session's number, title and time, as JSON. */
  sessions: "sessions",
  /** The same, of the sessions that have these digits as their number or as their title. */
  sessionsCalled: (digits: string | number) => `s${digits}`,
  /** The value is the session in which a ruling took effect and the one in which it was made. */
  rulings: "rulings",
  /** The value is the commit that the ruling goes back to. */
  rewinds: "rewinds",
  /** The value is the session in which the dice were spent. */
  spent: "spent",
  /** The value is the commit's events about seeds, as JSON. */
  seeds: "seeds",
};

export const isSessionNumber = (text: string): boolean => /^\d{1,9}$/.test(text);

/** The keys under which the start of a session is filed. */
export function sessionKeysOf({ number, title }: { number: number; title: string }): string[] {
  const digits = new Set([String(number), normaliseName(title)].filter(isSessionNumber));
  return [indexKeys.sessions, ...[...digits].map(indexKeys.sessionsCalled)];
}
