import type { Command, Id } from "@sumula/domain";
import type { CharacterState, State } from "@sumula/projections";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Client, Reply } from "./client.ts";
import type { Link } from "./contract.ts";
import type { Snapshot } from "./live.ts";

/** Each says whether the server accepted it. If not, the page is already showing why. */
export interface Hands {
  send(command: Command): Promise<boolean>;
  /** As `send`, but first asks for the table dice that the command needs, if this seat throws its own. */
  roll(command: Command): Promise<boolean>;
  play(lines: string): Promise<boolean>;
  /** Shows why a request failed. */
  complain(reply: Reply<unknown>): void;
}

/** One person's place at the table: what they see, and what they can do. */
export interface Seat extends Snapshot, Hands {
  client: Client;
  me: Link;
  adventure: Id;
  throwsDice: boolean;
}

export const SeatContext = createContext<Seat | undefined>(undefined);

export function useSeat(): Seat {
  const seat = useContext(SeatContext);
  if (!seat) throw new Error("useSeat was called outside a table");
  return seat;
}

export const commands = ({ me }: Pick<Seat, "me">, who: CharacterState | undefined): boolean =>
  me.role === "gm" || (who !== undefined && me.characters.includes(who.id));

export const named = ({ characters }: State, name: string | null | undefined): CharacterState | undefined =>
  characters.find((who) => who.name === name);

/** The answer to a request that changes nothing, asked again whenever the log moves. The last one stays meanwhile. */
export function useReading<T>(path: string | undefined, body?: object, version = 0): Reply<T> | undefined {
  const { client, state } = useSeat();
  const [reply, setReply] = useState<Reply<T>>();
  useEffect(() => {
    let wanted = true;
    if (path) client.ask<T>(path, body).then((answer) => wanted && setReply(answer));
    return () => {
      wanted = false;
    };
  }, [path, JSON.stringify(body), state.receipt, client.lang, version]);
  return path ? reply : undefined;
}

export const bodyOf = <T>(reply: Reply<T> | undefined): T | undefined => (reply?.ok ? reply.body : undefined);
