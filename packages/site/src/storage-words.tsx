import { explainTrouble, type Trouble } from "@sumula/journal";
import { lang, say } from "@sumula/web";

export type Room = "ample" | "low" | "full" | "refused";

export function roomText(room: Room | undefined): string | undefined {
  switch (room) {
    case undefined:
    case "ample":
      return undefined;
    case "low":
      return say(
        "Resta pouco espaço para este site. Salve uma cópia das aventuras e libere espaço antes de jogar.",
        "This site has little room left. Save a copy of your adventures and free some space before you play.",
      );
    case "full":
      return say(
        "O armazenamento deste site está cheio, e nenhuma jogada pode ser gravada. Libere espaço no aparelho, ou salve e apague uma aventura antiga.",
        "This site's storage is full, so no play can be stored. Free some space on the device, or save and delete an old adventure.",
      );
    case "refused":
      return say(
        "Este navegador não deixa o site guardar aventuras, então não dá para jogar aqui. Use um navegador atual, fora do modo privado, com um endereço https e os dados de sites permitidos. Conferir uma exportação ainda funciona.",
        "This browser does not let the site store adventures, so you cannot play here. Use a current browser, outside private mode, with an https address and site data allowed. Checking an export still works.",
      );
  }
}

/** Words a failure of the browser's storage. */
export function failureText(code: Trouble["code"] | undefined): string {
  switch (code) {
    case "not-found":
      return say(
        "Esta aventura não está neste navegador. Se você tem uma cópia .sumula, abra-a na primeira página.",
        "This adventure is not in this browser. If you have a .sumula copy, open it on the first page.",
      );
    case "busy":
      return say(
        "Outra aba está segurando esta aventura. Nada foi gravado; feche-a e tente de novo.",
        "Another tab is holding this adventure. Nothing was stored; close it and try again.",
      );
    case "disk-full":
    case "write-failed":
    case "read-only":
      return say(
        "O navegador não deixou gravar: o armazenamento está cheio ou foi bloqueado. Nada foi gravado. Salve uma cópia, libere espaço e repita.",
        "The browser would not store that: its storage is full or was blocked. Nothing was stored. Save a copy, free some space and try again.",
      );
    default:
      return say(
        `Não consegui ler ou gravar a aventura (${code ?? "erro"}). Salve uma cópia, recarregue a página e confira a súmula.`,
        `The adventure could not be read or written (${code ?? "error"}). Save a copy, reload the page and check the log.`,
      );
  }
}

const ofStorage: Trouble["code"][] = ["not-found", "busy", "disk-full", "write-failed", "read-only"];

export const troubleText = (trouble: Trouble): string =>
  ofStorage.includes(trouble.code) ? failureText(trouble.code) : explainTrouble(trouble, lang);

export const Alert = ({ text }: { text: string | undefined }) =>
  text ? (
    <p class="warning" role="alert">
      {text}
    </p>
  ) : null;
