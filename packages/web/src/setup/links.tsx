import type { Id } from "@sumula/domain";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Toggle, toggled } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import type { Link, LinkChange, LinkCreated, LinkRequest, LinksBody } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { Ticket } from "./ticket.tsx";

function Holder({ link, onChange, onRevoke }: { link: Link; onChange(change: LinkChange): void; onRevoke(): void }) {
  const { say } = useWords();
  const { state } = useSeat();
  const cast = state.characters.filter(({ owner }) => owner === "player");
  const toggle = (id: Id) =>
    onChange({ characters: toggled(link.characters, id).filter((one) => cast.some((who) => who.id === one)) });
  return (
    <details class="holder">
      <summary>
        <b>{link.name}</b> {link.tableDice && <span class="chip">{say("dados da mesa", "table dice")}</span>}
      </summary>
      <div class="stack">
        {link.role === "player" && (
          <>
            {cast.map(({ id, name }) => (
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
              onChange={(tableDice) => onChange({ tableDice })}
            />
          </>
        )}
        <Button look="button danger" onPress={onRevoke}>
          {say("Revogar link", "Revoke link")}
        </Button>
      </div>
    </details>
  );
}

export function Links() {
  const { say } = useWords();
  const { client, state, me, complain } = useSeat();
  const [version, setVersion] = useState(0);
  const [tableDice, setTableDice] = useState(state.physicalDice);
  const [ticket, setTicket] = useState<{ id?: string; name: string; urls: string[] }>();
  const body = bodyOf(useReading<LinksBody>("/links", undefined, version));

  async function change<T>(path: string, method: string, request?: object): Promise<T | undefined> {
    const reply = await client.ask<T>(path, request, method);
    complain(reply);
    setVersion((before) => before + 1);
    return bodyOf(reply);
  }
  async function issue(request: LinkRequest) {
    const made = await change<LinkCreated>("/links", "POST", request);
    if (made) setTicket({ id: made.link.id, name: made.link.name, urls: made.urls });
  }
  async function revoke({ id }: Link) {
    await change(`/links/${id}`, "DELETE");
    if (ticket?.id === id) setTicket(undefined);
  }

  const audience = say("Plateia", "Spectators");
  const seatAudience = () =>
    body?.spectators
      ? setTicket({ name: audience, urls: body.spectators.urls })
      : issue({ role: "spectator", name: audience });
  return (
    <div class="stack">
      <p class="hint">
        {say(
          "Cada jogador ganha um link só seu, que aparece uma única vez. O da plateia serve para a TV ou a live.",
          "Each player gets a link of their own, which is shown only once. The spectators' suits a TV or a stream.",
        )}
      </p>
      <div class="row">
        {state.characters
          .filter(({ owner }) => owner === "player")
          .map(({ id, name }) => (
            <Button key={id} icon="plus" onPress={() => issue({ role: "player", name, characters: [id], tableDice })}>
              {say(`Link para ${name}`, `Link for ${name}`)}
            </Button>
          ))}
        <Button icon="people" onPress={seatAudience}>
          {audience}
        </Button>
      </div>
      <Toggle
        label={say("Novos links podem informar dados da mesa", "New links may enter table dice")}
        value={tableDice}
        onChange={setTableDice}
      />
      {ticket && <Ticket key={ticket.urls[0]} name={ticket.name} urls={ticket.urls} />}
      <div>
        {body?.links
          .filter(({ id, standing }) => !standing && id !== me.id)
          .map((link) => (
            <Holder
              key={link.id}
              link={link}
              onChange={(request) => change(`/links/${link.id}`, "PATCH", request)}
              onRevoke={() => revoke(link)}
            />
          ))}
      </div>
    </div>
  );
}
