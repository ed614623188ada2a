import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import type { IconName } from "./icon.tsx";
import { say } from "./words.tsx";

interface Question {
  title: string;
  /** The labels of the button that goes ahead and of the one that does not. */
  yes: string;
  no?: string;
  /** The dialog stays open if this resolves to false. */
  onConfirm(): Promise<boolean>;
  children: ComponentChildren;
}

export function Confirmation({ title, yes, no, onConfirm, onClose, children }: Question & { onClose(): void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="row">
        <Button onPress={onClose}>{no ?? say("Cancelar", "Cancel")}</Button>
        <Button look="button danger" onPress={async () => (await onConfirm()) && onClose()}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that says what it will do, and asks, before it does it. */
export function ConfirmButton({
  label,
  look,
  icon,
  ...question
}: Question & { label: string; look?: string; icon?: IconName }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look={look} icon={icon} onPress={() => setAsking(true)}>
        {label}
      </Button>
      {asking && <Confirmation {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
