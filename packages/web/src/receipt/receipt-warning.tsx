import type { ChainBody } from "@sumula/api";
import { parseReceipt } from "@sumula/journal";
import { useEffect, useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { readStored, writeStored } from "../ui/storage.ts";
import { Paragraph, say } from "../ui/words.tsx";
import { checkReceipt } from "./check-receipt.ts";

/** Stores the latest receipt on this device, and shows a warning if the log no longer extends it. */
export function ReceiptWarning() {
  const { client, adventure, state } = useTableSession();
  const [broken, setBroken] = useState<string>();
  const key = `receipt:${adventure}`;
  useEffect(() => {
    const outdated = new AbortController();
    const stored = readStored(key) ?? "";
    const trusted = parseReceipt(stored) ? stored : state.receipt;
    checkReceipt(trusted, (after) => client.request<ChainBody>(`/chain?after=${after}`)).then((check) => {
      if (outdated.signal.aborted || check.kind === "unknown") return;
      writeStored(key, check.kind === "extends" ? check.receipt : trusted);
      setBroken(check.kind === "broken" ? trusted : undefined);
    });
    return () => outdated.abort();
  }, [key, state.receipt]);
  if (!broken) return null;
  const accept = () => {
    writeStored(key, state.receipt);
    setBroken(undefined);
  };
  return (
    <div class="callout red stack" role="alert">
      <h2>{say("A súmula não bate com o seu recibo", "The log does not match your receipt")}</h2>
      <Paragraph
        pt="O registro foi cortado ou reescrito desde que este aparelho o viu. Copie o recibo abaixo e fale com o mestre."
        en="The log was cut or rewritten since this device saw it. Copy the receipt below and talk to the GM."
      />
      <code>{broken}</code>
      <div class="row">
        <Button onPress={accept}>{say("Aceitar o registro novo", "Accept the new log")}</Button>
      </div>
    </div>
  );
}
