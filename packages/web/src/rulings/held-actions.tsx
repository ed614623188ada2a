import type { HeldBody } from "@sumula/api";
import { counted } from "@sumula/wording";
import { useState } from "preact/hooks";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { RulingConfirmation } from "./ruling-confirmation.tsx";

const maxShown = 6;

function ActionList({ actions, why }: { actions: HeldBody["actions"]; why?: string }) {
  return (
    <ol class="held-actions">
      {actions.slice(0, maxShown).map(({ action, line }, index) => (
        <li key={action}>
          <b>@{action}</b> {line}
          {index === 0 && why && <em> {why}</em>}
        </li>
      ))}
      {actions.length > maxShown && <li>+{actions.length - maxShown}</li>}
    </ol>
  );
}

function DropDialog({ actions, onClose }: { actions: HeldBody["actions"]; onClose(): void }) {
  const count = actions.length;
  return (
    <Dialog
      title={say(`Descartar ${counted(count, "ação", "ações")}`, `Drop ${counted(count, "action", "actions")}`)}
      onClose={onClose}
    >
      <ActionList actions={actions} />
      <Paragraph
        look="hint"
        pt="Dá para voltar atrás: com Desfazer, logo em seguida, ou com Rever, na súmula."
        en="You can take this back: with Undo, right afterwards, or with Review, in the log."
      />
      <RulingConfirmation proposal={{ type: "Drop", count }} onDone={onClose} />
    </Dialog>
  );
}

/** The GM's view of the held actions, with why the first cannot be resumed as things now stand. */
export function HeldActions() {
  const { roll } = useTableSession();
  const held = bodyOf(useQuery<HeldBody>("/held"));
  const [dropping, setDropping] = useState<"first" | "all">();
  if (!held) return null;
  const { actions, because } = held;
  return (
    <>
      <ActionList actions={actions} why={because?.detail} />
      {because ? (
        <Paragraph
          pt="Ainda não dá para retomar. Jogue o que ficou faltando, ou descarte o que não vale mais."
          en="They cannot be resumed yet. Play what is missing, or drop what no longer holds."
        />
      ) : (
        <Paragraph pt="A primeira já pode ser retomada." en="The first can now be resumed." />
      )}
      <div class="row">
        <Button
          look={because ? "button" : "button main"}
          disabled={Boolean(because)}
          onPress={() => roll({ type: "Resume" })}
        >
          {say("Retomar", "Resume")}
        </Button>
        <Button onPress={() => setDropping("first")}>{say("Descartar a primeira", "Drop the first")}</Button>
        {actions.length > 1 && (
          <Button onPress={() => setDropping("all")}>{say("Descartar todas", "Drop them all")}</Button>
        )}
      </div>
      {dropping && (
        <DropDialog
          actions={dropping === "all" ? actions : actions.slice(0, 1)}
          onClose={() => setDropping(undefined)}
        />
      )}
    </>
  );
}
