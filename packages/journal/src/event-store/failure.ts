import type { Bilingual, Lang } from "@sumula/domain";

/** Why an adventure could not be opened, read or written. */
export type Trouble =
  | { code: "not-found" | "not-an-adventure" | "already-exists" | "read-only" | "disk-full" | "busy"; where: string }
  | { code: "damaged" | "unreachable"; where: string; detail: string }
  | { code: "unreadable" | "write-failed" | "file-moved" | "not-an-export" | "players-export"; where: string }
  | { code: "log-replaced" | "timed-out"; where: string }
  | { code: "untrusted-certificate"; where: string; detail: string }
  | { code: "not-utf8"; where: string; encoding: string }
  | { code: "export-not-writable" | "export-resaved" | "players-only"; where: string }
  | { code: "bad-url" }
  | { code: "bad-adventure-name"; max: number }
  | { code: "newer-format"; format: number }
  | { code: "newer-rules"; version: number }
  | { code: "no-such-commit"; commit: number; last: number }
  | { code: "no-such-session"; session: string }
  | { code: "conflict"; expected: number; actual: number };

// These sentences are not in the wording package, because a Failure needs its message when it is made.
function wording(trouble: Trouble): Bilingual {
  switch (trouble.code) {
    case "not-found":
      return { pt: `Não existe: ${trouble.where}`, en: `Not found: ${trouble.where}` };
    case "not-an-adventure":
      return {
        pt: `${trouble.where} não é uma aventura da Súmula. Nada foi alterado.`,
        en: `${trouble.where} is not a Súmula adventure. Nothing was changed.`,
      };
    case "already-exists":
      return {
        pt: `${trouble.where} já existe. Nada foi alterado.`,
        en: `${trouble.where} already exists. Nothing was changed.`,
      };
    case "read-only":
      return {
        pt: `Sem permissão: ${trouble.where} ou sua pasta é somente leitura. Nada foi gravado.`,
        en: `No permission: ${trouble.where} or its folder is read-only. Nothing was stored.`,
      };
    case "file-moved":
      return {
        pt: `${trouble.where} foi movido ou apagado enquanto estava aberto. Nada foi gravado. Ponha-o de volta, ou salve a aventura pela página antes de fechar: Registro .jsonl, com os segredos do mestre.`,
        en: `${trouble.where} was moved or deleted while it was open. Nothing was stored. Put it back, or save the adventure from the page before closing: Log .jsonl, with the GM's secrets.`,
      };
    case "disk-full":
      return {
        pt: `O disco de ${trouble.where} está cheio. Nada foi gravado; libere espaço e repita.`,
        en: `The disk that holds ${trouble.where} is full. Nothing was stored; free some space and try again.`,
      };
    case "write-failed":
      return {
        pt: `Não consegui gravar em ${trouble.where}: o disco está cheio, limita o tamanho do arquivo ou está falhando. Nada foi gravado.`,
        en: `Could not write to ${trouble.where}: the disk is full, limits the file's size or is failing. Nothing was stored.`,
      };
    case "unreadable":
      return { pt: `Sem permissão para ler ${trouble.where}.`, en: `No permission to read ${trouble.where}.` };
    case "not-an-export":
      return {
        pt: `${trouble.where} não é uma exportação jsonl. Para copiar uma aventura, use sumula move.`,
        en: `${trouble.where} is not a jsonl export. To copy an adventure, use sumula move.`,
      };
    case "players-export":
      return {
        pt: `${trouble.where} é a cópia dos jogadores, sem os comandos nem as fichas do mestre. Só a de --as gm pode ser importada.`,
        en: `${trouble.where} is the players' copy, without the commands or the GM's sheets. Only one made with --as gm can be imported.`,
      };
    case "export-not-writable":
      return {
        pt: `${trouble.where} é uma exportação, que só pode ser lida. Para jogar, crie uma aventura a partir da exportação do mestre, com sumula import. Nada foi alterado.`,
        en: `${trouble.where} is an export, which can only be read. To play, make an adventure from the GM's export with sumula import. Nothing was changed.`,
      };
    case "export-resaved":
      return {
        pt: `${trouble.where} é uma exportação que foi salva de novo com outra codificação ou outros fins de linha. Use o arquivo original, ou exporte de novo com --out.`,
        en: `${trouble.where} is an export that was saved again with another encoding or other line endings. Use the original file, or export again with --out.`,
      };
    case "players-only":
      return {
        pt: `${trouble.where} é a cópia dos jogadores, e não tem o que só o mestre vê. Leia-a com --as players.`,
        en: `${trouble.where} is the players' copy, and lacks what only the GM sees. Read it with --as players.`,
      };
    case "busy":
      return {
        pt: `Outro programa está segurando ${trouble.where}. Nada foi gravado; tente de novo.`,
        en: `Another program is holding ${trouble.where}. Nothing was stored; try again.`,
      };
    case "damaged":
      return {
        pt: `${trouble.where} está danificado ou cortado (${trouble.detail}). Nada foi alterado.`,
        en: `${trouble.where} is damaged or truncated (${trouble.detail}). Nothing was changed.`,
      };
    case "unreachable":
      return {
        pt: `Não consegui usar ${trouble.where}: ${trouble.detail}`,
        en: `Could not use ${trouble.where}: ${trouble.detail}`,
      };
    case "log-replaced":
      return {
        pt: `${trouble.where} foi trocado por outra cópia enquanto estava em uso. Nada foi gravado; veja como a mesa está agora.`,
        en: `${trouble.where} was replaced by another copy while it was in use. Nothing was stored; look at how the table now stands.`,
      };
    case "timed-out":
      return {
        pt: `${trouble.where} não respondeu a tempo. Se havia um comando, veja se ele foi gravado antes de repeti-lo.`,
        en: `${trouble.where} did not answer in time. If a command was sent, see whether it was stored before repeating it.`,
      };
    case "untrusted-certificate":
      return {
        pt: `O certificado de ${trouble.where} não vem de uma autoridade conhecida (${trouble.detail}). Se o provedor tem uma CA própria, ponha na URL sslmode=verify-full&sslrootcert=ARQUIVO.pem.`,
        en: `The certificate of ${trouble.where} is not from a known authority (${trouble.detail}). If the host has a private CA, add sslmode=verify-full&sslrootcert=FILE.pem to the URL.`,
      };
    case "not-utf8":
      return {
        pt: `${trouble.where} usa a codificação ${trouble.encoding}, e a Súmula precisa de UTF8. Crie um banco com createdb -E UTF8 -T template0, e leve para ele com pg_dump o que houver neste. Nada foi alterado.`,
        en: `${trouble.where} has the encoding ${trouble.encoding}, and Súmula needs UTF8. Make a database with createdb -E UTF8 -T template0, and bring over what this one holds with pg_dump. Nothing was changed.`,
      };
    case "bad-url":
      return {
        pt: "Não entendi a URL. Use postgres://usuário:senha@host:porta/banco?adventure=NOME, com @, /, ? e # da senha ou do nome escritos como %40, %2F, %3F e %23.",
        en: "The URL cannot be read. Use postgres://user:password@host:port/database?adventure=NAME, with any @, /, ? and # in the password or the name written as %40, %2F, %3F and %23.",
      };
    case "bad-adventure-name":
      return {
        pt: `O nome de uma aventura tem de 1 a ${trouble.max} caracteres, nenhum deles de controle.`,
        en: `An adventure's name has 1 to ${trouble.max} characters, none of them a control code.`,
      };
    case "newer-format":
      return {
        pt: `Esta aventura está no formato ${trouble.format}, mais novo que este programa. Atualize a Súmula. Nada foi alterado.`,
        en: `This adventure is in format ${trouble.format}, which is newer than this program. Update Súmula. Nothing was changed.`,
      };
    case "newer-rules":
      return {
        pt: `Esta aventura usa a versão ${trouble.version} das regras, mais nova que este programa. Atualize a Súmula. Nada foi alterado.`,
        en: `This adventure uses version ${trouble.version} of the rules, which is newer than this program. Update Súmula. Nothing was changed.`,
      };
    case "no-such-commit":
      return {
        pt: `Não há registro ${trouble.commit}: o último é o ${trouble.last}.`,
        en: `There is no commit ${trouble.commit}: the last is ${trouble.last}.`,
      };
    case "no-such-session":
      return { pt: `Não há sessão "${trouble.session}".`, en: `There is no session "${trouble.session}".` };
    case "conflict":
      return {
        pt: `A mesa andou: o último registro é o ${trouble.actual}, e não o ${trouble.expected}. Nada foi gravado.`,
        en: `The table has moved on: the last commit is ${trouble.actual}, not ${trouble.expected}. Nothing was stored.`,
      };
  }
}

export const explainTrouble = (trouble: Trouble, lang: Lang): string => wording(trouble)[lang];

/** Thrown when the store fails. A command that the rules refuse is a returned value, never one of these. */
export class Failure extends Error {
  override readonly name = "Failure";
  readonly trouble: Trouble;
  constructor(trouble: Trouble, options?: ErrorOptions) {
    super(explainTrouble(trouble, "en"), options);
    this.trouble = trouble;
  }
}
