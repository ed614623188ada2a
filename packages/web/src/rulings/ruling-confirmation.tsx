import type { Previewed } from "@sumula/api";
import type { Ruling } from "@sumula/domain";
import { useState } from "preact/hooks";
import { useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";
import { RulingPreview } from "./ruling-preview.tsx";
import { crossesSession, type Scope, ScopeChoice } from "./scope-choice.tsx";

export type ProposedRuling = Exclude<Ruling, { type: "Resume" }>;

/** Shows what a ruling would do, and makes it once the GM confirms. */
export function RulingConfirmation({ proposal, onDone }: { proposal: ProposedRuling; onDone(): void }) {
  const { roll } = useTableSession();
  const [reason, setReason] = useState("");
  const [scope, setScope] = useState<Scope>();
  const command = proposal.type === "Drop" ? proposal : { ...proposal, scope };
  const preview = useQuery<Previewed>("/preview", { command });
  const code = preview?.ok === false ? preview.problem?.code : undefined;
  const confirm = async () => (await roll({ ...command, reason: reason.trim() || undefined })) && onDone();
  return (
    <>
      <RulingPreview preview={preview} />
      {(scope || crossesSession(preview)) && <ScopeChoice scope={scope} onChange={setScope} />}
      <TextField label={say("Motivo da decisão", "Reason for the ruling")} value={reason} onChange={setReason} />
      <Button look="button main" disabled={!preview?.ok && code !== "die-missing"} onPress={confirm}>
        {say("Confirmar decisão", "Confirm the ruling")}
      </Button>
    </>
  );
}
