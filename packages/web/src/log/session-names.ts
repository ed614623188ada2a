import { say } from "../ui/words.tsx";

export function nameOfSession(number: number, title = ""): string {
  if (number === 0) return say("Antes da primeira sessão", "Before the first session");
  return `${say("Sessão", "Session")} ${number}${title && `: ${title}`}`;
}
