import type { Lang } from "@sumula/domain";
import { plainText, sessionLine } from "@sumula/wording";
import { useState } from "preact/hooks";
import { PackSettings } from "../packs/pack-settings.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, SegmentedControl, TextField, Toggle } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { themes, usePreferences } from "../ui/preferences.ts";
import { lang, say } from "../ui/words.tsx";
import { Links } from "./links.tsx";
import { OptionalRules } from "./optional-rules.tsx";
import { Verification } from "./verification.tsx";

function SessionSettings() {
  const { state, send } = useTableSession();
  const [title, setTitle] = useState("");
  return (
    <>
      {state.session && <p class="excerpt">{plainText(sessionLine(state.session, lang))}</p>}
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

function DeviceSettings() {
  const { me, isGm } = useTableSession();
  const { theme, autoRoll, ownDice, prefer } = usePreferences();
  const themeNames = {
    auto: say("Automático", "Automatic"),
    light: say("Claro", "Light"),
    dark: say("Escuro", "Dark"),
  };
  return (
    <>
      <div class="row">
        <SegmentedControl<Lang>
          label={say("Idioma", "Language")}
          value={lang}
          onChange={(lang) => prefer({ lang })}
          options={[
            ["pt", "Português"],
            ["en", "English"],
          ]}
        />
        <SegmentedControl
          label={say("Tema", "Theme")}
          value={theme}
          onChange={(theme) => prefer({ theme })}
          options={themes.map((it) => [it, themeNames[it]])}
        />
      </div>
      {isGm && (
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
      {(isGm || me.tableDice) && (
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

export function SettingsScreen() {
  const { isGm } = useTableSession();
  return (
    <div class="columns">
      {isGm && (
        <Panel title={say("Jogadores", "Players")}>
          <Links />
        </Panel>
      )}
      {isGm && (
        <Panel title={say("Sessão", "Session")}>
          <SessionSettings />
        </Panel>
      )}
      {isGm && (
        <Panel title={say("Pacotes", "Packs")}>
          <PackSettings />
        </Panel>
      )}
      <Panel title={say("Neste aparelho", "On this device")}>
        <DeviceSettings />
      </Panel>
      <Panel title={say("Regras opcionais", "Optional rules")}>
        <OptionalRules />
      </Panel>
      <Panel title={say("Provas", "Proof")}>
        <Verification />
      </Panel>
    </div>
  );
}
