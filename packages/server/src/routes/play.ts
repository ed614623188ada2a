import { Command, type Lang, validate } from "@sumula/domain";
import type { Sender } from "@sumula/journal";
import { explain, type PlayOptions, type Result } from "@sumula/library";
import type * as z from "zod";
import type { Accepted, Link, Previewed, Warning } from "../contract.ts";
import { Rejected } from "../problems.ts";
import { type Call, route } from "../route.ts";
import { answers, CommandRequest, LinesRequest, PreviewRequest } from "../schemas.ts";
import { receiptOf } from "./read.ts";

type Done = Extract<Result, { ok: true }>;

export function senderOf({ role, name, characters, tableDice }: Link): Sender {
  const named = name ? { name } : {};
  return role === "gm" ? { role, ...named } : { role: "player", ...named, characters, tableDice };
}

export function commandIn(input: unknown): Command {
  const checked = validate(input);
  if (!checked.ok) throw new Rejected({ problem: checked.refusal });
  return checked.command;
}

const rolling = new Set<unknown>(Command.options.flatMap(({ shape }) => ("nonce" in shape ? shape.type.value : [])));

/** The input and its options. They never hold `load`, so no line can name a file. */
function orderOf({ link }: Call, body: z.output<typeof PreviewRequest>): [Command | string, PlayOptions] {
  const { id, expected, nonce } = body;
  const options = { id, expected, sender: senderOf(link) };
  if ("command" in body) {
    const isRolled = nonce !== undefined && rolling.has(body.command.type);
    return [commandIn(isRolled ? { ...body.command, nonce } : body.command), options];
  }
  return [body.lines, { ...options, nonce, ask: body.ask, dice: body.dice }];
}

function reject({ ok: _, ...fault }: Extract<Result, { ok: false }>): never {
  throw new Rejected(fault);
}

const worded = (warnings: Done["warnings"], lang: Lang): Warning[] =>
  warnings.map((warning) => ({ ...warning, detail: explain(warning, lang) }));

async function send(call: Call, _: unknown, body: z.output<typeof PreviewRequest>): Promise<Accepted> {
  const { adventure, lang } = call;
  const [input, options] = orderOf(call, body);
  const result = await (typeof input === "string" ? adventure.play(input, options) : adventure.send(input, options));
  if (!result.ok) return reject(result);
  const { commits, warnings, repeated } = result;
  const position = await adventure.log.positionAt(commits.at(-1)?.n ?? (await adventure.head()));
  return { head: position.n, commits, warnings: worded(warnings, lang), receipt: receiptOf(position), repeated };
}

async function preview(call: Call, _: unknown, body: z.output<typeof PreviewRequest>): Promise<Previewed> {
  const { adventure, lang } = call;
  const result = await adventure.preview(...orderOf(call, body));
  if (!result.ok) return reject(result);
  const { commits, warnings, state, changes, missing } = result;
  return { commits, warnings: worded(warnings, lang), state, changes, missing };
}

const posted = { method: "POST", access: "commanders" } as const;

export const playRoutes = [
  route(
    {
      ...posted,
      path: "/api/commands",
      name: "sendCommand",
      summary: "Sends one typed command.",
      body: CommandRequest,
      answer: answers.Accepted,
    },
    send,
  ),
  route(
    {
      ...posted,
      path: "/api/lines",
      name: "playLines",
      summary: "Plays lines of notation.",
      body: LinesRequest,
      answer: answers.Accepted,
    },
    send,
  ),
  route(
    {
      ...posted,
      path: "/api/preview",
      name: "preview",
      summary: "Says what a command or lines would do. It stores nothing and draws no die.",
      body: PreviewRequest,
      answer: answers.Previewed,
    },
    preview,
  ),
];
