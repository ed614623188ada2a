import type { Id } from "@sumula/domain";

export const views = ["summary", "plays", "search", "dice"] as const;

/** What the log screen shows. A moment is named by its action, whose number neither new plays nor rulings change. */
export interface Place {
  session: number;
  view: (typeof views)[number];
  action?: number;
}

export function placeIn(query: URLSearchParams): Place | undefined {
  const numberOf = (name: string) => (/^\d{1,9}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined);
  const [session, action] = [numberOf("session"), numberOf("action")];
  const view = views.find((one) => one === query.get("view")) ?? (action === undefined ? "summary" : "plays");
  return session === undefined ? undefined : { session, view, action };
}

export function queryOf({ session, view, action }: Place, adventure: Id): string {
  const detail = view === "plays" && action !== undefined ? `action=${action}` : `view=${view}`;
  return `session=${session}&${detail}&adventure=${adventure}`;
}
