import { STATUS_CODES } from "node:http";
import type { Bilingual, Lang } from "@sumula/domain";
import { explain, Failure, type Problem, type Result } from "@sumula/library";
import type { Denial, ProblemBody } from "./contract.ts";

/** Ends a request that the server itself turns down. */
class Denied extends Error {
  readonly denial: Denial;
  constructor(denial: Denial) {
    super(wording(denial)[1].en);
    this.denial = denial;
  }
}

export function deny(denial: Denial): never {
  throw new Denied(denial);
}

type Fault = Omit<Extract<Result, { ok: false }>, "ok">;

/** Ends a request that the rules, the notation or the log refused. */
export class Rejected extends Error {
  readonly fault: Fault;
  constructor(fault: Fault) {
    super(fault.problem.code);
    this.fault = fault;
  }
}

function wording(denial: Denial): [status: number, Bilingual] {
  const said = (status: number, pt: string, en: string): [number, Bilingual] => [status, { pt, en }];
  switch (denial.code) {
    case "unauthorized":
      return said(
        401,
        "Este link não existe ou foi revogado. Peça um novo ao mestre.",
        "This link does not exist or was revoked. Ask the GM for a new one.",
      );
    case "gm-only":
      return said(403, "Isto é só para o mestre.", "This is for the GM alone.");
    case "read-only-link":
      return said(403, "Um link de espectador só assiste.", "A spectator's link can only watch.");
    case "bad-host":
      return said(
        403,
        "Este servidor não atende por esse nome. Se o nome é seu, passe-o em --url.",
        "This server does not answer to that name. If the name is yours, give it with --url.",
      );
    case "bad-origin":
      return said(
        403,
        "Páginas de outro site não podem usar esta mesa. Para liberar um site, passe-o em --origin.",
        "Another site's pages may not use this table. To allow a site, give it with --origin.",
      );
    case "no-such-route":
      return said(404, "Não há nada neste endereço.", "There is nothing at this address.");
    case "no-such-link":
      return said(404, "Esse link não existe.", "There is no such link.");
    case "own-link":
      return said(
        409,
        "Este é o link que você está usando. Crie outro de mestre e revogue este por ele.",
        "This is the link that you are using. Make another GM's link, and revoke this one from there.",
      );
    case "not-json":
      return said(400, "O corpo do pedido precisa ser JSON em UTF-8.", "The request's body must be JSON in UTF-8.");
    case "bad-request":
      return said(
        400,
        `Pedido inválido em "${denial.path}": ${denial.reason}`,
        `Invalid request at "${denial.path}": ${denial.reason}`,
      );
    case "no-such-adventure":
      return said(404, `Não há aventura "${denial.name}".`, `There is no adventure "${denial.name}".`);
    case "adventure-exists":
      return said(409, `A aventura "${denial.name}" já existe.`, `The adventure "${denial.name}" already exists.`);
    case "not-a-players-character":
      return said(
        422,
        "Um link de jogador só comanda personagens de jogador que estão na mesa.",
        "A player's link can only command players' characters that are at the table.",
      );
    case "body-too-large":
      return said(413, `O pedido passa de ${denial.max} bytes.`, `The request is over ${denial.max} bytes.`);
    case "too-many-links":
      return said(
        409,
        `Uma aventura tem até ${denial.max} links. Revogue algum.`,
        `An adventure has at most ${denial.max} links. Revoke one.`,
      );
    case "too-many-streams":
      return said(
        429,
        `Um link acompanha a mesa em até ${denial.max} telas ao mesmo tempo.`,
        `A link can follow the table on at most ${denial.max} screens at once.`,
      );
    case "too-fast":
      return said(
        429,
        `Pedidos demais. Tente de novo em ${denial.retryAfter} s.`,
        `Too many requests. Try again in ${denial.retryAfter} s.`,
      );
    case "server-full":
      return said(
        503,
        `Este servidor já tem ${denial.max} aventuras em uso. Tente de novo daqui a pouco.`,
        `This server already has ${denial.max} adventures in use. Try again shortly.`,
      );
    case "store-failed":
      return said(
        503,
        "O servidor não conseguiu ler ou gravar a aventura. Tente de novo; a causa aparece no terminal dele.",
        "The server could not read or write the adventure. Try again; its terminal shows the cause.",
      );
    case "internal":
      return said(
        500,
        "Erro inesperado no servidor. A causa aparece no terminal dele.",
        "Unexpected error in the server. Its terminal shows the cause.",
      );
  }
}

const statusOfProblem: Partial<Record<Problem["code"], number>> = {
  conflict: 409,
  "invalid-command": 400,
  "not-allowed": 403,
  "not-your-character": 403,
  "one-line": 403,
  "table-dice-not-allowed": 403,
};

const heading = (status: number, detail: string) => ({
  type: "about:blank",
  title: STATUS_CODES[status] ?? "",
  status,
  detail,
});

function ofDenial(denial: Denial, lang: Lang): ProblemBody {
  const [status, detail] = wording(denial);
  return { ...denial, ...heading(status, detail[lang]) };
}

/** What a caller is told of an error. A store's own words name paths and hosts, so they go to `report` alone. */
export function problemOf(error: unknown, lang: Lang, report: (error: unknown) => void): ProblemBody {
  if (error instanceof Denied) return ofDenial(error.denial, lang);
  if (error instanceof Rejected) {
    const { problem, line, spent } = error.fault;
    const status = statusOfProblem[problem.code] ?? 422;
    return { ...problem, ...(line && { line }), ...(spent && { spent }), ...heading(status, explain(problem, lang)) };
  }
  const trouble = error instanceof Failure ? error.trouble : undefined;
  if (error instanceof Failure) {
    const detail = explain(error, lang);
    if (trouble?.code === "conflict") return { ...trouble, ...heading(409, detail) };
    if (trouble?.code === "no-such-commit" || trouble?.code === "no-such-session")
      return { ...trouble, ...heading(404, detail) };
  }
  report(error);
  return ofDenial(trouble ? { code: "store-failed", trouble: trouble.code } : { code: "internal" }, lang);
}
