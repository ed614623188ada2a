import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { Form, TextField } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import type { ActionBody, Previewed } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { Consequences } from "./consequences.tsx";
import { type Proposal, Verdict } from "./verdict.tsx";

function Retyping({ typed: { action, line }, onDone }: { typed: ActionBody; onDone(): void }) {
  const { say } = useWords();
  const { play } = useSeat();
  const [text, setText] = useState(line);
  const [shown, setShown] = useState<string>();
  const lines = `corrige @${action} ${text}`;
  const preview = useReading<Previewed>(shown && "/preview", { lines: shown });
  const ready = shown === lines && preview?.ok;
  return (
    <Form onSubmit={async () => (ready ? (await play(lines)) && onDone() : setShown(lines))}>
      <TextField
        label={say("Como deveria ter sido", "As it should have been")}
        required
        value={text}
        onChange={setText}
      />
      {shown === lines && <Consequences preview={preview} />}
      <Button look="button main">
        {ready ? say("Confirmar decisão", "Confirm the ruling") : say("Ver o que muda", "See what changes")}
      </Button>
    </Form>
  );
}

/** The GM strikes out, restores or retypes a whole action. */
export function ActionReview({ action, onClose }: { action: number; onClose(): void }) {
  const { say } = useWords();
  const typed = bodyOf(useReading<ActionBody>(`/actions/${action}`));
  const [step, setStep] = useState<Proposal | "retyping">();
  return (
    <Dialog title={say(`Ação @${action}`, `Action @${action}`)} onClose={onClose}>
      {typed && <p class="exhibit">{typed.struck ? <del>{typed.line}</del> : typed.line}</p>}
      {typed && (
        <div class="row">
          <Button
            pressed={typeof step === "object"}
            onPress={() => setStep({ type: typed.struck ? "RestoreAction" : "VoidAction", action })}
          >
            {typed.struck
              ? say("Restaurar a ação", "Restore the action")
              : say("Anular a ação", "Strike the action out")}
          </Button>
          {!typed.struck && (
            <Button pressed={step === "retyping"} onPress={() => setStep("retyping")}>
              {say("Reescrever", "Retype")}
            </Button>
          )}
        </div>
      )}
      {typed && step === "retyping" && <Retyping typed={typed} onDone={onClose} />}
      {typeof step === "object" && <Verdict proposal={step} onDone={onClose} />}
    </Dialog>
  );
}
