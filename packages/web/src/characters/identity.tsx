import type { Link, LinksBody } from "@sumula/api";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { describeLink } from "../settings/issued-link.tsx";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Confirmation } from "../ui/confirm-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, Select, TextField, toggled } from "../ui/fields.tsx";
import { Paragraph, say } from "../ui/words.tsx";

function RenameDialog({ who, onClose }: { who: CharacterState; onClose(): void }) {
  const { send } = useTableSession();
  const [name, setName] = useState(who.name);
  const rename = async () => (await send({ type: "RenameCharacter", character: who.id, name })) && onClose();
  return (
    <Dialog title={say(`Renomear ${who.name}`, `Rename ${who.name}`)} onClose={onClose}>
      <Form onSubmit={rename}>
        <TextField label={say("Nome", "Name")} required value={name} onChange={setName} />
        <Button look="button main" disabled={name.trim() === who.name}>
          {say("Salvar nome", "Save name")}
        </Button>
      </Form>
    </Dialog>
  );
}

export function RenameButton({ who }: { who: CharacterState }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{say("Renomear", "Rename")}</Button>
      {open && <RenameDialog who={who} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Gives a character to the GM or to one player, and takes it from every other link. */
function HandOverDialog({ who, onClose }: { who: CharacterState; onClose(): void }) {
  const { client, state, send, showRefusal } = useTableSession();
  const [to, setTo] = useState<string>(who.owner === "gm" ? "player" : "gm");
  const playersLinks = (body?: LinksBody) => body?.links.filter(({ role }) => role === "player") ?? [];
  const links = playersLinks(bodyOf(useQuery<LinksBody>("/links")));
  const owner = to === "gm" ? "gm" : "player";

  async function update({ id, characters }: Link): Promise<boolean> {
    if (characters.includes(who.id) === (id === to)) return true;
    const reply = await client.request(`/links/${id}`, { characters: toggled(characters, who.id) }, "PATCH");
    showRefusal(reply);
    return reply.ok;
  }
  async function handOver(): Promise<boolean> {
    if (owner !== who.owner && !(await send({ type: "SetOwner", character: who.id, owner }))) return false;
    // The links keep a character that the GM takes, so that undoing this gives it back to its player.
    if (owner === "gm") return true;
    const reply = await client.request<LinksBody>("/links");
    showRefusal(reply);
    return reply.ok && (await Promise.all(playersLinks(reply.body).map(update))).every(Boolean);
  }

  const options = [
    ...(who.owner === "gm" ? [] : [["gm", say("O mestre", "The GM")] as const]),
    ["player", say("Um jogador ainda sem link", "A player with no link yet")] as const,
    ...links.map((link) => [link.id, `${link.name}: ${describeLink(link, state)}`] as const),
  ];
  return (
    <Confirmation
      title={say(`Entregar ${who.name}`, `Hand over ${who.name}`)}
      yes={say("Entregar", "Hand over")}
      onConfirm={handOver}
      onClose={onClose}
    >
      <Select label={say("Para quem", "To whom")} value={to} onChange={setTo} options={options} />
      {who.owner === "gm" && (
        <Paragraph
          look="warning"
          pt="A mesa toda passa a ver esta ficha, e ela fica na súmula dos jogadores mesmo que você desfaça."
          en="The whole table will see this sheet, and it stays in the players' log even if you undo this."
        />
      )}
      {to === "gm" && (
        <Paragraph
          pt="Só você joga com esta ficha e vê o que mudar nela daqui em diante."
          en="Only you will play this sheet and see how it changes from now on."
        />
      )}
      {to === "player" && (
        <Paragraph pt="Depois, crie o link dele em Ajustes." en="Then make their link in Settings." />
      )}
    </Confirmation>
  );
}

export function HandOverButton({ who }: { who: CharacterState }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{say("Entregar a…", "Hand to…")}</Button>
      {open && <HandOverDialog who={who} onClose={() => setOpen(false)} />}
    </>
  );
}
