import { type Id, type Purpose, purposes } from "@sumula/domain";

export const views = ["summary", "plays", "search", "dice"] as const;

export interface Filters {
  character: string;
  kind: Purpose | "pv-lost" | undefined;
  text: string;
  /** The session to search, or none for all of them. */
  session: number | undefined;
}

/** What the log screen shows. A moment is named by its action, whose number neither new plays nor rulings change. */
export interface Place {
  session: number;
  view: (typeof views)[number];
  action?: number;
  /** The search whose results are shown. */
  filters?: Filters;
}

export function placeIn(query: URLSearchParams): Place | undefined {
  const numberOf = (name: string) => (/^\d{1,9}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined);
  const [session, action] = [numberOf("session"), numberOf("action")];
  const view = views.find((one) => one === query.get("view")) ?? (action === undefined ? "summary" : "plays");
  const filters: Filters = {
    character: query.get("character") ?? "",
    kind: [...purposes, "pv-lost" as const].find((one) => one === query.get("kind")),
    text: query.get("text") ?? "",
    session: numberOf("in"),
  };
  return session === undefined ? undefined : { session, view, action, ...(query.has("in") && { filters }) };
}

export function searchQueryOf({ character, kind, text, session }: Filters): string {
  const fields = Object.entries({ character, kind: kind ?? "", text, in: String(session ?? "all") });
  return String(new URLSearchParams(fields.filter(([, value]) => value !== "")));
}

export function queryOf({ session, view, action, filters }: Place, adventure: Id): string {
  const detail = view === "plays" && action !== undefined ? `action=${action}` : `view=${view}`;
  const search = view === "search" && filters ? `&${searchQueryOf(filters)}` : "";
  return `session=${session}&${detail}${search}&adventure=${adventure}`;
}
