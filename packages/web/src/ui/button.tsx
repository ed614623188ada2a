import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

/** True while a command is being sent, and for at least `doubleTapMs` after the tap that sent it. */
export const BusyContext = createContext(false);

/** A second tap within this time is treated as accidental. */
export const doubleTapMs = 300;

interface Props {
  /** Without it, the button submits its form. */
  onPress?(): unknown;
  /** The CSS classes. */
  look?: string;
  icon?: IconName;
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Tapping it twice means twice, so a quick second tap counts. */
  repeats?: boolean;
  children?: ComponentChildren;
}

/** The second tap of a double tap does nothing, even if another button has come under the finger. */
export function Button({ onPress, look = "button", icon, label, pressed, disabled, repeats, children }: Props) {
  const busy = useContext(BusyContext);
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={disabled ? `${look} disabled` : look}
      aria-label={label}
      aria-pressed={pressed}
      // The `disabled` attribute would take the keyboard focus away from the button.
      aria-disabled={disabled || busy}
      onClick={(event) => (disabled || busy || (event.detail > 1 && !repeats) ? event.preventDefault() : onPress?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** It ignores `BusyContext`, so a dialog or a notice can be closed while a command is being sent. */
export const CloseButton = ({ label, onPress }: { label: string; onPress(): void }) => (
  <button type="button" class="icon-button" aria-label={label} onClick={onPress}>
    <Icon name="close" />
  </button>
);
