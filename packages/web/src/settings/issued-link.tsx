import type { Link, LinkChange } from "@sumula/api";
import type { Id } from "@sumula/domain";
import type { State } from "@sumula/projections";
import { useEffect, useState } from "preact/hooks";
import { playerCharacters } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Toggle, toggled } from "../ui/fields.tsx";
import { Paragraph, say } from "../ui/words.tsx";

/** Names a link's characters and the second at which it was made, since several links may have one name. */
export function describeLink(link: Link, state: State): string {
  const names = playerCharacters(state).flatMap(({ id, name }) => (link.characters.includes(id) ? name : []));
  const role = {
    gm: say("mestre", "GM"),
    spectator: say("só assiste", "only watches"),
    player: names.length > 0 ? say("joga com ", "plays ") + names.join(", ") : say("sem personagem", "no character"),
  }[link.role];
  const made = new Date(link.created).toLocaleString(say("pt-BR", "en-GB"));
  return say(`${role} · criado em ${made}`, `${role} · made on ${made}`);
}

interface Props {
  link: Link;
  onChange(change: LinkChange): Promise<boolean>;
  onRevoke(): Promise<boolean>;
}

export function IssuedLink({ link: stored, onChange, onRevoke }: Props) {
  const { state } = useTableSession();
  // A tap builds on the changes that are still on their way, so that it does not take them back.
  const [sent, setSent] = useState<LinkChange>({});
  const link = { ...stored, ...sent };
  const isStored = JSON.stringify(link) === JSON.stringify(stored);
  useEffect(() => void (isStored && setSent({})), [isStored]);
  async function change(request: LinkChange) {
    setSent({ ...sent, ...request });
    if (!(await onChange(request))) setSent({});
  }
  const players = playerCharacters(state);
  const toggle = (id: Id) =>
    change({ characters: toggled(link.characters, id).filter((one) => players.some((who) => who.id === one)) });
  const description = describeLink(link, state);
  return (
    <details class="issued-link">
      <summary>
        <b>{link.name}</b> {link.tableDice && <span class="chip">{say("dados da mesa", "table dice")}</span>}
        <small class="hint">{description}</small>
      </summary>
      <div class="stack">
        {link.role === "player" && (
          <>
            {players.map(({ id, name }) => (
              <Toggle
                key={id}
                label={say(`Joga com ${name}`, `Plays ${name}`)}
                value={link.characters.includes(id)}
                onChange={() => toggle(id)}
              />
            ))}
            <Toggle
              label={say("Informa os próprios dados", "Enters their own dice")}
              value={link.tableDice}
              onChange={(tableDice) => change({ tableDice })}
            />
          </>
        )}
        <ConfirmButton
          look="button danger"
          label={say("Revogar link", "Revoke link")}
          title={say("Revogar este link?", "Revoke this link?")}
          yes={say("Revogar", "Revoke")}
          onConfirm={onRevoke}
        >
          <p>
            <b>{link.name}</b> {description}
          </p>
          <Paragraph
            look="warning"
            pt="Quem usa este link sai da mesa na hora. Não dá para desfazer: será preciso criar outro."
            en="Whoever uses this link loses the table at once. It cannot be undone: you would have to make another."
          />
        </ConfirmButton>
      </div>
    </details>
  );
}
