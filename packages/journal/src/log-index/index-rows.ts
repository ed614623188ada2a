import { type Commit, eventIn } from "../event-store/commit.ts";
import type { IndexRow } from "../event-store/event-store.ts";
import { rewindOf } from "../replay/timeline.ts";
import { actionsIn } from "../rulings/action-record.ts";
import { isNaming } from "../subscriptions/name-index.ts";
import { indexKeys, onlyReplayed, sessionKeysOf } from "./index-keys.ts";

/** It changes whenever the rows or their state do, so that a stored index is rebuilt. */
export const indexCode = "4";

/** What the rows of the next commit depend on. It is stored with the index, as JSON. */
export interface IndexState {
  actions: number;
  session: number;
  /** The first held action. One that is played meanwhile stands just before it, and so is in its session. */
  firstHeld?: number;
  /** The latest ruling that went back, with the sessions that it has been filed under. */
  rewind?: { n: number; to: number; sessions: number[] };
  /** The latest ruling that continues no other, with its rows' value and the sessions that it has been filed under. */
  ruling?: { n: number; where: string; sessions: number[] };
}

export const emptyIndexState = (): IndexState => ({ actions: 0, session: 0 });

/** The earlier actions whose sessions `rowsOf` will ask for. */
export const actionsMentionedIn = (commit: Commit): number[] => [
  ...actionsIn(commit),
  ...(eventIn(commit, "QueueChanged")?.held ?? []),
];

/** Files one commit, and moves the state past it. `sessions` has the session of each action, and gains the new one's. */
export function rowsOf(commit: Commit, shown: Commit, state: IndexState, sessions: Map<number, number>): IndexRow[] {
  const rows: IndexRow[] = [];
  const file = (key: string, value: string | number = "", n = commit.n) => rows.push({ key, n, value: String(value) });
  const sessionOf = (action: number) => sessions.get(action) ?? 0;
  const { action } = commit;

  const isNew = action !== undefined && action > state.actions;
  if (isNew) {
    state.actions = action;
    sessions.set(action, state.firstHeld ? sessionOf(state.firstHeld) : state.session);
  }
  const mark = commit.again && commit.dice.length === 0 && !commit.choices ? onlyReplayed : "";
  for (const one of actionsIn(commit)) file(indexKeys.action(one), isNew ? sessionOf(one) : mark);

  const newRolls = new Map<number, number[]>(action === undefined ? [] : [[sessionOf(action), []]]);
  for (const { roll, action: owner = 0, late } of commit.dice) {
    // A ruling gives an old roll new faces, and only its late dice are new.
    if (!roll || !(late || (action !== undefined && !commit.again))) continue;
    file(indexKeys.roll(roll), owner);
    newRolls.set(sessionOf(owner), [...(newRolls.get(sessionOf(owner)) ?? []), roll]);
  }
  for (const [session, rolls] of newRolls) file(indexKeys.playOf(session), rolls.join());

  for (const [as, { events }] of [
    ["gm", commit],
    ["players", shown],
  ] as const) {
    const names = new Map(events.flatMap((event) => (isNaming(event) ? [[event.character, event.name] as const] : [])));
    for (const [id, name] of names) file(indexKeys.name(as, id), JSON.stringify(name));
  }

  const to = rewindOf(commit);
  if (to !== undefined) {
    state.rewind = { n: commit.n, to, sessions: [] };
    file(indexKeys.rewinds, to);
  }
  const { rewind } = state;
  if (rewind && (commit.again || to !== undefined)) {
    for (const session of actionsMentionedIn(commit).map(sessionOf)) {
      if (rewind.sessions.includes(session)) continue;
      rewind.sessions.push(session);
      file(indexKeys.rewindsOf(session), rewind.to, rewind.n);
    }
  }

  const seeds = commit.events.filter((event) => "stream" in event);
  if (seeds.length > 0) file(indexKeys.seeds, JSON.stringify(seeds));
  for (const event of action === undefined ? commit.events : []) {
    switch (event.type) {
      case "SessionStarted":
        state.session = event.number;
        for (const key of sessionKeysOf(event))
          file(key, JSON.stringify({ number: event.number, title: event.title, time: commit.time }));
        break;
      case "RollDisputed":
        file(indexKeys.action(event.action));
        file(indexKeys.disputesOf(event.roll));
        break;
      case "RulingMade": {
        // Resuming names no action, and takes effect at the first that is held.
        const concerned = event.actions.length > 0 ? event.actions : [state.firstHeld ?? 0];
        if (!event.continues || !state.ruling) {
          state.ruling = { n: commit.n, where: `${sessionOf(concerned[0] ?? 0)},${state.session}`, sessions: [] };
          file(indexKeys.rulings, state.ruling.where);
        }
        const { n, where, sessions: filed } = state.ruling;
        const value = n === commit.n ? where : `${where},${n}`;
        for (const session of [state.session, ...concerned.map(sessionOf)]) {
          if (filed.includes(session)) continue;
          filed.push(session);
          file(indexKeys.rulingsOf(session), value);
        }
        break;
      }
      case "QueueChanged":
        [state.firstHeld] = event.held;
        break;
      case "DiceSpent":
        file(indexKeys.spent, state.session);
        break;
      default:
    }
  }
  return rows;
}
