import type { CharacterState, EncounterState, State } from "@sumula/projections";
import { type ComponentChildren, Fragment } from "preact";
import { CharacterCard } from "../characters/card.tsx";
import { Crest } from "../characters/crest.tsx";
import { useWords } from "../page/preferences.ts";
import { named } from "../seat/seat.ts";
import { awaited } from "./headline.ts";

/** The order of initiative. Those who tied share a step. */
export function Order({ state, encounter }: { state: State; encounter: EncounterState }) {
  const { say } = useWords();
  if (encounter.order.length === 0) return null;
  return (
    <ol class="order" aria-label={say("Ordem de iniciativa", "Order of initiative")}>
      {encounter.order.map(({ names, initiative }) => (
        <li key={names.join()} aria-current={names.some((name) => encounter.toAct.includes(name)) ? "step" : undefined}>
          <b>{initiative ?? "?"}</b>
          {names.map((name, index) => (
            <span key={name} class={named(state, name)?.fallen ? "out" : undefined}>
              {index > 0 && <abbr title={say("empate", "tie")}>=</abbr>}
              <Crest name={name} />
              {name}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  state: State;
  encounter: EncounterState;
  menu?(who: CharacterState): ComponentChildren;
}

export function Arena({ state, encounter, menu }: Props) {
  const vehicles = encounter.kind === "chase" ? [encounter.pursuer.vehicle, encounter.target.vehicle] : [];
  const sides = encounter.sides
    .map((names, side) => [...names, vehicles[side]].flatMap((name) => named(state, name) ?? []))
    .filter(({ length }) => length > 0);
  return (
    <div class="arena">
      {sides.map((side, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <span class="versus" aria-hidden="true">
              VS
            </span>
          )}
          <div class="side">
            {side.map((who) => (
              <CharacterCard key={who.id} who={who} active={awaited(state).includes(who.name)}>
                {menu?.(who)}
              </CharacterCard>
            ))}
          </div>
        </Fragment>
      ))}
    </div>
  );
}
