import type { Bilingual, Id } from "@sumula/domain";

/** A reason for which the API itself refuses a request, as opposed to the rules or the notation. */
export type RequestRefusal =
  | { code: "unauthorized" | "gm-only" | "read-only-link" | "bad-host" | "bad-origin" }
  | { code: "no-such-route" | "no-such-link" | "own-link" | "not-json" | "internal" }
  | { code: "bad-request"; path: string; reason: string }
  | { code: "no-such-adventure" | "adventure-exists" | "no-such-pack"; name: string }
  | { code: "not-a-players-character"; character: Id }
  | { code: "body-too-large" | "too-many-links" | "too-many-streams" | "server-full"; max: number }
  | { code: "too-fast" | "too-much-stored"; retryAfter: number }
  | { code: "store-failed"; trouble: string };

export function messageOf(refusal: RequestRefusal): Bilingual & { status: number } {
  const message = (status: number, pt: string, en: string) => ({ status, pt, en });
  switch (refusal.code) {
    case "unauthorized":
      return message(
        401,
        "Este link não existe ou foi revogado. Peça um novo ao mestre.",
        "This link does not exist or was revoked. Ask the GM for a new one.",
      );
    case "gm-only":
      return message(403, "Isto é só para o mestre.", "This is for the GM alone.");
    case "read-only-link":
      return message(403, "Um link de espectador só assiste.", "A spectator's link can only watch.");
    case "bad-host":
      return message(
        403,
        "Este servidor não atende por esse nome. Se o nome é seu, passe-o em --url.",
        "This server does not answer to that name. If the name is yours, give it with --url.",
      );
    case "bad-origin":
      return message(
        403,
        "Páginas de outro site não podem usar esta mesa. Para liberar um site, passe-o em --origin.",
        "Another site's pages may not use this table. To allow a site, give it with --origin.",
      );
    case "no-such-route":
      return message(404, "Não há nada neste endereço.", "There is nothing at this address.");
    case "no-such-link":
      return message(404, "Esse link não existe.", "There is no such link.");
    case "own-link":
      return message(
        409,
        "Este é o link que você está usando. Crie outro de mestre e revogue este por ele.",
        "This is the link that you are using. Make another GM's link, and revoke this one from there.",
      );
    case "not-json":
      return message(400, "O corpo do pedido precisa ser JSON em UTF-8.", "The request's body must be JSON in UTF-8.");
    case "bad-request":
      return message(
        400,
        `Pedido inválido em "${refusal.path}": ${refusal.reason}`,
        `Invalid request at "${refusal.path}": ${refusal.reason}`,
      );
    case "no-such-adventure":
      return message(404, `Não há aventura "${refusal.name}".`, `There is no adventure "${refusal.name}".`);
    case "no-such-pack":
      return message(404, `Não há pacote "${refusal.name}".`, `There is no pack "${refusal.name}".`);
    case "adventure-exists":
      return message(409, `A aventura "${refusal.name}" já existe.`, `The adventure "${refusal.name}" already exists.`);
    case "not-a-players-character":
      return message(
        422,
        "Um link de jogador só comanda personagens de jogador que estão na mesa.",
        "A player's link can only command players' characters that are at the table.",
      );
    case "body-too-large":
      return message(413, `O pedido passa de ${refusal.max} bytes.`, `The request is over ${refusal.max} bytes.`);
    case "too-many-links":
      return message(
        409,
        `Uma aventura tem até ${refusal.max} links. Revogue algum.`,
        `An adventure has at most ${refusal.max} links. Revoke one.`,
      );
    case "too-many-streams":
      return message(
        429,
        `Um link acompanha a mesa em até ${refusal.max} telas ao mesmo tempo.`,
        `A link can follow the table on at most ${refusal.max} screens at once.`,
      );
    case "too-fast":
      return message(
        429,
        `Pedidos demais. Tente de novo em ${refusal.retryAfter} s.`,
        `Too many requests. Try again in ${refusal.retryAfter} s.`,
      );
    case "too-much-stored":
      return message(
        429,
        `Este link já gravou muito na súmula: um jogador grava até 5 MB, e mais 1 MB por hora. Tente de novo em ${refusal.retryAfter} s.`,
        `This link has added too much to the log: a player may add 5 MB, and 1 MB more each hour. Try again in ${refusal.retryAfter} s.`,
      );
    case "server-full":
      return message(
        503,
        `Este servidor já tem ${refusal.max} aventuras em uso. Tente de novo daqui a pouco.`,
        `This server already has ${refusal.max} adventures in use. Try again shortly.`,
      );
    case "store-failed":
      return message(
        503,
        "O servidor não conseguiu ler ou gravar a aventura. Tente de novo; a causa aparece no terminal dele.",
        "The server could not read or write the adventure. Try again; its terminal shows the cause.",
      );
    case "internal":
      return message(
        500,
        "Erro inesperado no servidor. A causa aparece no terminal dele.",
        "Unexpected error in the server. Its terminal shows the cause.",
      );
  }
}
