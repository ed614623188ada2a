import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

/** Set while a command is on its way, and for a moment after. */
export const BusyContext = createContext(false);

/** Milliseconds within which a second tap is taken for a slip. */
export const doubleTap = 300;

interface Props {
  /** Without it, the button submits its form. */
  onPress?(): unknown;
  look?: string;
  icon?: IconName;
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

/** The second tap of a double tap does nothing, even if another button has come under the finger. */
export function Button({ onPress, look = "button", icon, label, pressed, disabled, children }: Props) {
  const busy = useContext(BusyContext);
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={disabled ? `${look} off` : look}
      aria-label={label}
      aria-pressed={pressed}
      // A button that is really disabled would drop the keyboard's focus.
      aria-disabled={disabled || busy}
      onClick={(event) => (disabled || busy || event.detail > 1 ? event.preventDefault() : onPress?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
