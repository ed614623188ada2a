import { Failure, makeReceipt, type Position } from "@sumula/journal";
import { viewOf } from "@sumula/library/adventure";
import * as z from "zod";
import { getByAnyLink, route, session, WholeNumber } from "../route.ts";
import { answers } from "../schemas.ts";
import { seriesOf } from "../series.ts";

export const receiptOf = ({ ledger, n, hash }: Position): string =>
  makeReceipt({ adventure: ledger.adventure, length: n, hash });

/** Gives the commit that a request names, or the last if it names none. One past the end of the log is 404. */
export function checkedCommit(commit: number | undefined, last: number): number {
  if (commit !== undefined && commit > last) throw new Failure({ code: "no-such-commit", commit, last });
  return commit ?? last;
}

const at = WholeNumber.optional().describe("As things stood just after this commit.");
const readsWholeLog = { ...getByAnyLink, cost: 4 } as const;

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
    parameters: z.object({ at }),
    answer: answers.StateBody,
    async handle({ adventure, as }, { at }) {
      const position = await adventure.position(at);
      return { head: position.n, receipt: receiptOf(position), ...viewOf(position, as) };
    },
  }),
  route({
    ...readsWholeLog,
    path: "/api/story",
    operationId: "getStory",
    summary: "The timeline that stands, action by action.",
    parameters: z.object({
      at,
      session,
      last: WholeNumber.optional().describe("Only so many passages, from the end."),
    }),
    answer: answers.Story,
    async handle({ adventure, served, as }, { at, session, last = Number.POSITIVE_INFINITY }) {
      const head = checkedCommit(at, await adventure.head());
      return { head, passages: await served.caches[as].story(head, session, last) };
    },
  }),
  route({
    ...readsWholeLog,
    path: "/api/audit",
    operationId: "getAudit",
    summary: "Every roll with its arithmetic, origin and history, and every ruling with what it changed.",
    parameters: z.object({
      at,
      session,
      last: WholeNumber.optional().describe(
        "Only so many rolls and rulings, from the end, and any roll under dispute.",
      ),
    }),
    answer: answers.Audit,
    async handle({ adventure, served, as }, { at, session, last = Number.POSITIVE_INFINITY }) {
      const head = checkedCommit(at, await adventure.head());
      const audit = await served.caches[as].audit(head, session);
      const rolls = audit.rolls.filter(({ disputed }, index, { length }) => disputed || index >= length - last);
      const rulings = audit.rulings.filter((_, index, { length }) => index >= length - last);
      return { head, ...audit, rolls, rulings };
    },
  }),
  route({
    ...readsWholeLog,
    path: "/api/statistics",
    operationId: "getStatistics",
    summary: "How each roller's dice fell, beside what fair dice would do.",
    parameters: z.object({ at, session }),
    answer: answers.Statistics,
    async handle({ adventure, as }, { at, session }) {
      const head = at ?? (await adventure.head());
      return { head, ...(await adventure.statistics({ as, at: head, session })) };
    },
  }),
  route({
    ...readsWholeLog,
    path: "/api/series",
    operationId: "getSeries",
    summary: "PV and the gap after each action of the latest encounter, for charts.",
    parameters: z.object({ at }),
    answer: answers.Series,
    async handle({ adventure, as }, { at }) {
      const head = at ?? (await adventure.head());
      return { head, ...(await seriesOf(adventure.story({ as, at: head }), as)) };
    },
  }),
];
