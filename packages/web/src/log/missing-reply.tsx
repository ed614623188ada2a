import type { Reply } from "../table-session/api-client.ts";
import { say } from "../ui/words.tsx";

/** Stands in for a reply that has not come, or says why it was refused. */
export function MissingReply({ reply }: { reply: Reply<unknown> | undefined }) {
  const noAnswer = say("O servidor não responde. Tentando de novo.", "The server does not answer. Trying again.");
  return (
    <p class="empty-state" role="status">
      {reply?.ok === false ? (reply.problem?.detail ?? noAnswer) : say("Abrindo a súmula…", "Opening the log…")}
    </p>
  );
}
