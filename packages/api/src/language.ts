import type { Lang } from "@sumula/domain";
import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";

/** The language that a request asks for with `?lang=`, or else with Accept-Language. */
export function langOf({ req }: Context, otherwise: Lang): Lang {
  const accepted = parseAccept(req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  const asked = [req.query("lang"), ...accepted.map(({ type }) => type)].map((tag) => tag?.toLowerCase().split("-")[0]);
  return asked.find((tag) => tag === "pt" || tag === "en") ?? otherwise;
}
