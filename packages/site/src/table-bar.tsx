import { Button, CloseButton, Dialog, Paragraph, say, useTableSession } from "@sumula/web";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isSaved, notePlayed, saveCopy } from "./copies.ts";
import { engine } from "./engine.ts";
import { ManualLink } from "./manual-link.tsx";
import { Alert, type Room, roomText } from "./storage-words.tsx";
import { tokenOf } from "./tokens.ts";

const leave = () => location.assign(location.pathname);

function openPlayersWindow(name: string): void {
  const token = tokenOf({ role: "spectator", name });
  open(`${location.pathname}#${token}`, token, "popup,width=1280,height=720");
}

export const PlayersWindow = ({ name }: { name: string }) => (
  <div class="stack">
    <Paragraph
      look="hint"
      pt="A janela dos jogadores mostra só o que eles podem ver. Arraste-a para a TV, ou compartilhe-a na chamada."
      en="The players' window shows only what they may see. Drag it to the television, or share it in your call."
    />
    <Button icon="people" onPress={() => openPlayersWindow(name)}>
      {say("Abrir a janela dos jogadores", "Open the players' window")}
    </Button>
    <Paragraph
      look="hint"
      pt="Para cada um jogar no seu celular, salve uma cópia e abra-a num computador com sumula serve."
      en="To have each of them play on their own phone, save a copy and open it on a computer with sumula serve."
    />
  </div>
);

const WhySave = () => (
  <Paragraph
    pt="Tudo está gravado neste navegador, mas ele pode apagar os dados de um site. Uma cópia .sumula fica com você."
    en="Everything is stored in this browser, but a browser may erase a site's data. A .sumula copy stays with you."
  />
);

/** The log does not say when a session ends, so the GM is reminded after an encounter, at a new session and on leaving. */
export function GmBar({ name }: { name: string }) {
  const { receipt, session, encounter, characters } = useTableSession().state;
  const [room, setRoom] = useState<Room>();
  const [saved, setSaved] = useState<{ failure?: string }>();
  const [isLeaving, setLeaving] = useState(false);
  const [isReminded, setReminded] = useState(false);
  const [opening] = useState(receipt);
  const isOver = Boolean(encounter?.over);
  const isUnsaved = characters.length > 0 && !isSaved(name, receipt);
  useLayoutEffect(() => notePlayed(name, receipt), [receipt]);
  useEffect(() => void engine.checkRoom().then(setRoom), [session?.number, isOver]);
  useEffect(() => setReminded(receipt !== opening && encounter !== null), [session?.number]);
  useEffect(() => setReminded(receipt !== opening && isOver), [isOver]);

  async function save(): Promise<void> {
    setSaved({ failure: await saveCopy(name) });
  }
  const saveLabel = say("Salvar cópia", "Save a copy");
  return (
    <>
      <div class="site-bar">
        <Button look="button small" onPress={() => (isUnsaved ? setLeaving(true) : leave())}>
          {say("Sair", "Leave")}
        </Button>
        <b>{name}</b>
        <ManualLink page="guia" text="?" />
        <Button look="button small" onPress={() => openPlayersWindow(name)}>
          TV
        </Button>
        <Button look="button small" onPress={save}>
          {saveLabel}
        </Button>
      </div>
      <Alert text={saved?.failure ?? roomText(room)} />
      {isReminded && isUnsaved && (
        <div class="callout reminder" role="status">
          <Paragraph
            pt="Fim de sessão? Salve uma cópia da aventura."
            en="End of a session? Save a copy of the adventure."
          />
          <CloseButton label={say("Dispensar lembrete", "Dismiss the reminder")} onPress={() => setReminded(false)} />
        </div>
      )}
      {isLeaving && (
        <Dialog title={say("Salvar antes de sair?", "Save before you leave?")} onClose={() => setLeaving(false)}>
          <WhySave />
          <Alert text={saved?.failure} />
          <div class="row">
            <Button look={isUnsaved ? "button main" : "button"} onPress={save}>
              {saveLabel}
            </Button>
            <Button look={isUnsaved ? "button" : "button main"} onPress={leave}>
              {isUnsaved ? say("Sair sem cópia", "Leave without a copy") : say("Sair", "Leave")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export const ExportBar = () => (
  <div class="site-bar">
    <Button look="button small" onPress={leave}>
      {say("Sair", "Leave")}
    </Button>
    <b>{say("Exportação conferida, só para ler", "A verified export, for reading only")}</b>
  </div>
);
