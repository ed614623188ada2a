import { limits } from "@sumula/domain";
import type { AuditedRoll } from "@sumula/projections";
import { rollChangeLine, rollLine } from "@sumula/wording";
import { useState } from "preact/hooks";
import { FacePicker } from "../dice/face-picker.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { LineParagraph, LineText } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { type ProposedRuling, RulingConfirmation } from "./ruling-confirmation.tsx";
import { useRoll } from "./use-roll.ts";

type Props = { roll: AuditedRoll; onDone(): void };

function DisputeForm({ roll, onDone }: Props) {
  const { send } = useTableSession();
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
        maxLength={limits.reason}
        value={reason}
        onChange={setReason}
      />
      <Button look="button main">{say("Contestar", "Dispute")}</Button>
      <Paragraph look="hint" pt="O jogo segue, e o mestre decide." en="Play goes on, and the GM decides." />
    </Form>
  );
}

function UpholdForm({ roll, onDone }: { roll: number; onDone(): void }) {
  const { send } = useTableSession();
  const [reason, setReason] = useState("");
  return (
    <Form onSubmit={async () => (await send({ type: "Uphold", roll, reason: reason.trim() || undefined })) && onDone()}>
      <TextField label={say("Motivo da decisão", "Reason for the ruling")} value={reason} onChange={setReason} />
      <Button look="button main">{say("Confirmar decisão", "Confirm the ruling")}</Button>
    </Form>
  );
}

function RulingOptions({ roll: audited, onDone }: Props) {
  const { number: roll, action, status, disputed, faces = [] } = audited;
  const { state } = useTableSession();
  const [proposal, setProposal] = useState<ProposedRuling | "picking" | "upholding" | "disputing">();
  const ruling = typeof proposal === "object" ? proposal : undefined;
  const offer = (label: string, next: ProposedRuling) => (
    <Button pressed={ruling?.type === next.type} onPress={() => setProposal(next)}>
      {label}
    </Button>
  );
  const corrected = ruling?.type === "CorrectRoll" ? ruling.faces : undefined;
  return (
    <>
      {status === "struck-out" ? (
        offer(say("Restaurar a ação", "Restore the action"), { type: "RestoreAction", action })
      ) : (
        <div class="row">
          {disputed && (
            <Button pressed={proposal === "upholding"} onPress={() => setProposal("upholding")}>
              {say("Manter", "Uphold")}
            </Button>
          )}
          <Button pressed={proposal === "picking" || corrected !== undefined} onPress={() => setProposal("picking")}>
            {say("Corrigir", "Correct")}
            {corrected && `: ${corrected.join(" ")}`}
          </Button>
          {!state.physicalDice && offer(say("Rolar de novo", "Roll again"), { type: "Reroll", roll })}
          {offer(say("Anular a ação", "Strike the action out"), { type: "VoidRoll", roll })}
          {!disputed && (
            <Button pressed={proposal === "disputing"} onPress={() => setProposal("disputing")}>
              {say("Julgar depois", "Rule on it later")}
            </Button>
          )}
        </div>
      )}
      {proposal === "disputing" && <DisputeForm roll={audited} onDone={onDone} />}
      {proposal === "upholding" && <UpholdForm roll={roll} onDone={onDone} />}
      {proposal === "picking" && (
        <FacePicker count={faces.length} onPick={(shown) => setProposal({ type: "CorrectRoll", roll, faces: shown })} />
      )}
      {ruling && <RulingConfirmation key={JSON.stringify(ruling)} proposal={ruling} onDone={onDone} />}
    </>
  );
}

/** Shows a roll with its history. A player may dispute it, and the GM may rule on it or note a dispute for later. */
export function RollReview({ number, onClose }: { number: number; onClose(): void }) {
  const { me, isGm } = useTableSession();
  const { roll, names } = useRoll(number);
  return (
    <Dialog title={say(`Rolagem #${number}`, `Roll #${number}`)} onClose={onClose}>
      {roll && (
        <>
          <LineParagraph look="excerpt" line={rollLine(roll, names, lang)} />
          <ol class="history">
            {roll.history.map((turn, index) => (
              <li key={index}>
                <LineText line={rollChangeLine(turn, lang)} />
              </li>
            ))}
          </ol>
          {isGm && <RulingOptions roll={roll} onDone={onClose} />}
          {me.role === "player" && roll.status !== "struck-out" && <DisputeForm roll={roll} onDone={onClose} />}
        </>
      )}
    </Dialog>
  );
}
