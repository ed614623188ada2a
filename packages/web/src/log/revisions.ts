import { useRef } from "preact/hooks";
import type { Snapshot } from "../table-session/live-table.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { actionsIn } from "./entries.ts";

type Seen = Pick<Snapshot, "state" | "story" | "audit">;

/** Says what may have changed in a session between two snapshots. A ruling decides the later sessions again too. */
function changesTo(session: number, before: Seen, now: Seen): { plays: boolean; rulings: boolean } {
  const isNew = ({ commit }: { commit: number }) => commit > before.state.head;
  const actions = actionsIn(now.story);
  const mayHaveMissedSome = actions.length > 0 && actions.every(isNew);
  const isRuled =
    mayHaveMissedSome ||
    now.audit.rulings.some((ruling) => isNew(ruling) && Math.min(ruling.session, ruling.madeIn) <= session);
  const disputesOf = ({ state, audit }: Seen) =>
    audit.rolls.flatMap((roll) =>
      roll.session === session && state.disputes.includes(roll.number) ? roll.number : [],
    );
  return {
    plays: isRuled || actions.some((action) => isNew(action) && action.session === session),
    rulings: isRuled || disputesOf(before).join() !== disputesOf(now).join(),
  };
}

/** Each number changes only when the session's plays, or its rulings and disputes, may have changed. */
export function useRevisions(session: number): { plays: number; rulings: number } {
  const now = useTableSession();
  const kept = useRef({ seen: now, plays: 0, rulings: 0 }).current;
  if (now.state.head !== kept.seen.state.head) {
    const { plays, rulings } = changesTo(session, kept.seen, now);
    Object.assign(kept, { seen: now, plays: kept.plays + Number(plays), rulings: kept.rulings + Number(rulings) });
  }
  return { plays: kept.plays, rulings: kept.rulings };
}
