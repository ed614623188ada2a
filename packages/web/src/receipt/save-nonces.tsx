import { parseReceipt, writeNonceFile } from "@sumula/journal";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { saveFile } from "../ui/save-file.ts";
import { readStored } from "../ui/storage.ts";
import { say } from "../ui/words.tsx";
import { keptNonces } from "./kept-nonces.ts";

export const receiptKey = (adventure: string) => `receipt:${adventure}`;

/** The latest receipt that this device has checked, or `current` on its first visit. */
export function trustedReceipt(adventure: string, current: string): string {
  const stored = readStored(receiptKey(adventure)) ?? "";
  return parseReceipt(stored) ? stored : current;
}

export function SaveNoncesButton() {
  const { adventure, state } = useTableSession();
  const save = () => {
    const nonces = keptNonces(adventure).map(({ sent }) => sent);
    const text = writeNonceFile({ receipt: trustedReceipt(adventure, state.receipt), nonces });
    saveFile("sumula-nonces.json", new Blob([text], { type: "application/json" }));
  };
  return (
    <Button icon="sheet" onPress={save}>
      {say("Salvar recibo e nonces", "Save receipt and nonces")}
    </Button>
  );
}
