import type { Command } from "@sumula/domain";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { Form, NumberField, Strip, Toggle } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { named, useSeat } from "../seat/seat.ts";

type Act = { act(command: Command): unknown };

function Obstacle({ runners, act }: { runners: string[] } & Act) {
  const { say } = useWords();
  const { state } = useSeat();
  const [difficulty, setDifficulty] = useState<"normal" | "hard">("normal");
  return (
    <>
      <Strip<typeof difficulty>
        label={say("Dificuldade", "Difficulty")}
        value={difficulty}
        onChange={setDifficulty}
        among={[
          ["normal", "Normal"],
          ["hard", say("Difícil", "Hard")],
        ]}
      />
      {runners
        .flatMap((name) => named(state, name) ?? [])
        .map(({ id: character, name }) => (
          <Button key={character} icon="cone" onPress={() => act({ type: "PlaceObstacle", character, difficulty })}>
            {say(`Diante de ${name}`, `Before ${name}`)}
          </Button>
        ))}
    </>
  );
}

function Rest({ act }: Act) {
  const { say } = useWords();
  const [hours = 8, setHours] = useState<number | undefined>(8);
  const { state } = useSeat();
  const players = state.characters.filter(({ owner }) => owner === "player").map(({ id }) => id);
  const [everybody, setEverybody] = useState(players.length === 0);
  return (
    <Form onSubmit={() => act({ type: "Rest", hours, ...(!everybody && { characters: players }) })}>
      <NumberField label={say("Horas", "Hours")} min={2} value={hours} onChange={setHours} />
      <p class="hint">
        {say(
          "Cada 2 horas devolvem R em PV e em PM; 8 horas devolvem tudo.",
          "Every 2 hours give back R in PV and in PM; 8 hours give back all.",
        )}
      </p>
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

/** The GM's calls during play. */
export function Whistle() {
  const { say } = useWords();
  const { state, send } = useSeat();
  const [open, setOpen] = useState<"obstacle" | "rest" | "end">();
  const act = async (command: Command) => (await send(command)) && setOpen(undefined);
  const running = state.encounter?.over === false ? state.encounter : undefined;
  const titles = { obstacle: say("Obstáculo", "Obstacle"), rest: say("Descanso", "Rest"), end: say("Encerrar", "End") };
  const opener = (what: keyof typeof titles, icon: "cone" | "replay" | "flag") => (
    <Button look="button small" icon={icon} onPress={() => setOpen(what)}>
      {titles[what]}
    </Button>
  );
  return (
    <div class="row whistle">
      <Button look="button small" icon="undo" onPress={() => send({ type: "Undo" })}>
        {say("Desfazer", "Undo")}
      </Button>
      <Button
        look="button small"
        icon="shield"
        pressed={state.screen}
        onPress={() => send({ type: "SetScreen", screen: !state.screen })}
      >
        {say("Escudo", "Screen")}
      </Button>
      {running?.kind === "chase" && running.round > 0 && opener("obstacle", "cone")}
      {running ? opener("end", "flag") : opener("rest", "replay")}
      {open && (
        <Dialog title={titles[open]} onClose={() => setOpen(undefined)}>
          {open === "obstacle" && running?.kind === "chase" && (
            <Obstacle runners={[running.pursuer.name, running.target.name]} act={act} />
          )}
          {open === "rest" && <Rest act={act} />}
          {open === "end" && (
            <>
              <p>
                {say(
                  "Para uma rendição, uma fuga ou uma trégua. Cada um fica com os PV e PM que tem agora.",
                  "For a surrender, a flight or a truce. Everybody keeps the PV and PM they have now.",
                )}
              </p>
              <Button look="button danger" onPress={() => act({ type: "EndEncounter" })}>
                {say("Encerrar sem vencedor", "End with no winner")}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
