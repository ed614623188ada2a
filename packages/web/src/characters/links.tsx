import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { characterWithId } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Confirmation } from "../ui/confirm-button.tsx";
import { SegmentedControl, Select } from "../ui/fields.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { say } from "../ui/words.tsx";

function LinkDialog({ who, onClose }: { who: CharacterState; onClose(): void }) {
  const { state, send } = useTableSession();
  const [master, setMaster] = useState(who.link?.master);
  const [asForm, setAsForm] = useState(who.link?.asForm === true);
  const masters = state.characters.filter(({ id, link }) => id !== who.id && !link);
  const becomesPublic = who.owner === "gm" && characterWithId(state, master)?.owner === "player";
  return (
    <Confirmation
      title={say(`Vínculo de ${who.name}`, `${who.name}'s link`)}
      yes={say("Salvar vínculo", "Save link")}
      onConfirm={() => send({ type: "LinkCharacter", character: who.id, master, ...(master && asForm && { asForm }) })}
      onClose={onClose}
    >
      <SegmentedControl
        label={say(`${who.name} é`, `${who.name} is`)}
        value={asForm}
        onChange={setAsForm}
        options={[
          [false, say("Aliado", "An ally")],
          [true, say("Forma", "A form")],
        ]}
      />
      <Select<Id | undefined>
        label={say("De quem", "Of whom")}
        value={master}
        onChange={setMaster}
        options={[[undefined, say("ninguém", "nobody")], ...masters.map(({ id, name }) => [id, name] as const)]}
      />
      <Warnings
        texts={[
          becomesPublic &&
            say(
              "Esta ficha passa ao jogador, e a mesa toda a vê, mesmo que você desfaça.",
              "This sheet goes to the player, and the whole table sees it even if you undo this.",
            ),
        ]}
      />
    </Confirmation>
  );
}

export function LinkButton({ who }: { who: CharacterState }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{say("Aliado ou forma de…", "Ally or form of…")}</Button>
      {open && <LinkDialog who={who} onClose={() => setOpen(false)} />}
    </>
  );
}

/** One button for each form that a character is not in. */
export function FormButtons({ who, onDone }: { who: CharacterState; onDone?(): void }) {
  const { state, roll } = useTableSession();
  const forms = state.characters.filter(({ id, link }) => link?.asForm && link.master === who.id && id !== who.form);
  const take = (form: Id) => roll({ type: "TakeForm", character: who.id, form }, onDone);
  if (forms.length === 0 && !who.form) return null;
  return (
    <div class="row">
      {forms.map(({ id, name }) => (
        <Button key={id} icon="spark" onPress={() => take(id)}>
          {say(`Virar ${name}`, `Become ${name}`)}
        </Button>
      ))}
      {who.form && (
        <Button icon="undo" onPress={() => take(who.id)}>
          {say("Voltar à própria forma", "Change back")}
        </Button>
      )}
    </div>
  );
}
