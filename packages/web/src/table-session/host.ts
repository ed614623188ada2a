import { type ComponentType, createContext } from "preact";

/** What the page is run by: the server, or the static site, which answers the API itself. */
export interface Host {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** It is shown above every screen. */
  Bar?: ComponentType;
  /** It takes the place of the links, where no other device could use one. */
  Invitation?: ComponentType;
}

export const HostContext = createContext<Host>({ fetch: (url, init) => fetch(url, init) });
