import { Button, ConfirmButton, lang, Panel, Paragraph, say } from "@sumula/web";
import { useEffect, useState } from "preact/hooks";
import { forget, isSaved, lastPlayed, saveCopy } from "./copies.ts";
import { engine } from "./engine.ts";
import { troubleText } from "./storage-words.tsx";

interface Props {
  /** Runs a job of the first page, which gives the reason if it fails. */
  run(job: () => Promise<string | undefined>): Promise<void>;
  onOpen(name: string): Promise<string | undefined>;
  /** The list is read again when this changes. */
  version: number;
}

async function remove(name: string): Promise<string | undefined> {
  const removed = await engine.remove(name);
  if (!removed.ok) return troubleText(removed.trouble);
  forget(name);
  return undefined;
}

function describe(name: string): string {
  const played = lastPlayed(name);
  const copy = isSaved(name) ? say("cópia salva", "copy saved") : say("falta salvar uma cópia", "needs a saved copy");
  return played ? `${new Date(played).toLocaleDateString(lang)} · ${copy}` : copy;
}

export function AdventureList({ run, onOpen, version }: Props) {
  const [names, setNames] = useState<string[]>([]);
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => {
    // The first page says so if the storage is refused.
    engine.list().then((listed) => listed.ok && setNames(listed.value));
    navigator.storage?.persisted().then(setPersistent, console.error);
  }, [version]);
  if (names.length === 0) return null;
  return (
    <Panel title={say("Suas aventuras", "Your adventures")}>
      <ul class="adventures">
        {names
          .toSorted((a, b) => lastPlayed(b) - lastPlayed(a) || a.localeCompare(b))
          .map((name) => (
            <li key={name} aria-label={name}>
              <div>
                <h3>{name}</h3>
                <p class="hint">{describe(name)}</p>
              </div>
              <div class="row">
                <Button look="button small main" onPress={() => run(() => onOpen(name))}>
                  {say("Jogar", "Play")}
                </Button>
                <Button look="button small" onPress={() => run(() => saveCopy(name))}>
                  {say("Salvar cópia", "Save a copy")}
                </Button>
                <ConfirmButton
                  look="button small danger"
                  label={say("Apagar", "Delete")}
                  title={say(`Apagar ${name}?`, `Delete ${name}?`)}
                  yes={say("Apagar", "Delete")}
                  onConfirm={() => run(() => remove(name)).then(() => true)}
                >
                  <Paragraph
                    pt="Ela some deste navegador para sempre. Só restam as cópias que você salvou."
                    en="It is gone from this browser for good. Only the copies that you saved remain."
                  />
                </ConfirmButton>
              </div>
            </li>
          ))}
      </ul>
      {isPersistent ? (
        <Paragraph
          look="hint"
          pt="Elas ficam só neste navegador, que prometeu guardá-las até você limpar os dados do site."
          en="They are only in this browser, which has promised to keep them until you clear the site's data."
        />
      ) : (
        <Paragraph
          look="hint"
          pt="Elas ficam só neste navegador, que pode apagá-las se faltar espaço, ou, no Safari, após sete dias sem visita. Instale o site na tela inicial e salve cópias."
          en="They are only in this browser, which may erase them if it runs short of space or, in Safari, after seven days without a visit. Add the site to your home screen, and save copies."
        />
      )}
    </Panel>
  );
}
