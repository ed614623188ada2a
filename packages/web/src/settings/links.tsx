import type { Link, LinkCreated, LinkRequest, LinksBody } from "@sumula/api";
import { useContext, useState } from "preact/hooks";
import type { Reply } from "../table-session/api-client.ts";
import { HostContext } from "../table-session/host.ts";
import { playerCharacters } from "../table-session/state-queries.ts";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/fields.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { IssuedLink } from "./issued-link.tsx";
import { LinkCard } from "./link-card.tsx";

export function Links() {
  const { Invitation = ServerLinks } = useContext(HostContext);
  return <Invitation />;
}

function ServerLinks() {
  const { client, state, me, showRefusal } = useTableSession();
  const [version, setVersion] = useState(0);
  const [tableDice, setTableDice] = useState(state.physicalDice);
  const [shown, setShown] = useState<{ id?: string; name: string; urls: string[] }>();
  const body = bodyOf(useQuery<LinksBody>("/links", undefined, version));

  async function change<T>(path: string, method: string, request?: object): Promise<Reply<T>> {
    const reply = await client.request<T>(path, request, method);
    showRefusal(reply);
    setVersion((before) => before + 1);
    return reply;
  }
  async function issue(request: LinkRequest) {
    const made = bodyOf(await change<LinkCreated>("/links", "POST", request));
    if (made) setShown({ id: made.link.id, name: made.link.name, urls: made.urls });
  }
  async function revoke({ id }: Link) {
    const { ok } = await change(`/links/${id}`, "DELETE");
    if (ok && shown?.id === id) setShown(undefined);
    return ok;
  }

  const spectators = say("Plateia", "Spectators");
  const showSpectatorLink = () =>
    body?.spectators
      ? setShown({ name: spectators, urls: body.spectators.urls })
      : issue({ role: "spectator", name: spectators });
  return (
    <div class="stack">
      <Paragraph
        look="hint"
        pt="Cada jogador ganha um link só seu, que aparece uma única vez. O da plateia serve para a TV ou a live."
        en="Each player gets a link of their own, which is shown only once. The spectators' suits a TV or a stream."
      />
      <div class="row">
        {playerCharacters(state).map(({ id, name }) => (
          <Button key={id} icon="plus" onPress={() => issue({ role: "player", name, characters: [id], tableDice })}>
            {say(`Link para ${name}`, `Link for ${name}`)}
          </Button>
        ))}
        <Button icon="people" onPress={showSpectatorLink}>
          {spectators}
        </Button>
      </div>
      <Toggle
        label={say("Novos links podem informar dados da mesa", "New links may enter table dice")}
        value={tableDice}
        onChange={setTableDice}
      />
      {shown && <LinkCard key={shown.urls[0]} name={shown.name} urls={shown.urls} />}
      <div>
        {body?.links
          .filter(({ id, standing }) => !standing && id !== me.id)
          .map((link) => (
            <IssuedLink
              key={link.id}
              link={link}
              onChange={async (request) => (await change(`/links/${link.id}`, "PATCH", request)).ok}
              onRevoke={() => revoke(link)}
            />
          ))}
      </div>
    </div>
  );
}
