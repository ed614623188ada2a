import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface Typed {
  hint?: string;
  required?: boolean;
}

export const TextField = ({ label, value, onChange, hint, required }: Field<string> & Typed) => (
  <label class="field wide">
    <span>{label}</span>
    <input
      type="text"
      value={value}
      placeholder={hint}
      required={required}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </label>
);

type Whole = Field<number | undefined> & Typed & { min?: number };

export const NumberField = ({ label, value, onChange, hint, required, min }: Whole) => (
  <label class="field narrow">
    <span>{label}</span>
    <input
      type="number"
      // Left to itself as it is typed, or a lone minus sign would be wiped.
      defaultValue={value}
      min={min}
      placeholder={hint}
      required={required}
      onInput={({ currentTarget: { value, valueAsNumber } }) => onChange(value === "" ? undefined : valueAsNumber)}
    />
  </label>
);

type Among<T> = Field<T> & { among: readonly (readonly [T, string])[] };

export function Select<T>({ label, value, onChange, among }: Among<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        onChange={({ currentTarget }) => {
          const chosen = among[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {among.map(([one, name]) => (
          <option key={name} selected={one === value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons drawn as one strip. A `quiet` one keeps its label for screen readers. */
export function Strip<T>({ label, value, onChange, among, quiet }: Among<T> & { quiet?: boolean }) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={quiet ? "unseen" : undefined}>{label}</legend>
      <div class="strip">
        {among.map(([one, name]) => (
          <label key={name}>
            <input type="radio" name={group} checked={one === value} onChange={() => onChange(one)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const Toggle = ({ label, value, onChange, hint, disabled }: Field<boolean> & Typed & { disabled?: boolean }) => (
  <label class="toggle">
    <input
      type="checkbox"
      checked={value}
      disabled={disabled}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    <span>
      <b>{label}</b>
      {hint && <small>{hint}</small>}
    </span>
  </label>
);

export const Form = (props: { onSubmit(): unknown; look?: string; children: ComponentChildren }) => (
  <form
    class={props.look ?? "stack"}
    onSubmit={(event) => {
      event.preventDefault();
      props.onSubmit();
    }}
  >
    {props.children}
  </form>
);

export const toggled = <T,>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((one) => one !== item) : [...list, item];
