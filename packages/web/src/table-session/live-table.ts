import type { AuditBody, Link, Me, OptionsBody, StateBody, StoryBody } from "@sumula/api";
import type { Audit, Passage } from "@sumula/projections";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ApiClient } from "./api-client.ts";
import { coalesced } from "./coalesced.ts";
import { type Connection, followEvents } from "./event-stream.ts";

export interface Snapshot {
  state: StateBody;
  options: OptionsBody["characters"];
  /** The story and the audit hold only their most recent entries. */
  story: Passage[];
  audit: Audit;
  /** The link as it was at this reading. The options depend on its characters. */
  reader?: Link;
}

const recentPassages = 30;
const maxRolls = 150;

/** Reads the rolls of the story, and the rulings that were made or played out since its first action. */
async function readAudit(
  client: ApiClient,
  head: number,
  story: Passage[],
  before?: Snapshot,
): Promise<Audit | undefined> {
  const actions = story.filter((passage) => passage.kind === "action");
  const first = actions[0]?.commit ?? 1;
  const since = Math.min(first - 1, before?.state.head ?? head);
  const rolls = actions.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === "RollMade" ? event.roll : [])),
  );
  // The count takes in one roll from before the story.
  const countUpTo = (...newest: number[]) =>
    Math.min(maxRolls, Math.max(recentPassages, Math.max(...rolls, ...newest) - Math.min(...rolls) + 2));
  const ask = async (query: string) => {
    const reply = await client.request<AuditBody>(`/audit?at=${head}&${query}`);
    return reply.ok ? reply.body : undefined;
  };
  const newestOf = (audit?: Audit) => audit?.rolls.at(-1)?.number ?? 0;
  const last = countUpTo(newestOf(before?.audit));
  let audit = await ask(`last=${last}&since=${since}`);
  // Rolls that were struck out or held may be newer than any in the story.
  if (countUpTo(newestOf(audit)) > last) audit = await ask(`last=${countUpTo(newestOf(audit))}&since=${since}`);
  if (!audit) return undefined;
  // A ruling that decided the whole story again is older than `since`, so it is kept from the previous read. The first
  // read looks for one that was made after the last roll up to the story's start.
  const rolledAt = audit.rolls.findLast(({ action }) => action <= (actions[0]?.action ?? 0))?.history[0]?.commit ?? 0;
  const earlier = before?.audit ?? (await ask(`last=1&since=${rolledAt}`));
  if (!earlier) return undefined;
  const kept = earlier.rulings.filter(({ commit, through }) => commit <= since && through >= first);
  return { ...audit, rulings: [...kept, ...audit.rulings] };
}

async function read(
  client: ApiClient,
  reader: Link | undefined,
  before: Snapshot | undefined,
  onStory: (story: Passage[]) => void,
): Promise<Snapshot | undefined> {
  const state = await client.request<StateBody>("/state");
  if (!state.ok) return undefined;
  const { head, receipt } = state.body;
  // Whoever sends a command hears of it twice: by its answer, and by the stream.
  if (before?.state.receipt === receipt && before.reader === reader) return before;
  const told = await client.request<StoryBody>(`/story?at=${head}&last=${recentPassages}`);
  if (!told.ok) return undefined;
  const story = told.body.passages;
  onStory(story);
  const [options, audit] = await Promise.all([
    client.request<OptionsBody>("/options"),
    readAudit(client, head, story, before),
  ]);
  if (!options.ok || !audit) return undefined;
  return { state: state.body, options: options.body.characters, story, audit, reader };
}

export interface LiveTable {
  connection: Connection;
  viewer?: { me: Link; adventure: Me["adventure"] };
  snapshot?: Snapshot;
  /** The story of the snapshot, or of the one that is being read. */
  newestStory: Passage[];
  /** Resolves to the newest snapshot that could be read. */
  refresh(): Promise<Snapshot | undefined>;
}

export function useLiveTable(client: ApiClient, onReset: () => void): LiveTable {
  const [connection, setConnection] = useState<Connection>("connecting");
  const [viewer, setViewer] = useState<LiveTable["viewer"]>();
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [newestStory, setNewestStory] = useState<Passage[]>([]);
  const [stale, setStale] = useState(false);
  const reader = useRef<Link | undefined>(undefined);
  const refresh = useMemo(() => {
    let latest: Snapshot | undefined;
    const readAgain = coalesced(async () => {
      const fresh = await read(client, reader.current, latest, setNewestStory);
      latest = fresh ?? latest;
      setSnapshot(latest);
      setStale(!fresh);
    });
    return () => readAgain().then(() => latest);
  }, [client]);
  useEffect(() => {
    const stop = new AbortController();
    const onViewer = ({ link, adventure }: Me) => {
      reader.current = link;
      setViewer({ me: link, adventure });
    };
    followEvents(client, { onViewer, onChange: refresh, onReset, onConnection: setConnection }, stop.signal);
    return () => stop.abort();
  }, [client, refresh]);
  useEffect(() => {
    const timer = stale && connection === "live" ? setInterval(refresh, 1500) : undefined;
    return () => clearInterval(timer);
  }, [stale, connection, refresh]);
  return { connection: stale && connection === "live" ? "lost" : connection, viewer, snapshot, newestStory, refresh };
}
