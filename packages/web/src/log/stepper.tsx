import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon.tsx";

interface Props {
  labels: [previous: string, next: string];
  at: number;
  last: number;
  onChange(at: number): void;
  children: ComponentChildren;
}

/** Puts a previous and a next button around a control. Unlike `Button`, they take every tap of a quick series. */
export function Stepper({ labels: [previous, next], at, last, onChange, children }: Props) {
  const button = (to: number, label: string, icon: "previous" | "next") => {
    const disabled = to < 0 || to > last;
    return (
      <button
        type="button"
        class={disabled ? "button disabled" : "button"}
        aria-label={label}
        aria-disabled={disabled}
        onClick={() => disabled || onChange(to)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="stepper-row">
      {button(at - 1, previous, "previous")}
      {children}
      {button(at + 1, next, "next")}
    </div>
  );
}
