import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Die } from "./dice/die.tsx";
import { TablePage } from "./table-page.tsx";
import { addressQuery, rememberToken, showAddress } from "./table-session/address.ts";
import { ApiClient } from "./table-session/api-client.ts";
import { HostContext } from "./table-session/host.ts";
import { useLiveTable } from "./table-session/live-table.ts";
import { PageHeader } from "./ui/page-header.tsx";
import { PreferencesContext, useStoredPreferences } from "./ui/preferences.ts";
import { say } from "./ui/words.tsx";

export const FullPageMessage = ({ title, text }: { title: string; text?: string }) => (
  <>
    <PageHeader />
    <main class="full-page-message" aria-live="polite">
      <Die decorative />
      <h2>{title}</h2>
      <p>{text}</p>
    </main>
  </>
);

const InvalidLink = () => (
  <FullPageMessage
    title={say("Este link não abre a mesa", "This link does not open the table")}
    text={
      addressQuery().has("adventure")
        ? say(
            "Ele aponta um momento da súmula, mas não dá acesso a ela. Abra neste navegador o link que o mestre lhe deu, e depois este endereço de novo.",
            "It names a moment of the log, but gives no access to it. Open the link that the GM gave you in this browser, and then this address again.",
          )
        : say(
            "Ele está incompleto ou foi revogado. Peça um novo ao mestre; o do mestre é o que sumula serve mostra.",
            "It is incomplete or was revoked. Ask the GM for a new one; the GM's own is the one that sumula serve prints.",
          )
    }
  />
);

function ConnectedTable({ token, onReset }: { token: string; onReset(): void }) {
  const host = useContext(HostContext);
  const client = useMemo(() => new ApiClient(token, host), [token]);
  const live = useLiveTable(client, onReset);
  const { connection, viewer, snapshot } = live;
  useEffect(() => viewer && rememberToken(viewer.adventure, token), [viewer?.adventure]);
  if (connection === "refused") return <InvalidLink />;
  if (viewer && snapshot) return <TablePage {...live} client={client} viewer={viewer} snapshot={snapshot} />;
  const noAnswer = say("O servidor não responde. Tentando de novo.", "The server does not answer. Trying again.");
  return (
    <FullPageMessage
      title={say("Entrando na mesa…", "Joining the table…")}
      text={connection === "lost" ? noAnswer : undefined}
    />
  );
}

export function App({ token }: { token: string }) {
  // A new key discards everything that the page had read from a log that was replaced.
  const [resets, setResets] = useState(0);
  const reset = () => {
    showAddress(token);
    setResets(resets + 1);
  };
  return (
    <PreferencesContext.Provider value={useStoredPreferences()}>
      {/^[\w.~-]+$/.test(token) ? <ConnectedTable key={resets} token={token} onReset={reset} /> : <InvalidLink />}
    </PreferencesContext.Provider>
  );
}
