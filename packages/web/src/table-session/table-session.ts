import type { Link } from "@sumula/api";
import type { Id } from "@sumula/domain";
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

export function useTableSession(): TableSession {
  const session = useContext(TableSessionContext);
  if (!session) throw new Error("useTableSession was called outside TablePage");
  return session;
}

export const controls = (me: Link, who: CharacterState | undefined): boolean =>
  me.role === "gm" || (who !== undefined && me.characters.includes(who.id));

/** Repeats a read-only request whenever the log changes, and returns the previous reply until the new one arrives. */
export function useQuery<T>(path: string | undefined, body?: object, version = 0): Reply<T> | undefined {
  const { client, state } = useTableSession();
  const [reply, setReply] = useState<Reply<T>>();
  useEffect(() => {
    const outdated = new AbortController();
    if (path) client.request<T>(path, body).then((answer) => !outdated.signal.aborted && setReply(answer));
    return () => outdated.abort();
  }, [path, JSON.stringify(body), state.receipt, lang, version]);
  return path ? reply : undefined;
}

export const bodyOf = <T>(reply: Reply<T> | undefined): T | undefined => (reply?.ok ? reply.body : undefined);
