import type { Previewed } from "@sumula/api";
import { eventIn } from "@sumula/journal";
import { useState } from "preact/hooks";
import { bodyOf, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { say } from "../ui/words.tsx";
import { RulingConfirmation } from "./ruling-confirmation.tsx";
import { crossesSession } from "./scope-choice.tsx";

/** Undoes the last action at once. It asks first if that would take back a drop, or reach into a past session. */
export function UndoButton() {
  const { client, roll } = useTableSession();
  const [asking, setAsking] = useState(false);
  const command = { type: "Undo" } as const;
  const close = () => setAsking(false);
  async function undo() {
    const preview = await client.request<Previewed>("/preview", { command });
    const restores = bodyOf(preview)?.commits.some((commit) => eventIn(commit, "RulingMade")?.ruling === "restore");
    if (restores || crossesSession(preview)) setAsking(true);
    else await roll(command);
  }
  return (
    <>
      <Button look="button small" icon="undo" onPress={undo}>
        {say("Desfazer", "Undo")}
      </Button>
      {asking && (
        <Dialog title={say("Desfazer", "Undo")} onClose={close}>
          <RulingConfirmation proposal={command} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
