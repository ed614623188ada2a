import type { Command } from "@sumula/domain";
import { difficultyNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { CrowdDialog } from "../crowds/crowd-dialog.tsx";
import { UndoButton } from "../rulings/undo-button.tsx";
import {
  charactersNamed,
  playerCharacters,
  runnersStillIn,
  runningEncounter,
  trackIn,
} from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, NumberField, SegmentedControl, Toggle } from "../ui/fields.tsx";
import type { IconName } from "../ui/icon.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";

type Sender = { sendAndClose(command: Command): unknown };

function Obstacle({ runners, sendAndClose }: { runners: string[] } & Sender) {
  const { state } = useTableSession();
  const [difficulty, setDifficulty] = useState<"normal" | "hard">("normal");
  return (
    <>
      <SegmentedControl<typeof difficulty>
        label={say("Dificuldade", "Difficulty")}
        value={difficulty}
        onChange={setDifficulty}
        options={(["normal", "hard"] as const).map((it) => [it, capitalised(difficultyNames[it][lang])])}
      />
      {charactersNamed(state, runners).map(({ id: character, name }) => (
        <Button
          key={character}
          icon="cone"
          onPress={() => sendAndClose({ type: "PlaceObstacle", character, difficulty })}
        >
          {say(`Diante de ${name}`, `Before ${name}`)}
        </Button>
      ))}
    </>
  );
}

function Rest({ sendAndClose }: Sender) {
  const [hours = 8, setHours] = useState<number | undefined>(8);
  const { state } = useTableSession();
  const players = playerCharacters(state).map(({ id }) => id);
  const [everybody, setEverybody] = useState(players.length === 0);
  return (
    <Form onSubmit={() => sendAndClose({ type: "Rest", hours, ...(!everybody && { characters: players }) })}>
      <NumberField label={say("Horas", "Hours")} min={2} value={hours} onChange={setHours} />
      <Paragraph
        look="hint"
        pt="Cada 2 horas devolvem R em PV e em PM; 8 horas devolvem tudo."
        en="Every 2 hours give back R in PV and in PM; 8 hours give back all."
      />
      {players.length > 0 && (
        <Toggle
          label={say("Os personagens do mestre também descansam", "The GM's characters rest too")}
          hint={say("Até os derrotados se levantam, menos os mortos.", "Even the defeated get up, except the dead.")}
          value={everybody}
          onChange={setEverybody}
        />
      )}
      <Button look="button main">{say("Descansar", "Rest")}</Button>
    </Form>
  );
}

export function GmControls() {
  const { state, send } = useTableSession();
  const [open, setOpen] = useState<"obstacle" | "rest" | "end" | "crowd">();
  const sendAndClose = async (command: Command) => (await send(command)) && setOpen(undefined);
  const running = runningEncounter(state);
  const onTrack = trackIn(running);
  const titles = { obstacle: say("Obstáculo", "Obstacle"), rest: say("Descanso", "Rest"), end: say("Encerrar", "End") };
  const opener = (what: keyof typeof titles, icon: IconName) => (
    <Button look="button small" icon={icon} onPress={() => setOpen(what)}>
      {titles[what]}
    </Button>
  );
  return (
    <div class="row gm-controls">
      <UndoButton />
      <Button
        look="button small"
        icon="shield"
        pressed={state.screen}
        onPress={() => send({ type: "SetScreen", screen: !state.screen })}
      >
        {say("Escudo", "Screen")}
      </Button>
      <Button look="button small" icon="people" onPress={() => setOpen("crowd")}>
        {say("Vários", "Several")}
      </Button>
      {onTrack && onTrack.toRoll.length === 0 && opener("obstacle", "cone")}
      {running ? opener("end", "flag") : opener("rest", "replay")}
      {open === "crowd" && <CrowdDialog onClose={() => setOpen(undefined)} />}
      {open && open !== "crowd" && (
        <Dialog title={titles[open]} onClose={() => setOpen(undefined)}>
          {open === "obstacle" && onTrack && <Obstacle runners={runnersStillIn(onTrack)} sendAndClose={sendAndClose} />}
          {open === "rest" && <Rest sendAndClose={sendAndClose} />}
          {open === "end" && (
            <>
              <Paragraph
                pt="Para uma rendição, uma fuga ou uma trégua. Cada um fica com os PV e PM que tem agora."
                en="For a surrender, a flight or a truce. Everybody keeps the PV and PM they have now."
              />
              <Button look="button danger" onPress={() => sendAndClose({ type: "EndEncounter" })}>
                {say("Encerrar sem vencedor", "End with no winner")}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
