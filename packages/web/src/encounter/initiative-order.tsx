import type { EncounterState, State } from "@sumula/projections";
import { Avatar } from "../characters/avatar.tsx";
import { batchesOf, titleOfBatch, withoutFallen } from "../crowds/batches.ts";
import { characterNamed, waitingNames } from "../table-session/state-queries.ts";
import { say } from "../ui/words.tsx";

/** Copies who tied are shown as one, but for those who are waiting. The count leaves out the fallen, until all are. */
function entriesOfStep(state: State, names: string[]) {
  const waiting = waitingNames(state);
  const tied = names
    .filter((name) => !waiting.includes(name))
    .map((name) => ({ name, fallen: characterNamed(state, name)?.fallen }));
  const batches = batchesOf(tied)
    .map(withoutFallen)
    .map((batch) => ({ title: titleOfBatch(batch), isOut: batch.members[0]?.fallen, waits: false }));
  return [
    ...batches,
    ...names.filter((name) => waiting.includes(name)).map((title) => ({ title, isOut: false, waits: true })),
  ];
}

/** Characters who tied share one list item. */
export function InitiativeOrder({ state, encounter }: { state: State; encounter: EncounterState }) {
  if (encounter.order.length === 0) return null;
  return (
    <ol class="initiative-order" aria-label={say("Ordem de iniciativa", "Order of initiative")}>
      {encounter.order.map(({ names, initiative }) => (
        <li key={names.join()} aria-current={names.some((name) => encounter.toAct.includes(name)) ? "step" : undefined}>
          <b>{initiative ?? "?"}</b>
          {entriesOfStep(state, names).map(({ title, isOut, waits }, index) => (
            <span key={title} class={isOut ? "out" : undefined}>
              {index > 0 && <abbr title={say("empate", "tie")}>=</abbr>}
              <Avatar name={title} />
              {title}
              {waits && <em class="chip warn">{say("espera", "waiting")}</em>}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
