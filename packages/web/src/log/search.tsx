import type { StoryBody } from "@sumula/api";
import { normaliseName, purposes } from "@sumula/domain";
import { counted } from "@sumula/wording";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOfRoll } from "../dice/roll-names.ts";
import { bodyOf, useRead } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, SegmentedControl, Select, TextField } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { say } from "../ui/words.tsx";
import { type Action, actionsIn } from "./entries.ts";
import { MissingReply } from "./missing-reply.tsx";
import type { Filters, Place } from "./place.ts";
import { nameOfSession } from "./session-names.ts";
import { ActionEntry } from "./story.tsx";

export const noFilters: Filters = { character: "", kind: undefined, text: "", session: undefined };

const pageSize = 50;

function pathOf({ character, kind, text, session }: Filters, last: number): string {
  const query = Object.entries({
    character: character.trim(),
    purpose: kind === "pv-lost" ? "" : kind,
    text: text.trim(),
    ...(session === undefined ? { last } : { session }),
  }).flatMap(([name, value = ""]) => (value === "" ? [] : [[name, String(value)]]));
  return `/story?${new URLSearchParams(query)}`;
}

/** As in the server's search, `character` is a name or its first words. */
const losesPv = ({ events, names }: Action, character: string): boolean =>
  events.some(
    (event) =>
      event.type === "PoolChanged" &&
      event.pool === "pv" &&
      event.to < event.from &&
      (!character.trim() ||
        `${normaliseName(names[event.character] ?? "")} `.startsWith(`${normaliseName(character)} `)),
  );

type Shared = { onOpen(place: Place): void };

/** Results are read once, so they stay still while the game goes on. All sessions are searched from the newest play. */
function Results({ filters, onOpen }: Shared & { filters: Filters }) {
  const [limit, setLimit] = useState(pageSize);
  const reply = useRead<StoryBody>(pathOf(filters, limit));
  const passages = bodyOf(reply)?.passages;
  if (!passages) return <MissingReply reply={reply} />;
  const isEverywhere = filters.session === undefined;
  const found = actionsIn(passages).filter((one) => filters.kind !== "pv-lost" || losesPv(one, filters.character));
  const hasEarlier = isEverywhere && passages.length > 0 && passages.length % pageSize === 0;
  const shown = isEverywhere ? found.reverse() : found.slice(0, limit);
  const count = say(counted(found.length, "lance", "lances"), counted(found.length, "play", "plays"));
  return (
    <>
      <p role="status">
        <b>{found.length === 0 ? say("Nenhum lance encontrado", "No play found") : count}</b>
        {hasEarlier && say(" entre os mais recentes; pode haver outros", " among the latest; there may be more")}
      </p>
      <ol class="story">
        {shown.flatMap((passage, index) => [
          passage.session !== shown[index - 1]?.session && (
            <li key={-passage.action} class="session-heading">
              {nameOfSession(passage.session)}
            </li>
          ),
          <ActionEntry
            key={passage.action}
            passage={passage}
            onOpen={() => onOpen({ session: passage.session, view: "plays", action: passage.action })}
          />,
        ])}
      </ol>
      {(hasEarlier || shown.length < found.length) && (
        <Button onPress={() => setLimit(limit + pageSize)}>{say("Mostrar mais", "Show more")}</Button>
      )}
    </>
  );
}

/** The latest search, with a count that tells it from the same one asked before. */
export interface Asked {
  filters: Filters | undefined;
  count: number;
}

interface SearchProps extends Shared {
  session: number;
  asked: Asked;
  onAsk(filters: Filters): void;
}

export function Search({ session, asked, onAsk, ...shared }: SearchProps) {
  const [draft, setDraft] = useState<Filters>({ ...noFilters, session });
  useLayoutEffect(() => setDraft(asked.filters ?? draft), [asked]);
  const change = (part: Partial<Filters>) => setDraft({ ...draft, ...part });
  const filters = { ...draft, session: draft.session === undefined ? undefined : session };
  return (
    <Panel title={say("Busca", "Search")} look="search">
      <Form onSubmit={() => onAsk(filters)}>
        <div class="search-fields">
          <TextField
            label={say("Personagem", "Character")}
            value={draft.character}
            onChange={(character) => change({ character })}
          />
          <Select<Filters["kind"]>
            label={say("Tipo", "Kind")}
            value={draft.kind}
            onChange={(kind) => change({ kind })}
            options={[
              [undefined, say("qualquer", "any")],
              ["pv-lost", say("perda de PV", "PV lost")],
              ...purposes.map((purpose) => [purpose, nameOfRoll(purpose)] as const),
            ]}
          />
          <TextField label={say("Texto", "Text")} value={draft.text} onChange={(text) => change({ text })} />
        </div>
        <div class="row spread">
          <SegmentedControl<number | undefined>
            hideLabel
            label={say("Onde", "Where")}
            value={filters.session}
            onChange={(session) => change({ session })}
            options={[
              [session, say("Esta sessão", "This session")],
              [undefined, say("Todas", "All")],
            ]}
          />
          <Button look="button main">{say("Buscar", "Find")}</Button>
        </div>
      </Form>
      {asked.filters && <Results key={asked.count} filters={asked.filters} {...shared} />}
    </Panel>
  );
}
