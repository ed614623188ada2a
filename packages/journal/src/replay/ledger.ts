import { type Id, isGameEvent, type LedgerEvent, type Refusal, type Stream } from "@sumula/domain";
import type { Commit } from "../event-store/commit.ts";

/** The state of the record itself: its numbers, settings, seeds, disputes and held actions. No ruling rewinds it. */
export interface Ledger {
  adventure: Id;
  /** The highest numbers given so far. */
  actions: number;
  rolls: number;
  physical: boolean;
  screen: boolean;
  session: { number: number; title: string; firstAction: number } | null;
  /** The hash of each seed in use, and how many rolls have been drawn from that stream. */
  seeds: Record<Stream, string>;
  counters: Record<Stream, number>;
  disputes: { roll: number; action: number }[];
  held: number[];
  /** Why the first of them is held. */
  hindrance: Refusal | null;
  /** The first commit that holds each pack, by the pack's hash. A snapshot leaves their contents there. */
  packs?: Record<string, number>;
}

export const emptyLedger = (): Ledger => ({
  adventure: "",
  actions: 0,
  rolls: 0,
  physical: false,
  screen: false,
  session: null,
  seeds: { open: "", secret: "" },
  counters: { open: 0, secret: 0 },
  disputes: [],
  held: [],
  hindrance: null,
});

/** Applies one commit, in place. */
export function evolveLedger(ledger: Ledger, commit: Commit): void {
  for (const { roll = 0, counter = 0, secret } of commit.dice) {
    const stream = secret ? "secret" : "open";
    ledger.rolls = Math.max(ledger.rolls, roll);
    ledger.counters[stream] = Math.max(ledger.counters[stream], counter);
  }
  for (const event of commit.events) {
    if (event.type === "PackInstalled" && event.content) ledger.packs = { [event.hash]: commit.n, ...ledger.packs };
  }
  if (commit.action !== undefined) ledger.actions = Math.max(ledger.actions, commit.action);
  else
    for (const event of commit.events) if (!isGameEvent(event)) Object.assign(ledger, changesBy(ledger, event, commit));
}

function changesBy(ledger: Ledger, event: LedgerEvent, { hindrance }: Commit): Partial<Ledger> {
  switch (event.type) {
    case "AdventureOpened":
      return { adventure: event.adventure };
    case "SeedCommitted":
      return { seeds: { ...ledger.seeds, [event.stream]: event.hash } };
    case "DiceSet":
      return { physical: event.physical };
    case "ScreenSet":
      return { screen: event.screen };
    case "SessionStarted":
      return { session: { number: event.number, title: event.title, firstAction: event.firstAction } };
    case "RollDisputed":
      return { disputes: [...ledger.disputes, { roll: event.roll, action: event.action }] };
    case "RulingMade": {
      const onRoll = ["uphold", "correct", "reroll"].includes(event.ruling);
      const actions = new Set(event.actions);
      const settles = ({ roll, action }: Ledger["disputes"][number]) =>
        onRoll ? roll === event.roll : actions.has(action);
      return { disputes: ledger.disputes.filter((dispute) => !settles(dispute)) };
    }
    case "QueueChanged":
      return { held: [...event.held], hindrance: structuredClone(hindrance ?? null) };
    case "SeedRevealed":
    case "SeedAbandoned":
    case "DiceSpent":
    case "Rewound":
      return {};
  }
}
