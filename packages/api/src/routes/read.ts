import { type GameEvent, type GameState, knowsPower, purposes, type Viewer } from "@sumula/domain";
import { makeReceipt, type Position } from "@sumula/journal";
import { commitUpTo, viewOf } from "@sumula/library/adventure";
import {
  openReading,
  type Passage,
  type Reading,
  type ReadOptions,
  seriesOf,
  sessionsOf,
  summaryOf,
} from "@sumula/projections";
import { isSearch, type Search, searchAudit, searchStory, streamOf } from "@sumula/reports";
import * as z from "zod";
import { type Call, getByAnyLink, route, session, WholeNumber } from "../route.ts";
import { answers } from "../schemas.ts";
import { sharedJson } from "../shared-answers.ts";
import { streamedJson } from "../streamed-response.ts";

export const receiptOf = ({ ledger, n, hash }: Position): string =>
  makeReceipt({ adventure: ledger.adventure, length: n, hash });

/** Players learn only of the powers that stand on their own sheets, whose names they can already read. */
function powersListedIn({ powers, characters }: GameState, as: Viewer): string[] {
  const visible = Object.values(characters).filter(({ owner }) => as === "gm" || owner === "player");
  return powers.flatMap((power) => (visible.some((who) => knowsPower(who, power)) ? power.name : []));
}

/** A screen reads the story again at every play, and a pack's content would be most of it. */
async function* withoutPacks(passages: AsyncIterable<Passage>): AsyncGenerator<Passage> {
  const brief = (event: GameEvent) => (event.type === "PackInstalled" ? { ...event, content: undefined } : event);
  for await (const passage of passages)
    yield passage.kind === "action" ? { ...passage, events: passage.events.map(brief) } : passage;
}

const at = WholeNumber.optional().describe("As things stood just after this commit.");
const words = z.string().max(200).optional();
const search = {
  character: words.describe("Only what concerns those who have this name, or a name that starts with these words."),
  purpose: z.enum(purposes).optional().describe("Only this kind of roll."),
  text: words.describe("Only what is told with these words, in the request's language."),
};
const searchable = { queue: (query: Search) => (isSearch(query) ? "slow" : "read") } as const;
const readsLog = { ...getByAnyLink, cost: 4, queue: "read" } as const;

/** An answer with at most this many of the last entries is shared among screens, and any other is streamed. */
const mostShared = 200;

async function answerFrom(
  call: Call,
  query: ReadOptions & Search & { last?: number },
  fieldsOf: (reading: Reading) => Promise<object>,
): Promise<Response> {
  const { adventure, as, context } = call;
  const { session, last = Number.POSITIVE_INFINITY } = query;
  const { head, log } = await adventure.latest();
  const at = commitUpTo(head, query.at);
  const make = async () => ({
    head: at,
    ...(await fieldsOf(await openReading(log, head, { as: adventure.viewer(as), at, session }))),
  });
  if (last > mostShared || isSearch(query)) return streamedJson(call, await make());
  return sharedJson(JSON.stringify([await log.hashAt(at), as, context.req.path, query]), make);
}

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
      const listedPowers = powersListedIn(position.game, as);
      const listed = listedPowers.length > 0 && { listedPowers };
      return { head: position.n, receipt: receiptOf(position), ...viewOf(position, as), ...listed };
    },
  }),
  route({
    ...readsLog,
    ...searchable,
    path: "/api/story",
    operationId: "getStory",
    summary: "The timeline that stands, action by action.",
    parameters: z.object({
      at,
      session,
      last: WholeNumber.optional().describe("Only so many passages, from the end."),
      ...search,
    }),
    answer: answers.Story,
    handle: (call, query) =>
      answerFrom(call, query, async (reading) => ({
        passages: withoutPacks(searchStory(reading, { ...query, lang: call.lang })),
      })),
  }),
  route({
    ...readsLog,
    ...searchable,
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
      ...search,
    }),
    answer: answers.Audit,
    handle: (call, query) => answerFrom(call, query, (reading) => searchAudit(reading, { ...query, lang: call.lang })),
  }),
  route({
    ...getByAnyLink,
    path: "/api/sessions",
    operationId: "getSessions",
    summary: "The game sessions, with their titles and dates. Session 0 is the play before the first.",
    queue: "read",
    answer: answers.Sessions,
    async handle({ adventure }) {
      const reading = await adventure.reading();
      return { head: reading.at, sessions: await sessionsOf(reading) };
    },
  }),
  route({
    ...readsLog,
    path: "/api/sessions/{number}",
    operationId: "getSession",
    summary: "A session's encounters, who fought and with what damage, how many rulings it had, and its receipt.",
    parameters: z.object({ number: WholeNumber }),
    answer: answers.Session,
    async handle({ adventure, as }, { number }) {
      const reading = await adventure.reading({ as });
      return { head: reading.at, ...(await summaryOf(reading, number)) };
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
