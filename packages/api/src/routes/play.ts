import {
  Command,
  costOfCommand,
  currentContext,
  type GameState,
  isDeclaration,
  type Lang,
  validate,
  withPowersOf,
} from "@sumula/domain";
import type { PlayOptions, Result, Sender } from "@sumula/journal";
import { explain } from "@sumula/library/explain";
import type * as z from "zod";
import { refuseByRules } from "../refusals/problem-response.ts";
import { type Call, route } from "../route.ts";
import { answers, requests } from "../schemas.ts";
import type { Accepted, Link, Warning } from "../types.ts";
import { receiptOf } from "./read.ts";

type CommandOrLines = z.output<typeof requests.PreviewRequest>;

export function senderOf({ role, name, characters, tableDice }: Link): Sender {
  const named = name ? { name } : {};
  return role === "gm" ? { role, ...named } : { role: "player", ...named, characters, tableDice };
}

export function checkedCommand(input: unknown): Command {
  const checked = validate(input);
  return checked.ok ? checked.command : refuseByRules({ problem: checked.refusal });
}

const typesWithNonce = new Set<unknown>(
  Command.options.flatMap(({ shape }) => ("nonce" in shape ? shape.type.value : [])),
);

/** The options never include `load`, so no line that comes over HTTP can name a file. */
function inputAndOptions(link: Link, body: CommandOrLines): [Command | string, PlayOptions] {
  const { id, expected, nonce } = body;
  const options = { id, expected, sender: senderOf(link) };
  if ("lines" in body) return [body.lines, { ...options, nonce, ask: body.ask, dice: body.dice }];
  const takesNonce = nonce !== undefined && typesWithNonce.has(body.command.type);
  return [checkedCommand(takesNonce ? { ...body.command, nonce } : body.command), options];
}

const withDetails = (warnings: Extract<Result, { ok: true }>["warnings"], lang: Lang): Warning[] =>
  warnings.map((warning) => ({ ...warning, detail: explain(warning, lang) }));

export async function send(
  { adventure, served, link, lang }: Call,
  _: unknown,
  body: CommandOrLines,
): Promise<Accepted> {
  const [input, options] = inputAndOptions(link, body);
  if (link.role === "player") served.storage.check(link.id, "too-much-stored");
  const result = await (typeof input === "string" ? adventure.play(input, options) : adventure.send(input, options));
  const isStored = result.ok ? !result.repeated && result.commits.length > 0 : result.spent;
  // The private text holds the command. Its real size is not used, since that would depend on the GM's secrets.
  if (link.role === "player" && isStored) served.storage.charge(link.id, JSON.stringify([body, result]).length);
  const { commits, warnings, repeated } = result.ok ? result : refuseByRules(result);
  const position = await adventure.log.positionAt(commits.at(-1)?.n ?? (await adventure.head()));
  return { head: position.n, commits, warnings: withDetails(warnings, lang), receipt: receiptOf(position), repeated };
}

function costIn(game: GameState, command: Command, { role }: Link) {
  const who = "character" in command && game.characters[command.character ?? ""];
  if (!who || !isDeclaration(command)) return undefined;
  const { rulebook } = currentContext(game);
  const cost = costOfCommand({ game: role === "gm" ? game : withPowersOf(game, who), rulebook }, command);
  return cost && cost.pm + cost.pv > 0 ? cost : undefined;
}

const postByGmOrPlayer = { method: "POST", access: "gm-or-player" } as const;

export const playRoutes = [
  route({
    ...postByGmOrPlayer,
    path: "/api/commands",
    operationId: "sendCommand",
    summary: "Sends one typed command.",
    body: requests.CommandRequest,
    answer: answers.Accepted,
    handle: send,
  }),
  route({
    ...postByGmOrPlayer,
    path: "/api/lines",
    operationId: "playLines",
    summary: "Plays lines of notation.",
    body: requests.LinesRequest,
    answer: answers.Accepted,
    handle: send,
  }),
  route({
    ...postByGmOrPlayer,
    path: "/api/preview",
    operationId: "preview",
    summary: "Says what a command or lines would do. It stores nothing and draws no die.",
    body: requests.PreviewRequest,
    answer: answers.Previewed,
    async handle({ adventure, link, lang }, _, body) {
      const [input, options] = inputAndOptions(link, body);
      const result = await adventure.preview(input, options);
      const { commits, warnings, state, changes, missing } = result.ok ? result : refuseByRules(result);
      const cost = typeof input === "string" ? undefined : costIn((await adventure.position()).game, input, link);
      return { commits, warnings: withDetails(warnings, lang), state, changes, missing, cost };
    },
  }),
];
