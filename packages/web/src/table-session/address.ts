import type { Id } from "@sumula/domain";
import { readStored, writeStored } from "../ui/storage.ts";

const linkKey = (adventure: string | null) => `link:${adventure}`;

/** Lets this browser open an address of the adventure that has no token. The link opened last is the one kept. */
export const rememberToken = (adventure: Id, token: string) => void writeStored(linkKey(adventure), token);

export const addressQuery = () => new URLSearchParams(location.search);

/** An address with no token is opened with this tab's own, or else with the one that this browser remembers. */
export const tokenOfPage = (): string =>
  location.hash.slice(1) || history.state?.token || readStored(linkKey(addressQuery().get("adventure"))) || "";

/**
 * An address with a query is meant to be passed on, so the token moves from it to the tab's history entry, where a
 * reload finds it. With no query, the address is the viewer's own link again.
 */
export function showAddress(token: string, query?: string): void {
  history.replaceState({ token }, "", location.pathname + (query ? `?${query}` : `#${token}`));
}

/** As `showAddress`, in a new history entry. */
export const pushAddress = (token: string, query: string) => history.pushState({ token }, "", `?${query}`);
