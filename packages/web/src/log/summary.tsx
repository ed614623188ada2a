import type { SessionBody } from "@sumula/api";
import type { Audit } from "@sumula/projections";
import { counted, encounterNames } from "@sumula/wording";
import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { characterWithId } from "../table-session/state-queries.ts";
import { bodyOf, useRead, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { dateOf } from "./dates.ts";
import { MissingReply } from "./missing-reply.tsx";
import type { Filters, Place } from "./place.ts";
import { nameOfSession } from "./session-names.ts";
import { RulingEntry } from "./story.tsx";

/** Shows the first few items, and a button for the rest. */
function FirstFew<T>({ items, few, show }: { items: T[]; few: number; show(items: T[]): ComponentChildren }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      {show(isWhole ? items : items.slice(0, few))}
      {!isWhole && items.length > few && (
        <Button look="button small" onPress={() => setWhole(true)}>
          {say(`Mostrar tudo (${items.length})`, `Show all (${items.length})`)}
        </Button>
      )}
    </>
  );
}

type OnSearch = (filters: Partial<Filters>) => void;

function CharacterTable({ characters, onSearch }: Pick<SessionBody, "characters"> & { onSearch: OnSearch }) {
  return (
    <table class="summary-table">
      <thead>
        <tr>
          <th>{say("Quem", "Who")}</th>
          <th>{say("Dano causado", "Damage dealt")}</th>
          <th>{say("Dano sofrido", "Damage taken")}</th>
          <th>{say("Críticos", "Criticals")}</th>
        </tr>
      </thead>
      <tbody>
        {characters.map(({ id, name, dealt, taken, criticals }) => (
          <tr key={id}>
            <th scope="row">
              <button type="button" class="text-link" onClick={() => onSearch({ character: name })}>
                {name}
              </button>
            </th>
            <td>{dealt}</td>
            <td>
              {taken ? (
                <button
                  type="button"
                  class="text-link"
                  aria-label={say(`Dano sofrido por ${name}: ${taken}`, `Damage taken by ${name}: ${taken}`)}
                  onClick={() => onSearch({ character: name, kind: "pv-lost" })}
                >
                  {taken}
                </button>
              ) : (
                taken
              )}
            </td>
            <td>{criticals}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EncounterList({ encounters, onOpen }: Pick<SessionBody, "encounters"> & { onOpen(action: number): void }) {
  return (
    <ol>
      {encounters.map(({ kind, action, sides }) => (
        <li key={action}>
          <button type="button" class="log-line roll ruled" onClick={() => onOpen(action)}>
            <span class="text-link">{encounterNames[kind][lang]}</span>{" "}
            {sides.map((names, index) => (
              <Fragment key={index}>
                {index > 0 && (kind === "chase" ? say(" atrás de ", " after ") : say(" contra ", " vs "))}
                <b>{names.join(", ")}</b>
              </Fragment>
            ))}
          </button>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  session: number;
  revision: string;
  audit: Audit | undefined;
  onOpen(place: Place): void;
  onSearch: OnSearch;
}

export function Summary({ session, revision, audit, onOpen, onSearch }: Props) {
  const { me, state } = useTableSession();
  const reply = useRead<SessionBody>(`/sessions/${session}`, revision);
  const summary = bodyOf(reply);
  if (!summary) return <MissingReply reply={reply} />;
  const { title, time, actions, encounters, rulings, receipt } = summary;
  const rankOf = ({ id }: { id: string }) =>
    Number(me.characters.includes(id)) + Number(characterWithId(state, id)?.owner === "player");
  const characters = [...summary.characters].sort((a, b) => rankOf(b) - rankOf(a));
  const facts = [
    time && dateOf(time),
    say(counted(actions, "lance", "lances"), counted(actions, "play", "plays")),
    say(counted(encounters.length, "encontro", "encontros"), counted(encounters.length, "encounter", "encounters")),
    say(counted(rulings, "decisão", "decisões"), counted(rulings, "ruling", "rulings")),
  ];
  return (
    <div class="two-columns log-screen">
      <div class="main-column">
        <Panel title={say("Resumo", "Summary")}>
          <div>
            <h3>{nameOfSession(session, title)}</h3>
            <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
          </div>
          {characters.length > 0 && (
            <>
              <Paragraph
                look="hint"
                pt="Toque num nome ou num dano sofrido para ver os lances."
                en="Tap a name, or the damage taken, to see the plays."
              />
              <FirstFew
                items={characters}
                few={8}
                show={(some) => <CharacterTable characters={some} onSearch={onSearch} />}
              />
            </>
          )}
          <label class="field">
            <span>{say("Recibo da sessão", "The session's receipt")}</span>
            <input type="text" readOnly value={receipt} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Panel>
        {encounters.length > 0 && (
          <Panel title={say("Encontros", "Encounters")}>
            <FirstFew
              items={encounters}
              few={8}
              show={(some) => (
                <EncounterList encounters={some} onOpen={(action) => onOpen({ session, view: "plays", action })} />
              )}
            />
          </Panel>
        )}
      </div>
      <div class="side-column">
        {audit && audit.rulings.length > 0 && (
          <Panel title={say("Decisões", "Rulings")}>
            <FirstFew
              items={audit.rulings}
              few={4}
              show={(some) => (
                <ol class="story">
                  {some.map((ruling) => (
                    <RulingEntry
                      key={ruling.commit}
                      ruling={ruling}
                      audit={audit}
                      onOpen={() => onOpen({ session: ruling.session, view: "plays", action: ruling.actions[0] })}
                    />
                  ))}
                </ol>
              )}
            />
          </Panel>
        )}
      </div>
    </div>
  );
}
