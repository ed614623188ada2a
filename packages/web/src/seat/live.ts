import type { Audit, Passage } from "@sumula/projections";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Client } from "./client.ts";
import { coalesced } from "./coalesced.ts";
import type { AuditBody, Link, Me, OptionsBody, StateBody, StoryBody } from "./contract.ts";
import { type Connection, follow } from "./stream.ts";

/** The table as the server last showed it. */
export interface Snapshot {
  state: StateBody;
  options: OptionsBody["characters"];
  /** The ends of the story and of the audit. */
  story: Passage[];
  audit: Audit;
}

const recentPassages = 30;
const recentRolls = 150;

async function read(client: Client): Promise<Snapshot | undefined> {
  const state = await client.ask<StateBody>("/state");
  if (!state.ok) return undefined;
  const { head } = state.body;
  const [options, story, audit] = await Promise.all([
    client.ask<OptionsBody>("/options"),
    client.ask<StoryBody>(`/story?at=${head}&last=${recentPassages}`),
    client.ask<AuditBody>(`/audit?at=${head}&last=${recentRolls}`),
  ]);
  if (!options.ok || !story.ok || !audit.ok) return undefined;
  return { state: state.body, options: options.body.characters, story: story.body.passages, audit: audit.body };
}

export interface Live {
  connection: Connection;
  seated?: { me: Link; adventure: Me["adventure"] };
  snapshot?: Snapshot;
  refresh(): Promise<void>;
}

export function useLive(client: Client): Live {
  const [connection, setConnection] = useState<Connection>("connecting");
  const [seated, setSeated] = useState<Live["seated"]>();
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [stale, setStale] = useState(false);
  const refresh = useMemo(
    () =>
      coalesced(async () => {
        const fresh = await read(client);
        if (fresh) setSnapshot(fresh);
        setStale(!fresh);
      }),
    [client],
  );
  useEffect(() => {
    const stop = new AbortController();
    const seat = ({ link, adventure }: Me) => setSeated({ me: link, adventure });
    follow(client, { seated: seat, news: refresh, connection: setConnection }, stop.signal);
    return () => stop.abort();
  }, [client, refresh]);
  useEffect(() => {
    const timer = stale && connection === "live" ? setInterval(refresh, 1500) : undefined;
    return () => clearInterval(timer);
  }, [stale, connection, refresh]);
  return { connection: stale && connection === "live" ? "lost" : connection, seated, snapshot, refresh };
}
