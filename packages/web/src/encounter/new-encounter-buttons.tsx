import { useState } from "preact/hooks";
import { TrackSetupDialog } from "../chase/setup-dialog.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { FightSetupDialog } from "./setup-dialogs.tsx";

export function NewEncounterButtons() {
  const { state } = useTableSession();
  const [open, setOpen] = useState<"fight" | "chase" | "race">();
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
      <Button look="button main" icon="flag" disabled={few} onPress={() => setOpen("race")}>
        {say("Nova corrida", "New race")}
      </Button>
      {few && state.encounter && (
        <Paragraph
          look="hint"
          pt="Falta gente de pé: dê um descanso, ou ponha fichas novas na mesa."
          en="Too few are standing: call a rest, or add new sheets."
        />
      )}
      {open === "fight" && <FightSetupDialog onClose={close} />}
      {open && open !== "fight" && <TrackSetupDialog kind={open} onClose={close} />}
    </div>
  );
}
