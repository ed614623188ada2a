import type { Id } from "@sumula/domain";
import * as z from "zod";
import type { Address } from "../access/address.ts";
import type { Access, AdventureLinks, AdventuresBody, Link, LinkCreated, LinksBody } from "../contract.ts";
import { deny } from "../problems.ts";
import { type Call, type Request, route, routeFor } from "../route.ts";
import { AdventureRequest, answers, LinkChange, LinkRequest } from "../schemas.ts";
import type { Hall } from "../venue.ts";

export const accessBy = (token: string, { bases }: Address): Access => ({
  token,
  urls: bases.map((base) => `${base}#${token}`),
});

/** Only a player's link commands characters. Those that it already has may since have left the table. */
async function checkGrant({ adventure }: Call, role: Link["role"], change: z.output<typeof LinkChange>, had: Id[]) {
  const { characters = [], tableDice } = change;
  if (role !== "player" && (characters.length > 0 || tableDice))
    deny({ code: "bad-request", path: tableDice ? "tableDice" : "characters", reason: 'role must be "player"' });
  const { game } = await adventure.position();
  const character = characters.find((id) => game.characters[id]?.owner !== "player" && !had.includes(id));
  if (character) deny({ code: "not-a-players-character", character });
}

const all = { path: "/api/links", access: "gm" } as const;
const one = { path: "/api/links/{id}", access: "gm", parameters: z.object({ id: z.string() }) } as const;

export const linkRoutes = [
  route(
    { ...all, method: "GET", name: "listLinks", summary: "Every link, without its token.", answer: answers.Links },
    async ({ room, address }): Promise<LinksBody> => {
      const token = await room.links.standingToken("spectator");
      return { links: await room.links.list(), spectators: token ? accessBy(token, address) : null };
    },
  ),
  route(
    {
      ...all,
      method: "POST",
      name: "createLink",
      summary: "Makes a link. Its token is shown this once.",
      body: LinkRequest,
      status: 201,
      answer: answers.LinkCreated,
    },
    async (call, _, request): Promise<LinkCreated> => {
      await checkGrant(call, request.role, request, []);
      const { link, token } = await call.room.links.create(request);
      return { link, ...accessBy(token, call.address) };
    },
  ),
  route(
    {
      ...one,
      method: "PATCH",
      name: "changeLink",
      summary: "Changes a link's name, its characters or its leave to use table dice.",
      body: LinkChange,
      answer: answers.Link,
    },
    async (call, { id }, change): Promise<Link> => {
      const link = (await call.room.links.list()).find((kept) => kept.id === id) ?? deny({ code: "no-such-link" });
      await checkGrant(call, link.role, change, link.characters);
      return call.room.links.update(id, change);
    },
  ),
  route(
    {
      ...one,
      method: "DELETE",
      name: "revokeLink",
      summary: "Revokes a link, and ends its open streams.",
      status: 204,
      answer: [],
    },
    async ({ room, link }, { id }) => {
      if (id === link.id) deny({ code: "own-link" });
      await room.links.revoke(id);
      return {};
    },
  ),
];

export type HostCall = Request & { hall: Hall };

async function linksTo({ hall, address }: HostCall, name: string): Promise<AdventureLinks> {
  const { gm, players } = await hall.standing(name);
  return { name, gm: accessBy(gm, address), players: accessBy(players, address) };
}

const hostRoute = routeFor<HostCall>();
const adventures = { path: "/api/adventures", access: "host" } as const;

export const hostRoutes = [
  hostRoute(
    { ...adventures, method: "GET", name: "listAdventures", summary: "Every adventure.", answer: answers.Adventures },
    async ({ hall }): Promise<AdventuresBody> => ({ adventures: await hall.list() }),
  ),
  hostRoute(
    {
      ...adventures,
      method: "POST",
      name: "createAdventure",
      summary: "Starts an adventure, and gives its two standing links.",
      body: AdventureRequest,
      status: 201,
      answer: answers.AdventureLinks,
    },
    async (call, _, { name }) => {
      await call.hall.create(name);
      return linksTo(call, name);
    },
  ),
  hostRoute(
    {
      method: "POST",
      path: "/api/adventures/{name}/links",
      name: "getStandingLinks",
      summary: "An adventure's two standing links. One that was revoked is made anew.",
      access: "host",
      parameters: z.object({ name: z.string() }),
      answer: answers.AdventureLinks,
    },
    (call, { name }) => linksTo(call, name),
  ),
];
