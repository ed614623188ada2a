import type { PackAccepted, PackRequest } from "@sumula/api";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { refusalText } from "../ui/refusal-text.ts";
import { say } from "../ui/words.tsx";

function installedText({ commits, changed }: PackAccepted): string {
  const name = commits.flatMap(({ events }) => events).find((event) => event.type === "PackInstalled")?.name;
  const sheets =
    changed.length > 0
      ? say(`Fichas que mudaram: ${changed.join(", ")}.`, `Sheets that changed: ${changed.join(", ")}.`)
      : say("Nenhuma ficha mudou.", "No sheet changed.");
  return `${say(`Pacote ${name} instalado.`, `Pack ${name} installed.`)} ${sheets}`;
}

/** `install` gives a text for the caller to keep on the screen, since the GM reads a mistake while mending it. */
export function useInstall() {
  const { client } = useTableSession();
  const [isSending, setSending] = useState(false);
  async function install(request: PackRequest): Promise<{ done?: string; refusal?: string }> {
    setSending(true);
    const reply = await client.sendWithRetry<PackAccepted>("/packs", request);
    setSending(false);
    if (reply.ok) return { done: installedText(reply.body) };
    return {
      refusal: reply.problem
        ? refusalText(reply.problem)
        : say("O servidor não respondeu.", "The server did not answer."),
    };
  }
  return { install, isSending };
}
