import type { PackRequest, PacksBody } from "@sumula/api";
import { limits } from "@sumula/domain";
import { decodeText } from "@sumula/notation";
import { counted } from "@sumula/wording";
import { useState } from "preact/hooks";
import { runningEncounter } from "../table-session/state-queries.ts";
import { bodyOf, useRead, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { FileField } from "../ui/file-field.tsx";
import { saveFile } from "../ui/save-file.ts";
import { Warnings } from "../ui/warnings.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { alphaName } from "./alpha-offer.tsx";
import { EntryForm } from "./entry-form.tsx";
import { useInstall } from "./install.ts";

type InstalledPack = PacksBody["packs"][number];

function PackRow({ pack: { name, entries, public: isPublic, about } }: { pack: InstalledPack }) {
  const { client, showRefusal } = useTableSession();
  async function save() {
    const response = await client.fetch(`/packs/${encodeURIComponent(name)}`).catch(() => undefined);
    if (response?.ok) saveFile(`${name}.yaml`, await response.blob());
    else showRefusal({ ok: false, problem: await response?.json() });
  }
  const facts = [
    say(counted(entries, "entrada", "entradas"), counted(entries, "entry", "entries")),
    isPublic ? say("aberto aos jogadores", "open to the players") : say("segredo do mestre", "the GM's secret"),
  ];
  return (
    <li class="card-head">
      <div>
        <h3>{name}</h3>
        <p class="hint">{facts.join(" · ")}</p>
        {about && <p class="hint">{about}</p>}
      </div>
      <Button look="button small" label={say(`Salvar ${name} em arquivo`, `Save ${name} as a file`)} onPress={save}>
        {say("Salvar", "Save")}
      </Button>
    </li>
  );
}

/** A character of a pack takes up to four bytes in a file, and the server applies the exact limit. */
const mostBytes = 4 * limits.packBytes;

export function PackSettings() {
  const { state } = useTableSession();
  const packs = bodyOf(useRead<PacksBody>("/packs", JSON.stringify(state.packs)))?.packs ?? [];
  const { install, isSending } = useInstall();
  const [outcome, setOutcome] = useState<{ done?: string; refusal?: string }>({});
  const [adding, setAdding] = useState(false);
  const isLocked = isSending || runningEncounter(state) !== undefined;

  async function installAndReport(input: PackRequest) {
    setOutcome({});
    setOutcome(await install(input));
  }
  async function open([file]: File[]) {
    if (!file) return;
    const bytes = file.size > mostBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (bytes) return installAndReport({ source: decodeText(new Uint8Array(bytes)) });
    const refusal = say(
      "Não consegui ler o arquivo. O limite é 1 MB.",
      "The file could not be read. The limit is 1 MB.",
    );
    setOutcome({ refusal });
  }

  return (
    <>
      {packs.length > 0 && (
        <ul class="stack">
          {packs.map((pack) => (
            <PackRow key={pack.name} pack={pack} />
          ))}
        </ul>
      )}
      <div class="row">
        <Button disabled={isLocked} onPress={() => installAndReport({ bundled: "alpha" })}>
          {state.packs.some(({ name }) => name === alphaName)
            ? say("Atualizar o Alpha", "Update Alpha")
            : say("Instalar o Alpha", "Install Alpha")}
        </Button>
        <Button icon="plus" disabled={isLocked} onPress={() => setAdding(true)}>
          {say("Nova entrada", "New entry")}
        </Button>
      </div>
      <FileField
        label={say("Instalar de um arquivo YAML", "Install from a YAML file")}
        disabled={isLocked}
        onFiles={open}
      />
      <Warnings texts={[outcome.refusal]} />
      <p role="status" class="pack-outcome">
        {outcome.done}
      </p>
      <Paragraph
        look="hint"
        pt="Um pacote é instalado entre encontros, e substitui o que tiver o mesmo nome."
        en="A pack is installed between encounters, and replaces one of the same name."
      />
      {adding && (
        <EntryForm
          packs={packs.filter(({ name }) => name !== alphaName)}
          onDone={(done) => {
            setOutcome({ done });
            setAdding(false);
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
