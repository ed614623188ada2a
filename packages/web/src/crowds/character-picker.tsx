import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { Button } from "../ui/button.tsx";
import { type Field, Toggle, toggled } from "../ui/fields.tsx";
import { batchesOf, titleOfBatch, withoutFallen } from "./batches.ts";

interface Props extends Field<Id[]> {
  candidates: CharacterState[];
  /** Each has a button that marks all its characters or clears them. So does each batch among the candidates. */
  shortcuts: [title: string, members: CharacterState[]][];
}

export function CharacterPicker({ label, candidates, shortcuts, value, onChange }: Props) {
  const batches = batchesOf(candidates)
    .filter(({ members }) => members.length > 1)
    .map(withoutFallen);
  const all = [...shortcuts, ...batches.map((batch) => [titleOfBatch(batch), batch.members] as const)];
  return (
    <fieldset class="field character-picker">
      <legend>{label}</legend>
      <div class="row">
        {all.map(([title, members]) => {
          const ids = members.map(({ id }) => id);
          const pressed = ids.every((id) => value.includes(id));
          const rest = value.filter((id) => !ids.includes(id));
          const press = () => onChange(pressed ? rest : [...rest, ...ids]);
          return (
            ids.length > 0 && (
              <Button key={title} look="button small" pressed={pressed} onPress={press}>
                {title}
              </Button>
            )
          );
        })}
      </div>
      <div class="names">
        {candidates.map(({ id, name, pv, maxPv }) => (
          <Toggle
            key={id}
            label={name}
            hint={`${pv}/${maxPv} PV`}
            value={value.includes(id)}
            onChange={() => onChange(toggled(value, id))}
          />
        ))}
      </div>
    </fieldset>
  );
}
