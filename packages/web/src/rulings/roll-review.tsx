import type { AuditBody } from "@sumula/api";
import { limits } from "@sumula/domain";
import type { AuditedRoll } from "@sumula/projections";
import { rollChangeLine, rollLine } from "@sumula/wording";
import { useState } from "preact/hooks";
import { FacePicker } from "../dice/face-picker.tsx";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { LineParagraph, LineText } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { type ProposedRuling, RulingConfirmation } from "./ruling-confirmation.tsx";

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

function RulingOptions({ roll: { number: roll, action, status, disputed, faces = [] }, onDone }: Props) {
  const { state, send } = useTableSession();
  const [proposal, setProposal] = useState<ProposedRuling | "picking">();
  const offer = (label: string, next: ProposedRuling) => (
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
        proposal && <RulingConfirmation key={JSON.stringify(proposal)} proposal={proposal} onDone={onDone} />
      )}
    </>
  );
}

/** Shows a roll with its history. A player may dispute it, and the GM may rule on it. */
export function RollReview({ number, onClose }: { number: number; onClose(): void }) {
  const { me, isGm, audit: recent } = useTableSession();
  const isIt = (roll: AuditedRoll) => roll.number === number;
  const audit = bodyOf(useQuery<AuditBody>(recent.rolls.some(isIt) ? undefined : `/audit?roll=${number}`)) ?? recent;
  const roll = audit.rolls.find(isIt);
  return (
    <Dialog title={say(`Rolagem #${number}`, `Roll #${number}`)} onClose={onClose}>
      {roll && (
        <>
          <LineParagraph look="excerpt" line={rollLine(roll, audit.names, lang)} />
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
