import { useState } from "preact/hooks";
import { NewCharacters } from "../characters/lists.tsx";
import { batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { Die } from "../dice/die.tsx";
import { Links } from "../settings/links.tsx";
import { OptionalRules } from "../settings/optional-rules.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { NewEncounterButtons } from "./new-encounter-buttons.tsx";

function FirstSteps() {
  const { state } = useTableSession();
  const [open, setOpen] = useState<"rules" | "links">();
  const [rules, links] = [say("Regras opcionais", "Optional rules"), say("Convidar jogadores", "Invite the players")];
  const cast = batchesOf(state.characters).map(titleOfBatch).join(", ");
  return (
    <ol class="first-steps">
      <li>
        <Die decorative face={1} />
        <h3>{say("Escale o elenco", "Pick the cast")}</h3>
        {cast ? (
          <p class="cast">
            {say("Na mesa:", "At the table:")} <b>{cast}</b>
          </p>
        ) : (
          <Paragraph
            pt="Cole as fichas da sua mesa, ou experimente com quatro prontas."
            en="Paste your table's sheets, or try it out with four ready ones."
          />
        )}
        <NewCharacters />
      </li>
      <li>
        <Die decorative face={2} />
        <h3>{say("Combine o jogo", "Agree on the game")}</h3>
        <Paragraph
          pt="Se quiser. As regras ficam fixas no primeiro encontro."
          en="If you like. The rules are fixed at the first encounter."
        />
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
        <Die decorative face={3} />
        <h3>{say("Apite o início", "Blow the whistle")}</h3>
        <Paragraph
          pt="Escolha os lados. Cada dado rolado vai para a súmula."
          en="Choose the sides. Every die rolled goes on the record."
        />
        <NewEncounterButtons />
      </li>
    </ol>
  );
}

/** The table screen shows this until the first encounter starts. */
export function Welcome() {
  const { isGm } = useTableSession();
  return (
    <>
      <div class="status-banner welcome">
        <div>
          <Paragraph look="banner-notes" pt="Combates e perseguições de 3D&T" en="Fights and chases for 3D&T" />
          <h2>
            {isGm
              ? say("A mesa é sua, mestre!", "The table is yours, GM!")
              : say("O jogo já vai começar!", "The game is about to start!")}
          </h2>
        </div>
        <span class="banner-dice">
          <Die decorative face={6} />
          <Die decorative face={3} />
        </span>
      </div>
      {isGm && <FirstSteps />}
    </>
  );
}
