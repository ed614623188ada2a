import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import type * as z from "zod";
import { Refused, refuse } from "./refusals/problem-response.ts";

export const tokenOf = ({ req }: Context, mayBeInQuery = false): string | undefined =>
  /^Bearer +(\S+)$/i.exec(req.header("Authorization") ?? "")?.[1] ?? (mayBeInQuery ? req.query("token") : undefined);

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/** A body that breaks off is refused like any other that is not JSON. */
export async function bodyOf(context: Context, maxSize = 1_000_000): Promise<ArrayBuffer> {
  const limitBody = bodyLimit({ maxSize, onError: () => refuse({ code: "body-too-large", max: maxSize }) });
  try {
    await limitBody(context, async () => {});
    return await context.req.arrayBuffer();
  } catch (error) {
    if (error instanceof Refused) throw error;
    return refuse({ code: "not-json" });
  }
}

export function jsonIn(body: ArrayBuffer | undefined): unknown {
  try {
    return JSON.parse(strictUtf8.decode(body));
  } catch {
    return refuse({ code: "not-json" });
  }
}

export function parsed<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse({ code: "bad-request", path: issue?.path.join(".") || "body", reason: issue?.message ?? "" });
}
