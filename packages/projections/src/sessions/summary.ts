import { type EventOf, type GameEvent, type Id, sidesIn } from "@sumula/domain";
import { Failure, indexKeys, makeReceipt } from "@sumula/journal";
import type { Reading } from "../reading.ts";
import type { EncounterState } from "../state/state.ts";
import { storyOf } from "../story/story.ts";
import { type Session, sessionsIn } from "./sessions.ts";

export interface SessionSummary extends Session {
  /** How many actions stand in it. */
  actions: number;
  encounters: { kind: EncounterState["kind"]; action: number; commit: number; sides: string[][] }[];
  /** Those who fought or ran. */
  characters: { id: Id; name: string; dealt: number; taken: number; criticals: number }[];
  /** How many rulings were made during it or about it. */
  rulings: number;
  /** Of the log as it stood when the next session began, or as it stands. */
  receipt: string;
}

/** Every session. The play before the first is session 0, and is listed if it has an action or there is no other. */
export async function sessionsOf({ log, index }: Reading): Promise<Session[]> {
  const sessions = await sessionsIn(index);
  if (sessions.length > 0 && (await index.last(indexKeys.playOf(0), 1)).length === 0) return sessions;
  const [opening] = await log.read(1, 1, "players");
  return [{ number: 0, title: "", time: opening?.time ?? "" }, ...sessions];
}

/** The PV that a blow took. Players are not shown those of a GM's character, and count the FA − FD that they saw. */
const damageOf = (blow: EventOf<"BlowResolved">, next: GameEvent | undefined): number =>
  next?.type === "PoolChanged" && next.character === blow.target && next.cause === "damage"
    ? next.from - next.to
    : (blow.damage ?? blow.margin ?? 0);

/** It reads that session alone. */
export async function summaryOf(reading: Reading, number: number): Promise<SessionSummary> {
  const { log, index, at } = reading;
  const session = (await sessionsOf(reading)).find((one) => one.number === number);
  if (!session) throw new Failure({ code: "no-such-session", session: String(number) });
  const encounters: SessionSummary["encounters"] = [];
  const characters = new Map<Id, SessionSummary["characters"][number]>();
  let actions = 0;
  for await (const passage of storyOf({ ...reading, session: number })) {
    if (passage.kind !== "action") continue;
    actions++;
    const { action, commit, events, names } = passage;
    const totalsOf = (id: Id) => {
      const totals = characters.get(id) ?? { id, name: names[id] ?? "?", dealt: 0, taken: 0, criticals: 0 };
      characters.set(id, totals);
      return totals;
    };
    const addEncounter = (kind: EncounterState["kind"], sides: { id: Id; name: string }[][]) => {
      for (const { id } of sides.flat()) totalsOf(id);
      encounters.push({ kind, action, commit, sides: sides.map((side) => side.map(({ name }) => name)) });
    };
    for (const [place, event] of events.entries()) {
      if (event.type === "FightStarted") addEncounter("fight", event.sides);
      if (event.type === "ChaseStarted") addEncounter("chase", sidesIn(event));
      if (event.type === "RaceStarted") addEncounter("race", sidesIn(event));
      if (event.type === "FighterJoined" || event.type === "RunnerJoined") totalsOf(event.character);
      if (event.type === "RollMade" && event.critical && event.by) totalsOf(event.by).criticals++;
      if (event.type !== "BlowResolved" || event.outcome !== "hurt") continue;
      const damage = damageOf(event, events[place + 1]);
      totalsOf(event.target).taken += damage;
      if (event.attacker) totalsOf(event.attacker).dealt += damage;
    }
  }
  const next = (await index.every(indexKeys.sessions))[number];
  const length = next ? next.n - 1 : at;
  const { adventure } = (await log.positionAt(at)).ledger;
  return {
    ...session,
    actions,
    encounters,
    characters: [...characters.values()],
    rulings: (await index.every(indexKeys.rulingsOf(number))).length,
    receipt: makeReceipt({ adventure, length, hash: (await log.hashAt(length)) ?? "" }),
  };
}
