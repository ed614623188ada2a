import { sha256 } from "@sumula/journal";
import { type ExportFormat, exportFormats } from "@sumula/reports";
import * as z from "zod";
import { getByAnyLink, route, session, WholeNumber } from "../route.ts";
import { answers } from "../schemas.ts";
import { streamedResponse } from "../streamed-response.ts";
import type { ChainLink } from "../types.ts";
import { receiptOf } from "./read.ts";

const maxChainLength = 1000;

const mediaTypes: Record<ExportFormat, string> = {
  jsonl: "application/x-ndjson",
  csv: "text/csv",
  md: "text/markdown",
  html: "text/html",
  script: "text/plain",
};

export const recordRoutes = [
  route({
    ...getByAnyLink,
    path: "/api/receipt",
    operationId: "getReceipt",
    summary: "Names the log as it stands.",
    answer: answers.Receipt,
    async handle({ adventure }) {
      const position = await adventure.position();
      return { head: position.n, receipt: receiptOf(position) };
    },
  }),
  route({
    ...getByAnyLink,
    path: "/api/chain",
    operationId: "getChain",
    summary: `What is hashed, for checking that the log extends a receipt. At most ${maxChainLength} commits at a time.`,
    parameters: z.object({ after: WholeNumber.optional().describe("A commit's number.") }),
    queue: "read",
    answer: answers.Chain,
    async handle({ adventure }, { after = 0 }) {
      const { hash: previous } = await adventure.position(after);
      const { ledger, n: head } = await adventure.position();
      const commits: ChainLink[] = [];
      for await (const page of adventure.log.pages(after + 1, Math.min(head, after + maxChainLength)))
        for (const stored of page)
          commits.push({ n: stored.n, hash: stored.hash, public: stored.public, privateHash: sha256(stored.private) });
      return { head, adventure: ledger.adventure, previous, commits };
    },
  }),
  route({
    ...getByAnyLink,
    path: "/api/verify",
    operationId: "verify",
    summary: "Checks the chain, the decisions and the dice, as far as the caller may see them.",
    cost: 20,
    queue: "slow",
    parameters: z.object({ receipt: z.string().max(200).optional().describe("One that the log should extend.") }),
    answer: answers.Verified,
    handle: ({ adventure, as, context }, { receipt }) =>
      adventure.verify({ as, receipt, progress: () => context.req.raw.signal.throwIfAborted() }),
  }),
  route({
    ...getByAnyLink,
    path: "/api/exports/{format}",
    operationId: "getExport",
    summary: "The adventure as a file.",
    cost: 20,
    queue: "read",
    tokenInQuery: true,
    parameters: z.object({ format: z.enum(exportFormats), session }),
    answer: Object.values(mediaTypes),
    async handle(call, { format, session }) {
      const { adventure, as, lang } = call;
      return streamedResponse(call, adventure.export(format, { as, lang, session }), {
        "Content-Type": `${mediaTypes[format]}; charset=utf-8`,
        "Content-Disposition": `attachment; filename="sumula-${as}.${format === "script" ? "txt" : format}"`,
      });
    },
  }),
];
