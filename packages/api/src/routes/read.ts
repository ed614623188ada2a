import { makeReceipt, type Position } from "@sumula/journal";
import { viewOf } from "@sumula/library/adventure";
import { auditStreamOf, endOfStory, seriesOf, storyOf } from "@sumula/projections";
import { streamOf } from "@sumula/reports";
import * as z from "zod";
import { getByAnyLink, route, session, WholeNumber } from "../route.ts";
import { answers } from "../schemas.ts";
import { streamedJson } from "../streamed-response.ts";

export const receiptOf = ({ ledger, n, hash }: Position): string =>
  makeReceipt({ adventure: ledger.adventure, length: n, hash });

const at = WholeNumber.optional().describe("As things stood just after this commit.");
const readsLog = { ...getByAnyLink, cost: 4, queue: "read" } as const;

export const readRoutes = [
  route({
    ...getByAnyLink,
    path: "/api/me",
    operationId: "getMe",
    summary: "What the caller's link allows.",
    answer: answers.Me,
    async handle({ adventure, link, as }) {
      const { ledger, n: head } = await adventure.position();
      return { link, as, adventure: ledger.adventure, head };
    },
  }),
  route({
    ...getByAnyLink,
    path: "/api/state",
    operationId: "getState",
    summary: "The table now, or just after a commit.",
    queue: "read",
    parameters: z.object({ at }),
    answer: answers.StateBody,
    async handle({ adventure, as }, { at }) {
      const position = await adventure.moment(at);
      return { head: position.n, receipt: receiptOf(position), ...viewOf(position, as) };
    },
  }),
  route({
    ...readsLog,
    path: "/api/story",
    operationId: "getStory",
    summary: "The timeline that stands, action by action.",
    parameters: z.object({
      at,
      session,
      last: WholeNumber.optional().describe("Only so many passages, from the end."),
    }),
    answer: answers.Story,
    async handle(call, { at, session, last = Number.POSITIVE_INFINITY }) {
      const reading = await call.adventure.reading({ as: call.as, at, session });
      const isWhole = last > reading.at;
      return streamedJson(call, {
        head: reading.at,
        passages: isWhole ? storyOf(reading) : streamOf(await endOfStory(reading, last)),
      });
    },
  }),
  route({
    ...readsLog,
    path: "/api/audit",
    operationId: "getAudit",
    summary: "Every roll with its arithmetic, origin and history, and every ruling with what it changed.",
    parameters: z.object({
      at,
      session,
      last: WholeNumber.optional().describe(
        "Only so many rolls and rulings, from the end, and any roll under dispute.",
      ),
      since: WholeNumber.optional().describe("Leaves out the rulings, spent dice and seeds up to this commit."),
      roll: WholeNumber.optional().describe("Only this roll, with the rulings that touched it."),
    }),
    answer: answers.Audit,
    async handle(call, { at, session, ...part }) {
      const reading = await call.adventure.reading({ as: call.as, at, session });
      return streamedJson(call, { head: reading.at, ...(await auditStreamOf(reading, part)) });
    },
  }),
  route({
    ...readsLog,
    path: "/api/statistics",
    operationId: "getStatistics",
    summary: "How each roller's dice fell, beside what fair dice would do.",
    parameters: z.object({ at, session }),
    queue: "slow",
    answer: answers.Statistics,
    async handle({ adventure, as }, { at, session }) {
      const head = at ?? (await adventure.head());
      return { head, ...(await adventure.statistics({ as, at: head, session })) };
    },
  }),
  route({
    ...readsLog,
    path: "/api/series",
    operationId: "getSeries",
    summary: "PV and the gap after each action of the latest encounter, for charts.",
    parameters: z.object({ at }),
    answer: answers.Series,
    async handle(call, { at }) {
      const reading = await call.adventure.reading({ as: call.as, at });
      const { points, names } = await seriesOf(reading);
      return streamedJson(call, { head: reading.at, points: streamOf(points), names });
    },
  }),
];
