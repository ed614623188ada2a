import type { Ruling } from "@sumula/domain";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { TextField } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import type { Previewed } from "../seat/contract.ts";
import { useReading, useSeat } from "../seat/seat.ts";
import { Consequences } from "./consequences.tsx";

export type Proposal = Exclude<Ruling, { type: "Resume" | "Drop" }>;

/** Shows what a ruling would do, and makes it once the GM confirms. */
export function Verdict({ proposal, onDone }: { proposal: Proposal; onDone(): void }) {
  const { say } = useWords();
  const { roll } = useSeat();
  const [reason, setReason] = useState("");
  const [scope, setScope] = useState<Proposal["scope"]>();
  const preview = useReading<Previewed>("/preview", { command: { ...proposal, scope } });
  const code = preview?.ok === false ? preview.problem?.code : undefined;
  const confirm = async () => (await roll({ ...proposal, scope, reason: reason.trim() || undefined })) && onDone();
  return (
    <>
      <Consequences preview={preview} />
      {code === "crosses-session" && (
        <div class="row">
          <Button onPress={() => setScope("replay")}>{say("Refazer desde lá", "Replay from there")}</Button>
          <Button onPress={() => setScope("record")}>{say("Só registrar", "Record only")}</Button>
        </div>
      )}
      <TextField label={say("Motivo da decisão", "Reason for the ruling")} value={reason} onChange={setReason} />
      <Button look="button main" disabled={!preview?.ok && code !== "die-missing"} onPress={confirm}>
        {say("Confirmar decisão", "Confirm the ruling")}
      </Button>
    </>
  );
}
