import type { Link, Previewed } from "@sumula/api";
import { type Command, controls as controlsCharacter, type Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { lang } from "../ui/words.tsx";
import type { ApiClient, Reply } from "./api-client.ts";
import type { Snapshot } from "./live-table.ts";
import type { TableCommands } from "./table-commands.ts";

interface TableSession extends Snapshot, TableCommands {
  client: ApiClient;
  me: Link;
  isGm: boolean;
  adventure: Id;
  /** This is true if the viewer enters the faces of dice rolled by hand. */
  rollsByHand: boolean;
}

export const TableSessionContext = createContext<TableSession | undefined>(undefined);

/**
 * The story that the table screen tells. Whoever has just rolled sees the dice before the rest of the snapshot arrives,
 * since their buttons are locked until then.
 */
export const ShownStoryContext = createContext<Snapshot["story"]>([]);

export function useTableSession(): TableSession {
  const session = useContext(TableSessionContext);
  if (!session) throw new Error("useTableSession was called outside TablePage");
  return session;
}

export const controls = (me: Link, who: CharacterState | undefined): boolean =>
  me.role === "gm" || controlsCharacter(me.characters, who);

const retryMs = 3000;

/** As `useRead`, and also says whether the reply is to this very request. */
export function useLastRead<T>(path: string | undefined, version?: string | number, body?: object) {
  const { client } = useTableSession();
  const [read, setRead] = useState<{ key: string; reply: Reply<T> }>();
  const key = JSON.stringify([path, body, lang, version]);
  useEffect(() => {
    if (!path || (read?.key === key && read.reply.ok)) return;
    const outdated = new AbortController();
    const ask = async () => {
      if (outdated.signal.aborted) return;
      const reply = await client.request<T>(path, body);
      if (!outdated.signal.aborted) setRead({ key, reply });
      if (!reply.ok && !reply.problem) setTimeout(ask, retryMs);
    };
    ask();
    return () => outdated.abort();
  }, [key]);
  return { reply: path ? read?.reply : undefined, isCurrent: read?.key === key };
}

/**
 * Makes a read-only request, again whenever `version` changes or the server was not reached. It returns the previous
 * reply until the new one arrives. While there is no `path` it asks for nothing, and keeps the reply that it has.
 */
export const useRead = <T>(path: string | undefined, version?: string | number, body?: object): Reply<T> | undefined =>
  useLastRead<T>(path, version, body).reply;

/** The engine's preview of this very command at this very commit, or nothing until that arrives. */
export function useCurrentPreview(command: Command): Reply<Previewed> | undefined {
  const { reply, isCurrent } = useLastRead<Previewed>("/preview", useTableSession().state.receipt, { command });
  return isCurrent ? reply : undefined;
}

/** As `useRead`, repeated whenever the log changes. */
export const useQuery = <T>(path: string | undefined, body?: object, version = 0): Reply<T> | undefined =>
  useRead(path, `${useTableSession().state.receipt} ${version}`, body);

export const bodyOf = <T>(reply: Reply<T> | undefined): T | undefined => (reply?.ok ? reply.body : undefined);
