import type { Lang } from "@sumula/domain";
import { Failure, type Problem, type Result } from "@sumula/journal";
import { explain } from "@sumula/library/explain";
import type { ErrorHandler } from "hono";
import { langOf } from "../language.ts";
import type { ProblemBody } from "../types.ts";
import { messageOf, type RequestRefusal } from "./messages.ts";

const titles: Record<number, string> = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  409: "Conflict",
  413: "Payload Too Large",
  422: "Unprocessable Entity",
  429: "Too Many Requests",
  500: "Internal Server Error",
  503: "Service Unavailable",
};

/** Whatever else the rules or the notation refuse is 422. */
const statusOfProblem: Partial<Record<Problem["code"], number>> = {
  conflict: 409,
  "invalid-command": 400,
  "not-allowed": 403,
  "not-your-character": 403,
  "one-line": 403,
  "table-dice-not-allowed": 403,
};

const standardFields = (status: number, detail: string) => ({
  type: "about:blank",
  title: titles[status] ?? "",
  status,
  detail,
});

/** Ends a request. The error handler words it in the caller's language. */
export class Refused extends Error {
  readonly bodyIn: (lang: Lang) => ProblemBody;

  constructor(bodyIn: (lang: Lang) => ProblemBody) {
    super(bodyIn("en").detail);
    this.bodyIn = bodyIn;
  }
}

function bodyOfRefusal(refusal: RequestRefusal, lang: Lang): ProblemBody {
  const message = messageOf(refusal);
  return { ...refusal, ...standardFields(message.status, message[lang]) };
}

export function refuse(refusal: RequestRefusal): never {
  throw new Refused((lang) => bodyOfRefusal(refusal, lang));
}

/** Ends a request that the rules, the notation or the log refused. */
export function refuseByRules({ problem, line, spent }: Omit<Extract<Result, { ok: false }>, "ok">): never {
  const facts = { ...problem, ...(line && { line }), ...(spent && { spent }) };
  const status = statusOfProblem[problem.code] ?? 422;
  throw new Refused((lang) => ({ ...facts, ...standardFields(status, explain(problem, lang)) }));
}

/** A store's own messages name paths and hosts, so they go to `onError` and never to the caller. */
function bodyOfError(error: unknown, lang: Lang, onError: (error: unknown) => void): ProblemBody {
  if (error instanceof Refused) return error.bodyIn(lang);
  let refusal: RequestRefusal = { code: "internal" };
  if (error instanceof Failure) {
    const { trouble } = error;
    if (trouble.code === "conflict" || trouble.code === "no-such-commit" || trouble.code === "no-such-session")
      return { ...trouble, ...standardFields(trouble.code === "conflict" ? 409 : 404, explain(error, lang)) };
    refusal = { code: "store-failed", trouble: trouble.code };
  }
  onError(error);
  return bodyOfRefusal(refusal, lang);
}

/** Answers any error as `application/problem+json`. */
export function errorHandler({ lang, onError }: { lang: Lang; onError(error: unknown): void }): ErrorHandler {
  return (error, context) => {
    const body = bodyOfError(error, langOf(context, lang), context.req.raw.signal.aborted ? () => {} : onError);
    const headers = {
      "Content-Type": "application/problem+json",
      ...("retryAfter" in body && { "Retry-After": String(body.retryAfter) }),
      ...(body.code === "unauthorized" && { "WWW-Authenticate": "Bearer" }),
    };
    return Response.json(body, { status: body.status, headers });
  };
}
