import type { IncomingMessage } from "node:http";
import type { Lang } from "@sumula/domain";
import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";
import { deny } from "./problems.ts";

const mostBodyBytes = 1_000_000;

const isLang = (text: string | undefined): text is Lang => text === "pt" || text === "en";

export function langOf({ req }: Context, otherwise: Lang): Lang {
  const accepted = parseAccept(req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  const asked = [req.query("lang"), ...accepted.map(({ type }) => type)];
  return asked.map((tag) => tag?.toLowerCase().split("-")[0]).find(isLang) ?? otherwise;
}

export const tokenOf = ({ req }: Context, mayBeInQuery = false): string | undefined =>
  /^Bearer +(\S+)$/i.exec(req.header("Authorization") ?? "")?.[1] ?? (mayBeInQuery ? req.query("token") : undefined);

const decoder = new TextDecoder("utf-8", { fatal: true });

/** A request's JSON. It stops reading at the limit, whatever length was declared. */
export async function bodyOf(incoming: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = Number(incoming.headers["content-length"] ?? 0) > mostBodyBytes ? Number.POSITIVE_INFINITY : 0;
  try {
    if (size === 0) {
      for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
        size += chunk.length;
        if (size > mostBodyBytes) break;
        chunks.push(chunk);
      }
    }
    if (size <= mostBodyBytes) return JSON.parse(decoder.decode(Buffer.concat(chunks)));
  } catch {
    deny({ code: "not-json" });
  }
  return deny({ code: "body-too-large", max: mostBodyBytes });
}
