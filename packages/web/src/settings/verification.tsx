import type { AuditBody } from "@sumula/api";
import { useState } from "preact/hooks";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/fields.tsx";
import { saveFile } from "../ui/save-file.ts";
import { Paragraph, say } from "../ui/words.tsx";
import { OwnRolls } from "./own-rolls.tsx";
import { SeedReveals } from "./seed-reveals.tsx";

/** Offers what a player needs to verify the log: the receipt, the exports and the revealed seeds. */
export function Verification() {
  const { client, me, state, isGm, showRefusal } = useTableSession();
  const [withSecrets, setWithSecrets] = useState(false);
  const revealed = bodyOf(useQuery<AuditBody>("/audit?last=10"))?.seeds.findLast(
    (seed) => seed.type === "SeedRevealed",
  );
  const formats = {
    html: say("Relatório", "Report"),
    md: "Markdown",
    csv: say("Planilha", "Spreadsheet"),
    jsonl: say("Registro", "Log"),
  };

  async function download(format: string) {
    const response = await client
      .fetch(`/exports/${format}${isGm ? `?as=${withSecrets ? "gm" : "players"}` : ""}`)
      .catch(() => undefined);
    if (!response?.ok) return showRefusal({ ok: false, problem: await response?.json() });
    // A report tells its reader to verify a file of this name.
    saveFile(
      `${say("aventura", "adventure")}${withSecrets ? say("-mestre", "-gm") : ""}.${format}`,
      await response.blob(),
    );
  }

  return (
    <>
      <label class="field">
        <span>{say("Recibo", "Receipt")}</span>
        <input type="text" readOnly value={state.receipt} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Paragraph
        look="hint"
        pt="Quem guarda um recibo percebe se a súmula for cortada ou reescrita. A página de cada jogador guarda e confere o seu sozinha."
        en="Whoever keeps a receipt can tell if the log is cut or rewritten. Each player's page keeps and checks its own."
      />
      {me.role === "player" && <OwnRolls />}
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
          value={withSecrets}
          onChange={setWithSecrets}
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
