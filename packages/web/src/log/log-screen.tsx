import type { AuditBody, SessionsBody, StoryBody } from "@sumula/api";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { addressQuery, pushAddress, showAddress } from "../table-session/address.ts";
import { bodyOf, useRead, useTableSession } from "../table-session/table-session.ts";
import { useDebounced } from "../ui/debounced.ts";
import { Select } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";
import { dateOf } from "./dates.ts";
import { actionsIn } from "./entries.ts";
import { MissingReply } from "./missing-reply.tsx";
import { type Filters, type Place, placeIn, queryOf, searchQueryOf, views } from "./place.ts";
import { Plays } from "./plays.tsx";
import { useRevisions } from "./revisions.ts";
import { type Asked, noFilters, Search } from "./search.tsx";
import { SessionDice } from "./session-dice.tsx";
import { nameOfSession } from "./session-names.ts";
import { Stepper } from "./stepper.tsx";
import { Summary } from "./summary.tsx";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const addressDelayMs = 350;

/** Keeps the place in the address, and follows the browser's Back and Forward buttons. */
function useAddress(query: string, onChange: (place: Place) => void): void {
  const { token } = useTableSession().client;
  const settled = useDebounced(query, addressDelayMs);
  useLayoutEffect(() => showAddress(token, settled), [settled]);
  useEffect(() => {
    const follow = () => {
      const place = placeIn(addressQuery());
      if (place) onChange(place);
    };
    addEventListener("popstate", follow);
    return () => {
      removeEventListener("popstate", follow);
      showAddress(token);
    };
  }, []);
}

function SessionPicker({ session, onChange }: { session: number; onChange(session: number): void }) {
  const latest = useTableSession().state.session?.number;
  const sessions = bodyOf(useRead<SessionsBody>("/sessions", latest))?.sessions ?? [];
  const at = sessions.findIndex(({ number }) => number === session);
  const options = sessions.map(({ number, title, time }) => {
    const name = title ? `${number}. ${title}` : nameOfSession(number);
    return [number, time ? `${name} · ${dateOf(time)}` : name] as const;
  });
  return (
    <Stepper
      labels={[say("Sessão anterior", "Previous session"), say("Próxima sessão", "Next session")]}
      at={at}
      last={sessions.length - 1}
      onChange={(index) => onChange(sessions[index]?.number ?? session)}
    >
      <Select<number>
        hideLabel
        label={say("Sessão", "Session")}
        value={session}
        onChange={onChange}
        options={at < 0 ? [[session, nameOfSession(session)], ...options.reverse()] : options.reverse()}
      />
    </Stepper>
  );
}

interface Props {
  place: Place;
  query: string;
  onChange(place: Place): void;
  onSearch(filters: Partial<Filters>): void;
}

/** It is made anew for each session, so nothing that was read of one is shown under another. */
function SessionViews({ place, query, onChange, onSearch }: Props) {
  const { session, view } = place;
  const { plays, rulings } = useRevisions(session);
  const revision = `${plays} ${rulings}`;
  // A new roll has no ruling or dispute to show, so new plays do not outdate the audit.
  const audit = useRead<AuditBody>(
    view === "summary" || view === "plays" ? `/audit?session=${session}` : undefined,
    rulings,
  );
  const story = useRead<StoryBody>(view === "plays" ? `/story?session=${session}` : undefined, plays);
  const actions = useMemo(() => actionsIn(bodyOf(story)?.passages ?? []), [story]);
  switch (view) {
    case "summary":
      return (
        <Summary session={session} revision={revision} audit={bodyOf(audit)} onOpen={onChange} onSearch={onSearch} />
      );
    case "plays":
      if (!story?.ok || !audit?.ok) return <MissingReply reply={story?.ok ? audit : story} />;
      return (
        <Plays
          place={place}
          actions={actions}
          audit={audit.body}
          address={`${location.origin}${location.pathname}?${query}`}
          onPick={(action) => onChange({ ...place, action })}
        />
      );
    case "dice":
      return <SessionDice session={session} revision={revision} />;
    case "search":
      return null;
  }
}

/** Until a place is chosen, it shows the summary of the session that was current when it was opened. */
export function LogScreen({ chosen, onChange }: { chosen: Place | undefined; onChange(place: Place): void }) {
  const { state, adventure, client } = useTableSession();
  const [opening] = useState<Place>({ session: state.session?.number ?? 0, view: "summary" });
  const [asked, setAsked] = useState<Asked>({ filters: chosen?.filters, count: 0 });
  const ask = (filters: Filters) => setAsked({ filters, count: asked.count + 1 });
  const place = chosen ?? opening;
  const { session, view } = place;
  const query = queryOf({ ...place, filters: asked.filters }, adventure);
  useAddress(query, ({ filters, ...next }) => {
    // Going back to the search that is still there does not read it again.
    setAsked((last) =>
      !filters || (last.filters && searchQueryOf(last.filters) === searchQueryOf(filters))
        ? last
        : { filters, count: last.count + 1 },
    );
    onChange(next);
  });
  const searchScroll = useRef(0);
  useLayoutEffect(() => scrollTo(0, view === "search" ? searchScroll.current : 0), [view, session]);
  const go = (next: Place, filters = asked.filters) => {
    if (view === "search") searchScroll.current = scrollY;
    if (next.view !== view || next.session !== session) {
      showAddress(client.token, query);
      pushAddress(client.token, queryOf({ ...next, filters }, adventure));
    }
    onChange(next);
  };
  const find = (some: Partial<Filters>) => {
    const filters = { ...noFilters, session, ...some };
    ask(filters);
    searchScroll.current = 0;
    go({ ...place, view: "search" }, filters);
  };
  const names = {
    summary: say("Resumo", "Summary"),
    plays: say("Lances", "Plays"),
    search: say("Busca", "Search"),
    dice: say("Dados", "Dice"),
  };
  return (
    <>
      <div class="log-navigation">
        <SessionPicker session={session} onChange={(session) => go({ session, view: "summary" })} />
        <div class="log-views">
          {views.map((one) => (
            <button
              key={one}
              type="button"
              class="button small"
              aria-pressed={one === view}
              onClick={() => go({ ...place, view: one })}
            >
              {names[one]}
            </button>
          ))}
        </div>
      </div>
      <SessionViews key={session} place={place} query={query} onChange={go} onSearch={find} />
      {/* The search is only hidden, so that its results are still there after one of them is opened. */}
      <div hidden={view !== "search"}>
        <Search session={session} asked={asked} onAsk={ask} onOpen={go} />
      </div>
    </>
  );
}
