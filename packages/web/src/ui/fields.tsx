import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

type TextProps = Field<string> & { hint?: string; required?: boolean; maxLength?: number };

export const TextField = ({ label, value, onChange, hint, required, maxLength }: TextProps) => (
  <label class="field wide">
    <span>{label}</span>
    <input
      type="text"
      value={value}
      placeholder={hint}
      required={required}
      maxLength={maxLength}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  </label>
);

type NumberProps = Field<number | undefined> & { hint?: string; min?: number; max?: number; required?: boolean };

export function NumberField({ label, value, onChange, hint, min, max, required }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  // The value is not set while the field has the focus, because that would erase a minus sign that has no digit yet.
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = String(value ?? "");
  }, [value]);
  return (
    <label class="field narrow">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        min={min}
        max={max}
        required={required}
        placeholder={hint}
        onInput={({ currentTarget: { value, valueAsNumber } }) => onChange(value === "" ? undefined : valueAsNumber)}
      />
    </label>
  );
}

/** With `hideLabel`, only screen readers get the label. */
type OptionsProps<T> = Field<T> & { options: readonly (readonly [T, string])[]; hideLabel?: boolean };

export function Select<T>({ label, value, onChange, options, hideLabel }: OptionsProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select
        id={id}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([one, name], index) => (
          <option key={index} selected={one === value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function SegmentedControl<T>({ label, value, onChange, options, hideLabel }: OptionsProps<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div class="segmented">
        {options.map(([one, name]) => (
          <label key={name}>
            <input type="radio" name={group} checked={one === value} onChange={() => onChange(one)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type ToggleProps = Field<boolean> & { hint?: string; disabled?: boolean };

export const Toggle = ({ label, value, onChange, hint, disabled }: ToggleProps) => (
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
