import { type Doubt, parseReceipt, type Verification } from "@sumula/journal";
import { Button, FileField, Form, lang, Panel, Paragraph, say, TextField } from "@sumula/web";
import { counted, explainDoubt, explainFlaw, explainProof } from "@sumula/wording";
import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { engine } from "./engine.ts";
import { Alert, troubleText } from "./storage-words.tsx";
import type { Outcome } from "./worker/engine.ts";

type OnProgress = (done: number, total: number) => void;

interface Props {
  file: File;
  nonces: File | undefined;
  onFiles(files: File[]): void;
  onReplay(): void;
  onImport(progress: OnProgress): Promise<void>;
  onClose(): void;
}

/** The usual words for these doubts name a flag or a line of notation, which the site's reader does not type. */
function doubtText(doubt: Doubt): string {
  switch (doubt.code) {
    case "no-receipt":
      return say(
        "Que nada foi cortado do fim nem reescrito por inteiro: para isso, cole abaixo um recibo que você guardou.",
        "That nothing was cut from the end or rewritten whole: for that, paste below a receipt that you kept.",
      );
    case "unrevealed-dice":
      return say(
        `${counted(doubt.rolls, "rolagem", "rolagens")} de semente ainda secreta: peça ao mestre que revele a semente, em Ajustes, Provas, e exporte de novo. As de trás do escudo só se conferem na exportação do mestre.`,
        `${counted(doubt.rolls, "roll", "rolls")} from a seed that is still secret: ask the GM to reveal the seed, in the settings, and to export again. Those behind the screen can be checked only in the GM's export.`,
      );
    default:
      return explainDoubt(doubt, lang);
  }
}

/** A receipt is often copied from a chat, with the rest of its message. */
const receiptIn = (text: string) => text.split(/[^\da-z-]+/i).find((word) => parseReceipt(word));

function Verdict({ verification }: { verification: Verification }) {
  if (!verification.ok) {
    return (
      <>
        <h3 class="verdict tone-bad">{say("Não confere.", "Verification failed.")}</h3>
        <p class="warning">{explainFlaw(verification.problem, lang)}</p>
      </>
    );
  }
  return (
    <>
      <h3 class="verdict tone-good">{say("A súmula confere.", "The log is verified.")}</h3>
      <ul class="findings proved">
        {explainProof(verification, lang).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {verification.unproven.length > 0 && <h3>{say("Fica sem prova:", "Not proved:")}</h3>}
      <ul class="findings">
        {verification.unproven.map((doubt) => (
          <li key={doubt.code}>{doubtText(doubt)}</li>
        ))}
      </ul>
      <p class="hint">
        {say("Recibo desta cópia:", "This copy's receipt:")} <code>{verification.receipt}</code>
      </p>
    </>
  );
}

/** Verifies an export at once, and again whenever it is given a receipt or a file of nonces. */
export function Verifier({ file, nonces, onFiles, onReplay, onImport, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState<{ receipt?: string }>({});
  const [isUnreadable, setUnreadable] = useState(false);
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [outcome, setOutcome] = useState<Outcome<Verification>>();
  useEffect(() => {
    let isCurrent = true;
    setOutcome(undefined);
    setProgress(undefined);
    const report: OnProgress = (done, total) => isCurrent && setProgress({ done, total });
    engine.verify(file, { ...asked, nonces }, proxy(report)).then((result) => {
      if (!isCurrent) return;
      setOutcome(result);
      setProgress(undefined);
    });
    scrollTo(0, 0);
    return () => {
      isCurrent = false;
    };
  }, [file, nonces, asked]);
  const verification = outcome?.ok ? outcome.value : undefined;
  function ask(): void {
    const receipt = receiptIn(typed);
    const isRefused = !receipt && typed.trim() !== "";
    setUnreadable(isRefused);
    if (!isRefused) setAsked({ receipt });
  }
  const importCopy = () =>
    onImport(proxy((done, total) => setProgress({ done, total }))).finally(() => setProgress(undefined));
  return (
    <>
      <Panel title={file.name}>
        {(!outcome || progress) && (
          <label class="field">
            <span>
              {say("Conferindo…", "Verifying…")} {progress && `${progress.done} / ${progress.total}`}
            </span>
            <progress {...(progress && { value: progress.done, max: progress.total })} />
          </label>
        )}
        <div class="stack" role="status">
          {verification && <Verdict verification={verification} />}
        </div>
        {outcome && !outcome.ok && <Alert text={troubleText(outcome.trouble)} />}
        <div class="row">
          {verification?.ok && (
            <Button look="button main" icon="replay" onPress={onReplay}>
              {say("Ver os lances e os dados", "Open the replay and the audit")}
            </Button>
          )}
          {verification?.ok && verification.as === "gm" && (
            <Button onPress={importCopy}>{say("Jogar a partir dela", "Play on from it")}</Button>
          )}
          <Button onPress={onClose}>{say("Voltar", "Back")}</Button>
        </div>
      </Panel>
      <Panel title={say("O que você guardou", "What you kept")}>
        <Form look="row" onSubmit={ask}>
          <TextField label={say("Recibo", "Receipt")} value={typed} onChange={setTyped} />
          <Button>{say("Conferir", "Verify")}</Button>
        </Form>
        {isUnreadable && <Alert text={explainFlaw({ code: "receipt-unreadable", commit: 0 }, lang)} />}
        <FileField
          multiple
          label={say("Os seus nonces, ou outra exportação", "Your nonces, or another export")}
          onFiles={onFiles}
        />
        {nonces && (
          <p class="hint">
            Nonces: <b>{nonces.name}</b>
          </p>
        )}
        <Paragraph
          look="hint"
          pt="A conferência é feita no seu aparelho, por este site. Ela vale se não é o mestre quem o publica."
          en="The check is made on your device, by this site. It counts as long as the GM is not the one who publishes it."
        />
      </Panel>
    </>
  );
}
