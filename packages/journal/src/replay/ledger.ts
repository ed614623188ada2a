import type { Id, LedgerEvent, Refusal, Stream } from "@sumula/domain";
import { type Commit, isGameEvent } from "../event-store/commit.ts";

/** All that lies outside the timeline, and is never rewound. */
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

/** The ledger after one more commit. The one passed in is not changed. */
export function ledgerAfter(before: Ledger, commit: Commit): Ledger {
  const ledger = { ...before };
  enter(ledger, commit, commit.hindrance);
  return ledger;
}

/**
 * As `ledgerAfter`, in place. It replaces the ledger's parts and changes none, so a shallow copy is enough.
 * The players' copy of a commit will do: the hindrance is all that a ledger holds of the rest.
 */
export function enter(ledger: Ledger, commit: Commit, hindrance: Refusal | undefined): void {
  let { open, secret } = ledger.counters;
  for (const { roll = 0, counter = 0, secret: isSecret } of commit.dice) {
    ledger.rolls = Math.max(ledger.rolls, roll);
    if (isSecret) secret = Math.max(secret, counter);
    else open = Math.max(open, counter);
  }
  ledger.counters = { open, secret };
  if (commit.action !== undefined) ledger.actions = Math.max(ledger.actions, commit.action);
  else
    for (const event of commit.events)
      if (!isGameEvent(event)) Object.assign(ledger, changesBy(ledger, event, hindrance));
}

function changesBy(ledger: Ledger, event: LedgerEvent, hindrance: Refusal | undefined): Partial<Ledger> {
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
