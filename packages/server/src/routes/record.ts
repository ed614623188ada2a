import { type ExportFormat, exportFormats } from "@sumula/library";
import * as z from "zod";
import { hashOf } from "../access/links.ts";
import type { ChainBody, ChainLink, ReceiptBody } from "../contract.ts";
import { route, session, Whole } from "../route.ts";
import { answers } from "../schemas.ts";
import { longReading, reading, receiptOf } from "./read.ts";

const chainPage = 1000;
const batchLength = 1 << 15;

const mediaTypes: Record<ExportFormat, string> = {
  jsonl: "application/x-ndjson",
  csv: "text/csv",
  md: "text/markdown",
  html: "text/html",
  script: "text/plain",
};

export const recordRoutes = [
  route(
    {
      ...reading,
      path: "/api/receipt",
      name: "getReceipt",
      summary: "Names the log as it stands.",
      answer: answers.Receipt,
    },
    async ({ adventure }): Promise<ReceiptBody> => {
      const position = await adventure.position();
      return { head: position.n, receipt: receiptOf(position) };
    },
  ),
  route(
    {
      ...reading,
      path: "/api/chain",
      name: "getChain",
      summary: `What is hashed, for checking that the log extends a receipt. At most ${chainPage} commits at a time.`,
      parameters: z.object({ after: Whole.optional().describe("A commit's number.") }),
      answer: answers.Chain,
    },
    async ({ adventure }, { after = 0 }): Promise<ChainBody> => {
      const { hash: previous } = await adventure.position(after);
      const { ledger, n: head } = await adventure.position();
      const commits: ChainLink[] = [];
      for await (const page of adventure.log.pages(after + 1, Math.min(head, after + chainPage)))
        for (const { n, hash, public: open, private: rest } of page)
          commits.push({ n, hash, public: open, privateHash: hashOf(rest) });
      return { head, adventure: ledger.adventure, previous, commits };
    },
  ),
  route(
    {
      ...longReading,
      path: "/api/verify",
      name: "verify",
      summary: "Checks the chain, the decisions and the dice, as far as the caller may see them.",
      cost: 20,
      parameters: z.object({ receipt: z.string().max(200).optional().describe("One that the log should extend.") }),
      answer: answers.Verified,
    },
    ({ adventure, as }, { receipt }) => adventure.verify({ as, receipt }),
  ),
  route(
    {
      ...longReading,
      path: "/api/exports/{format}",
      name: "getExport",
      summary: "The adventure as a file.",
      cost: 20,
      tokenInQuery: true,
      parameters: z.object({ format: z.enum(exportFormats), session }),
      answer: Object.values(mediaTypes),
    },
    async ({ adventure, as, lang, outflow }, { format, session }) => {
      const pieces = adventure.export(format, { as, lang, session });
      // What is wrong with the request shows in the first piece, while there is still a status to say it with.
      let text: string = (await pieces.next()).value ?? "";
      outflow.start({
        "Content-Type": `${mediaTypes[format]}; charset=utf-8`,
        "Content-Disposition": `attachment; filename="sumula-${as}.${format === "script" ? "txt" : format}"`,
      });
      for await (const piece of pieces) {
        text += piece;
        if (text.length < batchLength) continue;
        await outflow.write(text);
        text = "";
        if (!outflow.isOpen) break;
      }
      await outflow.write(text);
      outflow.end();
      return undefined;
    },
  ),
];
