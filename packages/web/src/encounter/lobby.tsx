import { useState } from "preact/hooks";
import { NewCharacters } from "../characters/roster.tsx";
import { Die } from "../dice/die.tsx";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { useWords } from "../page/preferences.ts";
import { useSeat } from "../seat/seat.ts";
import { Links } from "../setup/links.tsx";
import { OptionalRules } from "../setup/rules.tsx";
import { ChaseLineup, FightLineup } from "./lineup.tsx";

export function Kickoff() {
  const { say } = useWords();
  const { state } = useSeat();
  const [open, setOpen] = useState<"fight" | "chase">();
  const close = () => setOpen(undefined);
  const few = state.characters.filter(({ fallen }) => !fallen).length < 2;
  return (
    <div class="row">
      <Button look="button main" icon="sword" disabled={few} onPress={() => setOpen("fight")}>
        {say("Novo combate", "New fight")}
      </Button>
      <Button look="button main" icon="flag" disabled={few} onPress={() => setOpen("chase")}>
        {say("Nova perseguição", "New chase")}
      </Button>
      {few && state.encounter && (
        <p class="hint">
          {say(
            "Falta gente de pé: dê um descanso, ou ponha fichas novas na mesa.",
            "Too few are standing: call a rest, or add new sheets.",
          )}
        </p>
      )}
      {open === "fight" && <FightLineup onClose={close} />}
      {open === "chase" && <ChaseLineup onClose={close} />}
    </div>
  );
}

function FirstSteps() {
  const { say } = useWords();
  const { state } = useSeat();
  const [open, setOpen] = useState<"rules" | "links">();
  const [rules, links] = [say("Regras opcionais", "Optional rules"), say("Convidar jogadores", "Invite the players")];
  return (
    <ol class="steps">
      <li>
        <Die mute face={1} />
        <h3>{say("Escale o elenco", "Pick the cast")}</h3>
        <p>
          {say(
            "Cole as fichas da sua mesa, ou experimente com quatro prontas.",
            "Paste your table's sheets, or try it out with four ready ones.",
          )}
        </p>
        <NewCharacters />
      </li>
      <li>
        <Die mute face={2} />
        <h3>{say("Combine o jogo", "Agree on the game")}</h3>
        <p>
          {say(
            "Se quiser. As regras ficam fixas no primeiro encontro.",
            "If you like. The rules are fixed at the first encounter.",
          )}
        </p>
        <div class="row">
          <Button icon="sliders" onPress={() => setOpen("rules")}>
            {rules}
          </Button>
          <Button icon="people" disabled={state.characters.length === 0} onPress={() => setOpen("links")}>
            {links}
          </Button>
        </div>
        {open && (
          <Dialog title={{ rules, links }[open]} onClose={() => setOpen(undefined)}>
            {open === "rules" ? <OptionalRules onDone={() => setOpen(undefined)} /> : <Links />}
          </Dialog>
        )}
      </li>
      <li>
        <Die mute face={3} />
        <h3>{say("Apite o início", "Blow the whistle")}</h3>
        <p>
          {say(
            "Escolha os lados. Cada dado rolado vai para a súmula.",
            "Choose the sides. Every die rolled goes on the record.",
          )}
        </p>
        <Kickoff />
      </li>
    </ol>
  );
}

/** The table before its first encounter. */
export function Lobby() {
  const { say } = useWords();
  const { me } = useSeat();
  const isGm = me.role === "gm";
  return (
    <>
      <div class="scoreboard poster">
        <div>
          <p class="eyebrow">{say("Combates e perseguições de 3D&T", "Fights and chases for 3D&T")}</p>
          <h2>
            {isGm
              ? say("A mesa é sua, mestre!", "The table is yours, GM!")
              : say("O jogo já vai começar!", "The game is about to start!")}
          </h2>
        </div>
        <span class="tumble">
          <Die mute face={6} />
          <Die mute face={3} />
        </span>
      </div>
      {isGm && <FirstSteps />}
    </>
  );
}
