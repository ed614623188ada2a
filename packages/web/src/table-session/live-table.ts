import type { AuditBody, Link, Me, OptionsBody, StateBody, StoryBody } from "@sumula/api";
import type { Audit, Passage } from "@sumula/projections";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ApiClient } from "./api-client.ts";
import { coalesced } from "./coalesced.ts";
import { type Connection, followEvents } from "./event-stream.ts";

export interface Snapshot {
  state: StateBody;
  options: OptionsBody["characters"];
  /** The story and the audit hold only their most recent entries. */
  story: Passage[];
  audit: Audit;
}

const recentPassages = 30;
const recentRolls = 150;

async function read(client: ApiClient): Promise<Snapshot | undefined> {
  const state = await client.request<StateBody>("/state");
  if (!state.ok) return undefined;
  const { head } = state.body;
  const [options, story, audit] = await Promise.all([
    client.request<OptionsBody>("/options"),
    client.request<StoryBody>(`/story?at=${head}&last=${recentPassages}`),
    client.request<AuditBody>(`/audit?at=${head}&last=${recentRolls}`),
  ]);
  if (!options.ok || !story.ok || !audit.ok) return undefined;
  return { state: state.body, options: options.body.characters, story: story.body.passages, audit: audit.body };
}

export interface LiveTable {
  connection: Connection;
  viewer?: { me: Link; adventure: Me["adventure"] };
  snapshot?: Snapshot;
  refresh(): Promise<void>;
}

export function useLiveTable(client: ApiClient, onReset: () => void): LiveTable {
  const [connection, setConnection] = useState<Connection>("connecting");
  const [viewer, setViewer] = useState<LiveTable["viewer"]>();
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
    const onViewer = ({ link, adventure }: Me) => setViewer({ me: link, adventure });
    followEvents(client, { onViewer, onChange: refresh, onReset, onConnection: setConnection }, stop.signal);
    return () => stop.abort();
  }, [client, refresh]);
  useEffect(() => {
    const timer = stale && connection === "live" ? setInterval(refresh, 1500) : undefined;
    return () => clearInterval(timer);
  }, [stale, connection, refresh]);
  return { connection: stale && connection === "live" ? "lost" : connection, viewer, snapshot, refresh };
}
