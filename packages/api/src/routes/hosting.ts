import * as z from "zod";
import { accessFor } from "../access/link-registry.ts";
import { type BaseCall, routeGiven } from "../route.ts";
import { answers, requests } from "../schemas.ts";

/** What a server of many adventures lets the holder of its key do. */
export interface Hosting {
  readonly key: string;
  list(): Promise<{ name: string; head: number }[]>;
  create(name: string): Promise<void>;
  standingTokens(name: string): Promise<{ gm: string; players: string }>;
}

async function standingLinks({ hosting, baseUrls }: BaseCall & { hosting: Hosting }, name: string) {
  const { gm, players } = await hosting.standingTokens(name);
  return { name, gm: accessFor(gm, baseUrls()), players: accessFor(players, baseUrls()) };
}

const hostRoute = routeGiven<{ hosting: Hosting }>();

export const hostRoutes = [
  hostRoute({
    method: "GET",
    path: "/api/adventures",
    operationId: "listAdventures",
    summary: "Every adventure.",
    access: "host",
    answer: answers.Adventures,
    handle: async ({ hosting }) => ({ adventures: await hosting.list() }),
  }),
  hostRoute({
    method: "POST",
    path: "/api/adventures",
    operationId: "createAdventure",
    summary: "Starts an adventure, and gives its two standing links.",
    access: "host",
    body: requests.AdventureRequest,
    status: 201,
    answer: answers.AdventureLinks,
    handle: (call, _, { name }) => call.hosting.create(name).then(() => standingLinks(call, name)),
  }),
  hostRoute({
    method: "POST",
    path: "/api/adventures/{name}/links",
    operationId: "getStandingLinks",
    summary: "An adventure's two standing links. One that was revoked is made anew.",
    access: "host",
    parameters: z.object({ name: z.string() }),
    answer: answers.AdventureLinks,
    handle: (call, { name }) => standingLinks(call, name),
  }),
];
