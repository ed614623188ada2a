import { useMemo } from "preact/hooks";
import { Die } from "./dice/die.tsx";
import { Masthead } from "./page/masthead.tsx";
import { PreferencesContext, useKeptPreferences, useWords } from "./page/preferences.ts";
import { Client } from "./seat/client.ts";
import { useLive } from "./seat/live.ts";
import { Table } from "./table.tsx";

const Gate = ({ title, text }: { title: string; text?: string }) => (
  <>
    <Masthead />
    <main class="gate" aria-live="polite">
      <Die mute />
      <h2>{title}</h2>
      <p>{text}</p>
    </main>
  </>
);

function NoEntry() {
  const { say } = useWords();
  return (
    <Gate
      title={say("Este link não abre a mesa", "This link does not open the table")}
      text={say(
        "Ele está incompleto ou foi revogado. Peça um novo ao mestre; o do mestre é o que sumula serve mostra.",
        "It is incomplete or was revoked. Ask the GM for a new one; the GM's own is the one that sumula serve prints.",
      )}
    />
  );
}

function Entrance({ token }: { token: string }) {
  const { lang, say } = useWords();
  const client = useMemo(() => new Client(token), [token]);
  client.lang = lang;
  const live = useLive(client);
  const { connection, seated, snapshot } = live;
  if (connection === "refused") return <NoEntry />;
  if (seated && snapshot) return <Table {...live} client={client} seated={seated} snapshot={snapshot} />;
  const unheard = say("O servidor não responde. Tentando de novo.", "The server does not answer. Trying again.");
  return (
    <Gate title={say("Entrando na mesa…", "Joining the table…")} text={connection === "lost" ? unheard : undefined} />
  );
}

export function App({ token }: { token: string }) {
  return (
    <PreferencesContext.Provider value={useKeptPreferences()}>
      {/^[\w.~-]+$/.test(token) ? <Entrance token={token} /> : <NoEntry />}
    </PreferencesContext.Provider>
  );
}
