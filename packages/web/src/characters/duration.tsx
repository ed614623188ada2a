import type { CommandOf, Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { charactersBySide, runningEncounter } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { type Field, NumberField, Select } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";

export type Duration = Pick<CommandOf<"SetCondition">, "rounds" | "untilTurnOf">;

/** Turns are offered only while an encounter runs. */
export function DurationFields({ who, value, onChange }: Omit<Field<Duration>, "label"> & { who: CharacterState }) {
  const { state } = useTableSession();
  const playing = runningEncounter(state) ? charactersBySide(state).flat() : [];
  const turns = playing.map(({ id, name }): [Id, string] => [
    id,
    say(`o próximo turno de ${name}`, `${name}'s next turn`),
  ]);
  const ownFirst = turns.toSorted(([a], [b]) => Number(b === who.id) - Number(a === who.id));
  return (
    <>
      <NumberField
        label={say("Rodadas", "Rounds")}
        hint="∞"
        min={1}
        value={value.rounds}
        onChange={(rounds) => onChange({ rounds })}
      />
      {(turns.length > 0 || value.untilTurnOf) && (
        <Select<Id | undefined>
          label={say("Ou até", "Or until")}
          value={value.untilTurnOf}
          options={[[undefined, "—"], ...ownFirst]}
          onChange={(untilTurnOf) => onChange({ untilTurnOf })}
        />
      )}
    </>
  );
}
