import {
  App,
  FullPageMessage,
  type Host,
  HostContext,
  PreferencesContext,
  pushAddress,
  say,
  tokenOfPage,
  useStoredPreferences,
} from "@sumula/web";
import { useEffect, useMemo, useState } from "preact/hooks";
import { engine, fetchFromWorker, worker } from "./engine.ts";
import { FirstPage } from "./first-page.tsx";
import { troubleText } from "./storage-words.tsx";
import { ExportBar, GmBar, PlayersWindow } from "./table-bar.tsx";
import { exportToken, tokenOf, type View, viewIn } from "./tokens.ts";
import { holdUpdates, keepOffline } from "./updates.ts";

function hostOf(view: View | undefined): Host {
  if (!view) return { fetch: fetchFromWorker, Bar: ExportBar };
  const { name, role } = view;
  if (role === "spectator") return { fetch: fetchFromWorker };
  return { fetch: fetchFromWorker, Bar: () => <GmBar name={name} />, Invitation: () => <PlayersWindow name={name} /> };
}

function Table({ token }: { token: string }) {
  const host = useMemo(() => hostOf(viewIn(token)), [token]);
  return (
    <HostContext.Provider value={host}>
      <App token={token} />
    </HostContext.Provider>
  );
}

/** Shows the first page, or the table that the address names. Leaving a table loads the page anew. */
export function Site() {
  const preferences = useStoredPreferences();
  const [named] = useState(() => viewIn(tokenOfPage()));
  const [token, setToken] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [isOfflineReady, setOfflineReady] = useState(false);
  const [hasStarted, setStarted] = useState(!named);

  async function open(view: View): Promise<string | undefined> {
    holdUpdates();
    const opened = await engine.open(view.name, view.role);
    if (!opened.ok) return troubleText(opened.trouble);
    if (tokenOfPage() !== tokenOf(view)) history.pushState(null, "", `${location.pathname}#${tokenOf(view)}`);
    if (view.role === "gm") void navigator.storage.persist();
    document.title = `${view.name} · Súmula`;
    setToken(tokenOf(view));
    return undefined;
  }

  async function openVerified(): Promise<string | undefined> {
    const opened = await engine.openVerified();
    if (!opened.ok) return troubleText(opened.trouble);
    pushAddress(exportToken, `session=${opened.value}&view=plays`);
    setToken(exportToken);
    return undefined;
  }

  useEffect(() => {
    worker.addEventListener("error", () => {
      setStarted(true);
      setFailure(
        say(
          "Uma parte do site não carregou. Confira a conexão e recarregue a página, num navegador atual.",
          "A part of the site did not load. Check the connection and reload the page, in a current browser.",
        ),
      );
    });
    if (named)
      open(named)
        .then(setFailure)
        .finally(() => setStarted(true));
    else history.replaceState(null, "", location.pathname);
    // The service worker fetches the rest of the site, so it waits for what the table needs.
    engine
      .warmUp()
      .then(keepOffline)
      .then(() => setOfflineReady(true), console.error);
  }, []);

  useEffect(() => {
    const follow = () => tokenOfPage() !== (token ?? "") && location.reload();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [token]);

  if (token) return <Table token={token} />;
  if (!hasStarted) return <FullPageMessage title={say("Abrindo a aventura…", "Opening the adventure…")} />;
  return (
    <PreferencesContext.Provider value={preferences}>
      <FirstPage
        failure={failure}
        isOfflineReady={isOfflineReady}
        onOpen={(name) => open({ name, role: "gm" })}
        onOpenVerified={openVerified}
      />
    </PreferencesContext.Provider>
  );
}
