import type { Lang } from "@sumula/domain";
import {
  BusyContext,
  Button,
  Die,
  FileField,
  Form,
  lang,
  PageHeader,
  Panel,
  Paragraph,
  SegmentedControl,
  say,
  TextField,
  usePreferences,
} from "@sumula/web";
import { useEffect, useRef, useState } from "preact/hooks";
import { AdventureList } from "./adventure-list.tsx";
import { engine } from "./engine.ts";
import { ManualLink } from "./manual-link.tsx";
import { Alert, type Room, roomText, troubleText } from "./storage-words.tsx";
import { Verifier } from "./verifier.tsx";
import type { Outcome } from "./worker/engine.ts";

const longestName = 60;

/** An adventure's name is also that of its saved file. */
const nameFrom = (text: string): string =>
  [
    ...text
      .toWellFormed()
      .replace(/[\p{Cc}\\/:*?"<>|]+/gu, " ")
      .trim(),
  ]
    .slice(0, longestName)
    .join("")
    .trim() || say("Aventura", "Adventure");

const nameOfFile = ({ name }: File) => nameFrom(name.replace(/\.\w+$/, ""));

interface Props {
  failure: string | undefined;
  isOfflineReady: boolean;
  /** These give the reason if they fail. */
  onOpen(name: string): Promise<string | undefined>;
  onOpenVerified(): Promise<string | undefined>;
}

function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const ended = new AbortController();
    const drop = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) window.addEventListener(type, drop, { signal: ended.signal });
    return () => ended.abort();
  });
}

export function FirstPage({ failure: initialFailure, isOfflineReady, onOpen, onOpenVerified }: Props) {
  const { prefer } = usePreferences();
  const [name, setName] = useState("");
  const [room, setRoom] = useState<Room>();
  const [jobs, setJobs] = useState<{ done: number; isBusy?: boolean; failure?: string }>({ done: 0 });
  const [chosen, setChosen] = useState<{ export?: File; nonces?: File }>({});
  const isRunning = useRef(false);
  useEffect(() => void engine.checkRoom().then(setRoom), [jobs.done]);

  async function run(job: () => Promise<string | undefined>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setJobs(({ done }) => ({ done, isBusy: true }));
    const failure = await job().catch(String);
    isRunning.current = false;
    setJobs(({ done }) => ({ done: done + 1, failure }));
    if (failure) scrollTo(0, 0);
  }
  const openCreated = async (creating: Promise<Outcome<string>>) => {
    const created = await creating;
    return created.ok ? onOpen(created.value) : troubleText(created.trouble);
  };
  const take = (files: File[]) =>
    run(async () => {
      const taken = { ...chosen };
      for (const file of files) {
        const kind = await engine.kindOf(file);
        if (kind === "adventure") return openCreated(engine.addFile(nameOfFile(file), file));
        taken[kind] = file;
      }
      setChosen(taken);
      return undefined;
    });
  useDroppedFiles(take);

  const cannotPlay = room === "full" || room === "refused";
  const { export: file, nonces } = chosen;
  return (
    <BusyContext.Provider value={Boolean(jobs.isBusy)}>
      <PageHeader>
        <ManualLink page="README" text="Manual" />
        <SegmentedControl<Lang>
          hideLabel
          label={say("Idioma", "Language")}
          value={lang}
          onChange={(lang) => prefer({ lang })}
          options={[
            ["pt", "PT"],
            ["en", "EN"],
          ]}
        />
      </PageHeader>
      <main class="first-page">
        <Alert text={jobs.done > 0 ? jobs.failure : initialFailure} />
        <p class="callout working" role="status">
          {jobs.isBusy && say("Um momento…", "One moment…")}
        </p>
        {file ? (
          <Verifier
            file={file}
            nonces={nonces}
            onFiles={take}
            onReplay={() => run(onOpenVerified)}
            onImport={(progress) => run(() => openCreated(engine.addVerified(nameOfFile(file), progress)))}
            onClose={() => setChosen({})}
          />
        ) : (
          <>
            <Alert text={roomText(room)} />
            <div class="status-banner welcome">
              <div>
                <Paragraph look="banner-notes" pt="Combates e perseguições de 3D&T" en="Fights and chases for 3D&T" />
                <h2>{say("Cada dado vai para a súmula!", "Every die goes on the record!")}</h2>
              </div>
              <span class="banner-dice">
                <Die decorative face={6} />
                <Die decorative face={3} />
              </span>
            </div>
            <AdventureList run={run} onOpen={onOpen} version={jobs.done} />
            <Panel title={say("Mestrar", "Run a game")}>
              <Button
                look="button main"
                icon="sword"
                disabled={cannotPlay}
                onPress={() => run(() => openCreated(engine.start(say("Exemplo", "Example"), lang)))}
              >
                {say("Abrir o exemplo", "Open the example")}
              </Button>
              <Form look="row" onSubmit={() => cannotPlay || run(() => openCreated(engine.start(nameFrom(name))))}>
                <TextField
                  label={say("Nome da aventura", "Name of the adventure")}
                  value={name}
                  maxLength={longestName}
                  onChange={setName}
                />
                <Button disabled={cannotPlay}>{say("Nova aventura", "New adventure")}</Button>
              </Form>
            </Panel>
            <Panel title={say("Abrir ou conferir", "Open or verify")}>
              <FileField
                multiple
                label={say(
                  "Uma aventura .sumula, ou uma exportação .jsonl para conferir",
                  "A .sumula adventure, or a .jsonl export to verify",
                )}
                onFiles={take}
              />
              {nonces && (
                <Paragraph
                  look="question"
                  pt="Guardei os seus nonces. Agora escolha a exportação que o mestre lhe deu."
                  en="Your nonces are at hand. Now choose the export that the GM gave you."
                />
              )}
              <Paragraph
                look="hint"
                pt="Escolha o arquivo ou solte-o nesta página. Ele não sai do seu aparelho."
                en="Choose the file, or drop it on this page. It does not leave your device."
              />
            </Panel>
            <p class="hint">
              {isOfflineReady && say("Pronto para usar sem internet.", "Ready for use with no network.")}
            </p>
          </>
        )}
      </main>
    </BusyContext.Provider>
  );
}
