import type { ActionBody, Previewed } from "@sumula/api";
import { useState } from "preact/hooks";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";
import { type ProposedRuling, RulingConfirmation } from "./ruling-confirmation.tsx";
import { RulingPreview } from "./ruling-preview.tsx";
import { crossesSession, type Scope, ScopeChoice } from "./scope-choice.tsx";

function RetypeForm({ typed: { action, line }, onDone }: { typed: ActionBody; onDone(): void }) {
  const { play } = useTableSession();
  const [text, setText] = useState(line);
  const [shown, setShown] = useState<string>();
  const [scope, setScope] = useState<Scope>();
  const lines = `corrige @${action} ${text}${scope ? { replay: "; refazer", record: "; sem refazer" }[scope] : ""}`;
  const preview = useQuery<Previewed>(shown === text ? "/preview" : undefined, { lines });
  const ready = shown === text && preview?.ok;
  return (
    <Form onSubmit={async () => (ready ? (await play(lines)) && onDone() : setShown(text))}>
      <TextField
        label={say("Como deveria ter sido", "As it should have been")}
        required
        value={text}
        onChange={setText}
      />
      <RulingPreview preview={preview} />
      {(scope || crossesSession(preview)) && <ScopeChoice scope={scope} onChange={setScope} />}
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
  const proposal = typeof step === "object" ? step : undefined;
  const restoresAll = proposal?.type === "RestoreAction" && proposal.all === true;
  const dropped = typed?.droppedWith?.length ?? 0;
  return (
    <Dialog title={say(`Ação @${action}`, `Action @${action}`)} onClose={onClose}>
      {typed && <p class="excerpt">{typed.struck ? <del>{typed.line}</del> : typed.line}</p>}
      {typed && (
        <div class="row">
          <Button
            pressed={proposal !== undefined && !restoresAll}
            onPress={() => setStep({ type: typed.struck ? "RestoreAction" : "VoidAction", action })}
          >
            {typed.struck
              ? say("Restaurar a ação", "Restore the action")
              : say("Anular a ação", "Strike the action out")}
          </Button>
          {dropped > 1 && (
            <Button pressed={restoresAll} onPress={() => setStep({ type: "RestoreAction", action, all: true })}>
              {say(`Restaurar as ${dropped} descartadas`, `Restore all ${dropped} that were dropped`)}
            </Button>
          )}
          {!typed.struck && (
            <Button pressed={step === "retyping"} onPress={() => setStep("retyping")}>
              {say("Reescrever", "Retype")}
            </Button>
          )}
        </div>
      )}
      {typed && step === "retyping" && <RetypeForm typed={typed} onDone={onClose} />}
      {proposal && <RulingConfirmation key={JSON.stringify(proposal)} proposal={proposal} onDone={onClose} />}
    </Dialog>
  );
}
