import type { Id } from "@sumula/domain";
import * as z from "zod";
import { accessFor } from "../access/link-registry.ts";
import { refuse } from "../refusals/problem-response.ts";
import { type Call, route } from "../route.ts";
import { answers, requests } from "../schemas.ts";
import type { LinkChange, Role } from "../types.ts";

/** Only a player's link commands characters. Those that it already has may since have left the table. */
async function checkGrant({ adventure }: Call, role: Role, { characters = [], tableDice }: LinkChange, had: Id[]) {
  if (role !== "player" && (characters.length > 0 || tableDice))
    refuse({ code: "bad-request", path: tableDice ? "tableDice" : "characters", reason: 'role must be "player"' });
  const { game } = await adventure.position();
  const character = characters.find((id) => game.characters[id]?.owner !== "player" && !had.includes(id));
  if (character) refuse({ code: "not-a-players-character", character });
}

const allLinks = { path: "/api/links", access: "gm" } as const;
const oneLink = { path: "/api/links/{id}", access: "gm", parameters: z.object({ id: z.string() }) } as const;

export const linkRoutes = [
  route({
    ...allLinks,
    method: "GET",
    operationId: "listLinks",
    summary: "Every link, without its token.",
    answer: answers.Links,
    async handle({ served: { links }, baseUrls }) {
      const token = await links.standingToken("spectator");
      return { links: await links.list(), spectators: token ? accessFor(token, baseUrls()) : null };
    },
  }),
  route({
    ...allLinks,
    method: "POST",
    operationId: "createLink",
    summary: "Makes a link. Its token is shown this once.",
    body: requests.LinkRequest,
    status: 201,
    answer: answers.LinkCreated,
    async handle(call, _, request) {
      await checkGrant(call, request.role, request, []);
      const { link, token } = await call.served.links.create(request);
      return { link, ...accessFor(token, call.baseUrls()) };
    },
  }),
  route({
    ...oneLink,
    method: "PATCH",
    operationId: "changeLink",
    summary: "Changes a link's name, its characters or its leave to use table dice.",
    body: requests.LinkChange,
    answer: answers.Link,
    async handle(call, { id }, change) {
      const link = (await call.served.links.list()).find((one) => one.id === id) ?? refuse({ code: "no-such-link" });
      await checkGrant(call, link.role, change, link.characters);
      return call.served.links.update(id, change);
    },
  }),
  route({
    ...oneLink,
    method: "DELETE",
    operationId: "revokeLink",
    summary: "Revokes a link, and ends its open streams.",
    status: 204,
    answer: [],
    async handle({ context, served, link }, { id }) {
      if (id === link.id) refuse({ code: "own-link" });
      await served.links.revoke(id);
      return context.body(null, 204);
    },
  }),
];
