import type { Command } from "@sumula/domain";
import type { Passage } from "@sumula/projections";
import { spellIn } from "@sumula/wording";
import { type Action, actionsIn } from "../log/entries.ts";
import type { Snapshot } from "./live-table.ts";
import { characterWithId } from "./state-queries.ts";

/** The action whose roll is due. Narration may have come after it. */
export const waitingAction = (story: readonly Passage[]): Action | undefined =>
  actionsIn(story).findLast(({ events }) => events.at(-1)?.type === "RollCalled");

export const waitingSpell = (story: readonly Passage[]): string | undefined =>
  spellIn(waitingAction(story)?.events ?? []);

/** Whether a command is for the same roll or the same turn in both snapshots, whatever else was written between them. */
export function isSameMoment(command: Command, before: Snapshot, after: Snapshot): boolean {
  const momentIn = ({ state, story }: Snapshot) => {
    const { due, encounter } = state;
    const waiting = waitingAction(story);
    const actor = "character" in command ? characterWithId(state, command.character)?.name : undefined;
    const turn = [encounter?.round, encounter?.over, encounter?.toAct.includes(actor ?? "")];
    return JSON.stringify([due, waiting?.action, waiting?.events.length, turn]);
  };
  return momentIn(before) === momentIn(after);
}
