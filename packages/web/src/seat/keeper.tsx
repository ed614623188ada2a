import { parseReceipt } from "@sumula/journal";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { useWords } from "../page/preferences.ts";
import { recall, remember } from "../page/storage.ts";
import type { ChainBody } from "./contract.ts";
import { checkReceipt } from "./receipt.ts";
import { useSeat } from "./seat.ts";

/** Keeps the latest receipt on this device, and raises the alarm if the log ever stops extending it. */
export function ReceiptKeeper() {
  const { say } = useWords();
  const { client, adventure, state } = useSeat();
  const [broken, setBroken] = useState<string>();
  const key = `receipt:${adventure}`;
  useEffect(() => {
    let wanted = true;
    const stored = recall(key) ?? "";
    const kept = parseReceipt(stored) ? stored : state.receipt;
    checkReceipt(kept, (after) => client.ask<ChainBody>(`/chain?after=${after}`)).then((verdict) => {
      if (!wanted || verdict.kind === "unknown") return;
      remember(key, verdict.kind === "extends" ? verdict.receipt : kept);
      setBroken(verdict.kind === "broken" ? kept : undefined);
    });
    return () => {
      wanted = false;
    };
  }, [key, state.receipt]);
  if (!broken) return null;
  const accept = () => {
    remember(key, state.receipt);
    setBroken(undefined);
  };
  return (
    <div class="alarm red stack" role="alert">
      <h2>{say("A súmula não bate com o seu recibo", "The log does not match your receipt")}</h2>
      <p>
        {say(
          "O registro foi cortado ou reescrito desde que este aparelho o viu. Copie o recibo abaixo e fale com o mestre.",
          "The log was cut or rewritten since this device saw it. Copy the receipt below and talk to the GM.",
        )}
      </p>
      <code>{broken}</code>
      <div class="row">
        <Button onPress={accept}>{say("Aceitar o registro novo", "Accept the new log")}</Button>
      </div>
    </div>
  );
}
