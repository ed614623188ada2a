import type { ChainBody } from "@sumula/api";
import { explainFlaw } from "@sumula/wording";
import { useEffect, useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { writeStored } from "../ui/storage.ts";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { checkNewNonces } from "./check-nonces.ts";
import { checkReceipt } from "./check-receipt.ts";
import { forgetNonces, type KeptNonce, keptNonces } from "./kept-nonces.ts";
import { receiptKey, SaveNoncesButton, trustedReceipt } from "./save-nonces.tsx";

function LostLogWarning({ receipt, onAccept }: { receipt: string; onAccept(): void }) {
  return (
    <div class="callout red stack" role="alert">
      <h2>{say("A súmula não bate com o seu recibo", "The log does not match your receipt")}</h2>
      <Paragraph
        pt="O registro que este aparelho viu não existe mais: foi cortado, reescrito ou trocado por uma cópia antiga. Salve o recibo e fale com o mestre. Aceitar o registro novo apaga o recibo e os nonces guardados aqui."
        en="The log that this device saw is gone: it was cut, rewritten or replaced by an older copy. Save the receipt and talk to the GM. Accepting the new log deletes the receipt and the nonces kept here."
      />
      <code>{receipt}</code>
      <div class="row">
        <SaveNoncesButton />
        <Button onPress={onAccept}>{say("Aceitar o registro novo", "Accept the new log")}</Button>
      </div>
    </div>
  );
}

function NonceWarning({ failed, onDismiss }: { failed: KeptNonce[]; onDismiss(): void }) {
  return (
    <div class="callout red stack" role="alert">
      <h2>{say("A sua rolagem pode ter sido escolhida", "Your roll may have been chosen")}</h2>
      <Paragraph
        pt="Este aparelho sorteia um número (nonce) para cada rolagem sua, e o servidor não o usou como devia. Salve o arquivo e fale com a mesa."
        en="This device picks a random number (a nonce) for each of your rolls, and the server did not use it as it should. Save the file and talk to the table."
      />
      {failed
        .slice(-3)
        .map(
          ({ sent, verdict }) => typeof verdict === "object" && <p key={sent.nonce}>{explainFlaw(verdict, lang)}</p>,
        )}
      <div class="row">
        <SaveNoncesButton />
        <Button onPress={onDismiss}>{say("Esquecer essas rolagens", "Forget these rolls")}</Button>
      </div>
    </div>
  );
}

/** Warns if the log no longer extends this device's receipt, or if a roll did not use this device's nonce. */
export function ReceiptWarning() {
  const { client, adventure, state, answers } = useTableSession();
  const [broken, setBroken] = useState<string>();
  const [failed, setFailed] = useState<KeptNonce[]>([]);
  useEffect(() => {
    const outdated = new AbortController();
    const trusted = trustedReceipt(adventure, state.receipt);
    const chainAfter = (after: number) => client.request<ChainBody>(`/chain?after=${after}`);
    checkReceipt(trusted, chainAfter).then((check) => {
      if (outdated.signal.aborted || check.kind === "unknown") return;
      writeStored(receiptKey(adventure), check.kind === "extends" ? check.receipt : trusted);
      setBroken(check.kind === "broken" ? trusted : undefined);
    });
    checkNewNonces(adventure, chainAfter).then(() =>
      setFailed(keptNonces(adventure).filter(({ verdict }) => typeof verdict === "object")),
    );
    return () => outdated.abort();
  }, [adventure, state.receipt, answers]);
  useEffect(() => void ((broken || failed.length > 0) && scrollTo(0, 0)), [broken, failed.length]);
  const forget = (nonces: KeptNonce[]) => {
    forgetNonces(adventure, nonces);
    setFailed([]);
  };
  const accept = () => {
    writeStored(receiptKey(adventure), state.receipt);
    forget(keptNonces(adventure));
    setBroken(undefined);
  };
  if (broken) return <LostLogWarning receipt={broken} onAccept={accept} />;
  return failed.length > 0 ? <NonceWarning failed={failed} onDismiss={() => forget(failed)} /> : null;
}
