import type { CharacterState, State } from "@sumula/projections";
import { type ComponentChildren, Fragment } from "preact";
import { CharacterCard } from "../characters/card.tsx";
import { awaitedNames, charactersBySide } from "../table-session/state-queries.ts";

const maxInOneColumn = 4;

export function Participants({ state, menu }: { state: State; menu?(who: CharacterState): ComponentChildren }) {
  const sides = charactersBySide(state).filter(({ length }) => length > 0);
  return (
    <div class="participants">
      {sides.map((side, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <span class="versus" aria-hidden="true">
              VS
            </span>
          )}
          <div class={side.length > maxInOneColumn ? "side crowded" : "side"}>
            {side.map((who) => (
              <CharacterCard key={who.id} who={who} active={awaitedNames(state).includes(who.name)}>
                {menu?.(who)}
              </CharacterCard>
            ))}
          </div>
        </Fragment>
      ))}
    </div>
  );
}
