import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Toggle } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { useSeat } from "../seat/seat.ts";
import { SeedReveals } from "./seeds.tsx";

/** The receipt, the exports and the revealing of seeds: what lets a player check the log. */
export function Proof() {
  const { say } = useWords();
  const { client, state, me, audit, complain } = useSeat();
  const [whole, setWhole] = useState(false);
  const isGm = me.role === "gm";
  const revealed = audit.seeds.findLast((seed) => seed.type === "SeedRevealed");
  const formats = {
    html: say("Relatório", "Report"),
    md: "Markdown",
    csv: say("Planilha", "Spreadsheet"),
    jsonl: say("Registro", "Log"),
  };

  async function download(format: string) {
    const response = await client
      .open(`/exports/${format}${isGm ? `?as=${whole ? "gm" : "players"}` : ""}`)
      .catch(() => undefined);
    if (!response?.ok) return complain({ ok: false, problem: await response?.json() });
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), {
      href,
      download: `sumula${whole ? say("-mestre", "-gm") : ""}.${format}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return (
    <>
      <label class="field">
        <span>{say("Recibo", "Receipt")}</span>
        <input type="text" readOnly value={state.receipt} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="hint">
        {say(
          "Quem guarda um recibo percebe se a súmula for cortada ou reescrita. A página de cada jogador guarda e confere o seu sozinha.",
          "Whoever keeps a receipt can tell if the log is cut or rewritten. Each player's page keeps and checks its own.",
        )}
      </p>
      <div class="row">
        {Object.entries(formats).map(([format, name]) => (
          <Button key={format} look="button small" icon="sheet" onPress={() => download(format)}>
            {name} .{format}
          </Button>
        ))}
      </div>
      {isGm && (
        <Toggle
          label={say("Exportar com os segredos do mestre", "Export with the GM's secrets")}
          value={whole}
          onChange={setWhole}
        />
      )}
      {isGm && <SeedReveals />}
      {revealed && (
        <p class="hint" role="status">
          {revealed.stream === "secret"
            ? say("Última semente revelada, dos dados secretos:", "Latest seed revealed, of the secret dice:")
            : say("Última semente revelada, dos dados abertos:", "Latest seed revealed, of the open dice:")}{" "}
          <code>{revealed.seed}</code>
        </p>
      )}
    </>
  );
}
