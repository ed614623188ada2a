import type { Lang, Viewer } from "@sumula/domain";
import * as z from "zod";
import type { Address } from "./access/address.ts";
import type { Outflow } from "./outflow.ts";
import { deny } from "./problems.ts";
import type { Visit } from "./venue.ts";

/** What every request brings. */
export interface Request {
  lang: Lang;
  address: Address;
  header(name: string): string | undefined;
  /** For a route that writes its own answer, and returns nothing. */
  outflow: Outflow;
}

/** A request that came with a link. */
export interface Call extends Request, Visit {
  as: Viewer;
}

interface About {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** As OpenAPI writes it: `/api/links/{id}`. */
  path: string;
  /** Its operation id. */
  name: string;
  summary: string;
  /** "commanders" are the GM and the players; "anybody" is any link; "host" is the host's key. */
  access: "anybody" | "commanders" | "gm" | "host";
  /** Takes `?token=`, for what a browser fetches with no way to set a header. */
  tokenInQuery?: true;
  /** How many requests it counts as, for one that reads the whole log. */
  cost?: number;
  status?: 201 | 204;
  /** The schema of its JSON, or the media types that it writes. */
  answer: z.ZodType | string[];
}

/** One route: what the router and the OpenAPI document are both made from. */
export interface Route<C> extends About {
  /** Those of the path and those of the query. */
  parameters?: z.ZodObject;
  body?: z.ZodType;
  run(call: C, parameters: unknown, body: unknown): Promise<object | undefined>;
}

export function parsed<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return deny({ code: "bad-request", path: issue?.path.join(".") || "body", reason: issue?.message ?? "" });
}

type Handle<C, P extends z.ZodObject, B extends z.ZodType> = (
  call: C,
  parameters: z.output<P>,
  body: z.output<B>,
) => Promise<object | undefined>;

/** Defines routes whose handlers get a `C`, and their input already checked. */
export const routeFor =
  <C>() =>
  <P extends z.ZodObject, B extends z.ZodType>(
    about: About & { parameters?: P; body?: B },
    handle: Handle<C, P, B>,
  ): Route<C> => ({
    ...about,
    // A handler that names no schema asks for no input, so what it is given in its place is never read.
    run: (call, parameters, body) =>
      handle(
        call,
        (about.parameters && parsed(about.parameters, parameters)) as z.output<P>,
        (about.body && parsed(about.body, body)) as z.output<B>,
      ),
  });

export const route = routeFor<Call>();

/** A whole number in a path or a query. */
export const Whole = z
  .string()
  .regex(/^\d{1,15}$/, "expected a whole number")
  .transform(Number);

export const at = Whole.optional().describe("As things stood just after this commit.");
export const session = z.string().max(200).optional().describe("A game session's number, or the start of its title.");
