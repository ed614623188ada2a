import { limits } from "@sumula/domain";
import { Failure } from "@sumula/journal";

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** The adventure that a URL means when it names none. */
const defaultAdventure = "default";

export interface Address {
  /** For the driver alone: it may hold a password. */
  connection: string;
  /** For messages: the server and the database. */
  where: string;
  adventure: string;
}

export function addressOf(url: string): Address {
  const [, scheme, login = "", place = "", query] = /^(\w+):\/\/(?:(.*)@)?([^?]*)(?:\?(.*))?$/s.exec(url) ?? [];
  // With one of these unescaped, a part of the password would be taken for the host, and shown as one.
  if (!isPostgres(url) || /[/?#]/.test(login) || /^[^/]*:\d*[^\d/:\]][^/\]]*(\/|$)/.test(place))
    throw new Failure({ code: "bad-url" });
  const settings = new URLSearchParams(query);
  const adventure = settings.get("adventure") ?? defaultAdventure;
  settings.delete("adventure");
  const connection = `${scheme}://${login && `${login}@`}${place}${settings.size > 0 ? `?${settings}` : ""}`;
  return { connection, where: `postgres://${place}`, adventure };
}

/** An adventure's name as it is stored. */
export function checkedName(name: string): string {
  if (name.trim() === "" || name.length > limits.name || /[\p{Cc}\p{Cs}]/u.test(name))
    throw new Failure({ code: "bad-adventure-name", max: limits.name });
  return name.normalize("NFC");
}
