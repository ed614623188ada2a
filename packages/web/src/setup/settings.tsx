import type { Lang } from "@sumula/domain";
import { plainText, sessionLine } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Form, Strip, TextField, Toggle } from "../page/fields.tsx";
import { Panel } from "../page/panel.tsx";
import { themes, usePreferences, useWords } from "../page/preferences.ts";
import { useSeat } from "../seat/seat.ts";
import { Links } from "./links.tsx";
import { Proof } from "./proof.tsx";
import { OptionalRules } from "./rules.tsx";

function Evening() {
  const { lang, say } = useWords();
  const { state, send } = useSeat();
  const [title, setTitle] = useState("");
  return (
    <>
      {state.session && <p class="exhibit">{plainText(sessionLine(state.session, lang))}</p>}
      <Form
        look="row"
        onSubmit={async () => (await send({ type: "StartSession", title: title.trim() || undefined })) && setTitle("")}
      >
        <TextField label={say("Título da sessão", "Title of the session")} value={title} onChange={setTitle} />
        <Button>{say("Abrir sessão", "Start session")}</Button>
      </Form>
      <Toggle
        label={say("Dados físicos", "Physical dice")}
        hint={say("O programa nunca rola: pergunta quanto deu.", "The program never rolls: it asks what came up.")}
        value={state.physicalDice}
        onChange={(physical) => send({ type: "SetDice", physical })}
      />
      <Toggle
        label={say("Escudo do mestre", "GM's screen")}
        hint={say("Os seus personagens rolam em segredo.", "Your characters roll in secret.")}
        value={state.screen}
        onChange={(screen) => send({ type: "SetScreen", screen })}
      />
    </>
  );
}

function Device() {
  const { say } = useWords();
  const { me } = useSeat();
  const { lang, theme, autoRoll, ownDice, prefer } = usePreferences();
  const themeNames = {
    auto: say("Automático", "Automatic"),
    light: say("Claro", "Light"),
    dark: say("Escuro", "Dark"),
  };
  return (
    <>
      <div class="row">
        <Strip<Lang>
          label={say("Idioma", "Language")}
          value={lang}
          onChange={(lang) => prefer({ lang })}
          among={[
            ["pt", "Português"],
            ["en", "English"],
          ]}
        />
        <Strip
          label={say("Tema", "Theme")}
          value={theme}
          onChange={(theme) => prefer({ theme })}
          among={themes.map((it) => [it, themeNames[it]])}
        />
      </div>
      {me.role === "gm" && (
        <Toggle
          label={say("Rolar sozinho pelos meus personagens", "Roll for my characters by itself")}
          hint={say(
            "Com dados digitais, quando não há reação a escolher.",
            "With digital dice, when there is no reaction to choose.",
          )}
          value={autoRoll}
          onChange={(autoRoll) => prefer({ autoRoll })}
        />
      )}
      {(me.role === "gm" || me.tableDice) && (
        <Toggle
          label={say("Usar os meus dados de verdade", "Use my own real dice")}
          hint={say(
            "A cada rolagem, informe a face ou deixe o programa rolar.",
            "For each roll, give the face or let the program roll.",
          )}
          value={ownDice}
          onChange={(ownDice) => prefer({ ownDice })}
        />
      )}
    </>
  );
}

export function Settings() {
  const { say } = useWords();
  const { me } = useSeat();
  const isGm = me.role === "gm";
  return (
    <div class="columns">
      {isGm && (
        <Panel title={say("Jogadores", "Players")}>
          <Links />
        </Panel>
      )}
      {isGm && (
        <Panel title={say("Sessão", "Session")}>
          <Evening />
        </Panel>
      )}
      <Panel title={say("Neste aparelho", "On this device")}>
        <Device />
      </Panel>
      <Panel title={say("Regras opcionais", "Optional rules")}>
        <OptionalRules />
      </Panel>
      <Panel title={say("Provas", "Proof")}>
        <Proof />
      </Panel>
    </div>
  );
}
