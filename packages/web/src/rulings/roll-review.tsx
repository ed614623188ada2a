import type { AuditedRoll } from "@sumula/projections";
import { rollLine, turnLine } from "@sumula/wording";
import { useState } from "preact/hooks";
import { FacePicker } from "../dice/picker.tsx";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { Form, TextField } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { Wording } from "../page/wording.tsx";
import type { AuditBody } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { type Proposal, Verdict } from "./verdict.tsx";

type Props = { roll: AuditedRoll; onDone(): void };

function Dispute({ roll, onDone }: Props) {
  const { say } = useWords();
  const { send } = useSeat();
  const [reason, setReason] = useState("");
  return (
    <Form
      onSubmit={async () =>
        (await send({ type: "Dispute", roll: roll.number, reason: reason.trim() || undefined })) && onDone()
      }
    >
      <TextField
        label={say("O que houve?", "What went wrong?")}
        hint={say("o dado caiu da mesa", "the die fell off the table")}
        value={reason}
        onChange={setReason}
      />
      <Button look="button main">{say("Contestar", "Dispute")}</Button>
      <p class="hint">{say("O jogo segue, e o mestre decide.", "Play goes on, and the GM decides.")}</p>
    </Form>
  );
}

function Judgement({ roll: { number: roll, action, status, disputed, faces = [] }, onDone }: Props) {
  const { say } = useWords();
  const { state, send } = useSeat();
  const [proposal, setProposal] = useState<Proposal | "picking">();
  const offer = (label: string, next: Proposal) => (
    <Button pressed={proposal !== "picking" && proposal?.type === next.type} onPress={() => setProposal(next)}>
      {label}
    </Button>
  );
  const corrected = proposal !== "picking" && proposal?.type === "CorrectRoll" ? proposal.faces : undefined;
  return (
    <>
      {status === "struck-out" ? (
        offer(say("Restaurar a ação", "Restore the action"), { type: "RestoreAction", action })
      ) : (
        <div class="row">
          {disputed && (
            <Button onPress={async () => (await send({ type: "Uphold", roll })) && onDone()}>
              {say("Manter", "Uphold")}
            </Button>
          )}
          <Button pressed={proposal === "picking" || corrected !== undefined} onPress={() => setProposal("picking")}>
            {say("Corrigir", "Correct")}
            {corrected && `: ${corrected.join(" ")}`}
          </Button>
          {!state.physicalDice && offer(say("Rolar de novo", "Roll again"), { type: "Reroll", roll })}
          {offer(say("Anular a ação", "Strike the action out"), { type: "VoidRoll", roll })}
        </div>
      )}
      {proposal === "picking" ? (
        <FacePicker count={faces.length} onPick={(shown) => setProposal({ type: "CorrectRoll", roll, faces: shown })} />
      ) : (
        proposal && <Verdict key={JSON.stringify(proposal)} proposal={proposal} onDone={onDone} />
      )}
    </>
  );
}

/** One roll with its history. A player may dispute it, and the GM may rule on it. */
export function RollReview({ number, onClose }: { number: number; onClose(): void }) {
  const { lang, say } = useWords();
  const { me, audit: recent } = useSeat();
  const isIt = (roll: AuditedRoll) => roll.number === number;
  const audit = bodyOf(useReading<AuditBody>(recent.rolls.some(isIt) ? undefined : "/audit")) ?? recent;
  const roll = audit.rolls.find(isIt);
  return (
    <Dialog title={say(`Rolagem #${number}`, `Roll #${number}`)} onClose={onClose}>
      {roll && (
        <>
          <p class="exhibit">
            <Wording line={rollLine(roll, audit.names, lang)} />
          </p>
          <ol class="history">
            {roll.history.map((turn, index) => (
              <li key={index}>
                <Wording line={turnLine(turn, lang)} />
              </li>
            ))}
          </ol>
          {me.role === "gm" && <Judgement roll={roll} onDone={onClose} />}
          {me.role === "player" && roll.status !== "struck-out" && <Dispute roll={roll} onDone={onClose} />}
        </>
      )}
    </Dialog>
  );
}
