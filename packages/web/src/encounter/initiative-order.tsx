import type { EncounterState, State } from "@sumula/projections";
import { Avatar } from "../characters/avatar.tsx";
import { characterNamed } from "../table-session/state-queries.ts";
import { say } from "../ui/words.tsx";

/** Characters who tied share one list item. */
export function InitiativeOrder({ state, encounter }: { state: State; encounter: EncounterState }) {
  if (encounter.order.length === 0) return null;
  return (
    <ol class="initiative-order" aria-label={say("Ordem de iniciativa", "Order of initiative")}>
      {encounter.order.map(({ names, initiative }) => (
        <li key={names.join()} aria-current={names.some((name) => encounter.toAct.includes(name)) ? "step" : undefined}>
          <b>{initiative ?? "?"}</b>
          {names.map((name, index) => (
            <span key={name} class={characterNamed(state, name)?.fallen ? "out" : undefined}>
              {index > 0 && <abbr title={say("empate", "tie")}>=</abbr>}
              <Avatar name={name} />
              {name}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
