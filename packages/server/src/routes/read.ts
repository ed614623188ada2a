import { makeReceipt, type Position } from "@sumula/journal";
import { viewOf } from "@sumula/library/adventure";
import * as z from "zod";
import type { AuditBody, Me, SeriesBody, StateBody, StatisticsBody, StoryBody } from "../contract.ts";
import { at, route, session, Whole } from "../route.ts";
import { answers } from "../schemas.ts";
import { seriesOf } from "../series.ts";

export const receiptOf = ({ ledger, n, hash }: Position): string =>
  makeReceipt({ adventure: ledger.adventure, length: n, hash });

export const reading = { method: "GET", access: "anybody" } as const;

/** One that goes through the whole log. */
export const longReading = { ...reading, cost: 4 } as const;

export const readRoutes = [
  route(
    { ...reading, path: "/api/me", name: "getMe", summary: "What the caller's link allows.", answer: answers.Me },
    async ({ adventure, link, as }): Promise<Me> => {
      const { ledger, n: head } = await adventure.position();
      return { link, as, adventure: ledger.adventure, head };
    },
  ),
  route(
    {
      ...reading,
      path: "/api/state",
      name: "getState",
      summary: "The table now, or just after a commit.",
      parameters: z.object({ at }),
      answer: answers.StateBody,
    },
    async ({ adventure, as }, { at }): Promise<StateBody> => {
      const position = await adventure.position(at);
      return { head: position.n, receipt: receiptOf(position), ...viewOf(position, as) };
    },
  ),
  route(
    {
      ...longReading,
      path: "/api/story",
      name: "getStory",
      summary: "The timeline that stands, action by action.",
      parameters: z.object({ at, session, last: Whole.optional().describe("Only so many passages, from the end.") }),
      answer: answers.Story,
    },
    async ({ adventure, room, as }, { at, session, last = Number.POSITIVE_INFINITY }): Promise<StoryBody> => {
      const head = at ?? (await adventure.head());
      return { head, passages: await room.chronicles[as].story(head, session, last) };
    },
  ),
  route(
    {
      ...longReading,
      path: "/api/audit",
      name: "getAudit",
      summary: "Every roll with its arithmetic, origin and history, and every ruling with what it changed.",
      parameters: z.object({
        at,
        session,
        last: Whole.optional().describe("Only so many rolls and rulings, from the end, and any roll under dispute."),
      }),
      answer: answers.Audit,
    },
    async ({ adventure, room, as }, { at, session, last = Number.POSITIVE_INFINITY }): Promise<AuditBody> => {
      const head = at ?? (await adventure.head());
      const audit = await room.chronicles[as].audit(head, session);
      const rolls = audit.rolls.filter(({ disputed }, index, { length }) => disputed || index >= length - last);
      const rulings = audit.rulings.filter((_, index, { length }) => index >= length - last);
      return { head, ...audit, rolls, rulings };
    },
  ),
  route(
    {
      ...longReading,
      path: "/api/statistics",
      name: "getStatistics",
      summary: "How each roller's dice fell, beside what fair dice would do.",
      parameters: z.object({ at, session }),
      answer: answers.Statistics,
    },
    async ({ adventure, as }, { at, session }): Promise<StatisticsBody> => {
      const head = at ?? (await adventure.head());
      return { head, ...(await adventure.statistics({ as, at: head, session })) };
    },
  ),
  route(
    {
      ...longReading,
      path: "/api/series",
      name: "getSeries",
      summary: "PV and the gap after each action of the latest encounter, for charts.",
      parameters: z.object({ at }),
      answer: answers.Series,
    },
    async ({ adventure, as }, { at }): Promise<SeriesBody> => {
      const head = at ?? (await adventure.head());
      const story = adventure.story({ as, at: head });
      return { head, ...(await seriesOf(story, (owner) => as === "gm" || owner === "player")) };
    },
  ),
];
