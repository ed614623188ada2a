import type { ActionBody, Previewed } from "@sumula/api";
import { useState } from "preact/hooks";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";
import { type ProposedRuling, RulingConfirmation } from "./ruling-confirmation.tsx";
import { RulingPreview } from "./ruling-preview.tsx";

function RetypeForm({ typed: { action, line }, onDone }: { typed: ActionBody; onDone(): void }) {
  const { play } = useTableSession();
  const [text, setText] = useState(line);
  const [shown, setShown] = useState<string>();
  const lines = `corrige @${action} ${text}`;
  const preview = useQuery<Previewed>(shown && "/preview", { lines: shown });
  const ready = shown === lines && preview?.ok;
  return (
    <Form onSubmit={async () => (ready ? (await play(lines)) && onDone() : setShown(lines))}>
      <TextField
        label={say("Como deveria ter sido", "As it should have been")}
        required
        value={text}
        onChange={setText}
      />
      {shown === lines && <RulingPreview preview={preview} />}
      <Button look="button main">
        {ready ? say("Confirmar decisão", "Confirm the ruling") : say("Ver o que muda", "See what changes")}
      </Button>
    </Form>
  );
}

/** The GM strikes out, restores or retypes a whole action. */
export function ActionReview({ action, onClose }: { action: number; onClose(): void }) {
  const typed = bodyOf(useQuery<ActionBody>(`/actions/${action}`));
  const [step, setStep] = useState<ProposedRuling | "retyping">();
  return (
    <Dialog title={say(`Ação @${action}`, `Action @${action}`)} onClose={onClose}>
      {typed && <p class="excerpt">{typed.struck ? <del>{typed.line}</del> : typed.line}</p>}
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
      {typed && step === "retyping" && <RetypeForm typed={typed} onDone={onClose} />}
      {typeof step === "object" && <RulingConfirmation proposal={step} onDone={onClose} />}
    </Dialog>
  );
}
