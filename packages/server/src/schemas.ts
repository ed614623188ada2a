import { Command, Declaration, Event, limits, optionalRules, purposes, TableDie } from "@sumula/domain";
import * as z from "zod";
import type * as Api from "./contract.ts";

// Requests are checked against these. Answers are only described by them, and may have more keys.

const Id = z.uuid();
const int = z.int();
const text = z.string();
const texts = z.array(text);
const Names = z.record(text, text).describe("Characters' names, by id.");
const head = int.describe("The number of the commit that this answer is of.");
const object = z.looseObject;
const Coded = object({ code: text });

/** The rules check a command themselves, and word what is wrong with it. */
const Unchecked = z.looseObject({}).meta({ standsFor: "Command" });

const sending = {
  id: text
    .regex(/^[\w.:-]{1,100}$/)
    .optional()
    .describe("A retry with the same id gets the first answer, and no die is drawn."),
  expected: int.min(0).optional().describe("The last commit that the sender has seen. If it is stale: 409."),
  nonce: text
    .regex(/^[\w-]{1,64}$/)
    .optional()
    .describe("Mixed into the program's dice, so that whoever holds the seed cannot foresee them."),
};

export const CommandRequest = z.strictObject({ command: Unchecked, ...sending });
export const LinesRequest = z.strictObject({
  lines: text.describe("Play notation. All the lines are stored, or none. A player sends one."),
  ask: z.boolean().optional().describe("Stops where a defender could react and the line has not said."),
  dice: z.array(TableDie).max(limits.dice).optional(),
  ...sending,
}) satisfies z.ZodType<Api.LinesRequest>;
export const PreviewRequest = z.union([CommandRequest, LinesRequest]);
export const OddsRequest = z.strictObject({ command: Unchecked });

const Role = z.enum(["gm", "player", "spectator"]);
export const LinkChange = z.strictObject({
  name: text.trim().max(limits.name).optional(),
  characters: z.array(Id).max(50).optional(),
  tableDice: z.boolean().optional(),
}) satisfies z.ZodType<Api.LinkChange>;
export const LinkRequest = LinkChange.extend({ role: Role }) satisfies z.ZodType<Api.LinkRequest>;

export const AdventureRequest = z.strictObject({
  name: text.regex(/^[a-z\d][a-z\d_-]{0,62}$/, "expected 1 to 63 of a-z, 0-9, _ and -"),
}) satisfies z.ZodType<Api.AdventureRequest>;

const Link = z.object({
  id: Id,
  role: Role,
  name: text,
  characters: z.array(Id),
  tableDice: z.boolean(),
  created: text,
  standing: z.boolean(),
}) satisfies z.ZodType<Api.Link>;

const Access = object({ token: text, urls: texts }) satisfies z.ZodType<Api.Access>;
const Faces = z.array(int);
const Source = z.enum(["table", "program"]);

const Commit = object({
  n: int,
  time: text,
  by: object({ role: z.enum(["gm", "player"]), name: text.optional() }),
  action: int.optional(),
  again: z.literal(true).optional().describe("The action is decided again, after a ruling."),
  dice: z.array(object({ roll: int.optional(), faces: Faces.optional(), source: Source })),
  events: z.array(Event),
});

const State = object({
  characters: z.array(
    object({
      id: Id,
      name: text,
      owner: z.enum(["player", "gm"]),
      fallen: z.boolean(),
      effects: z.array(object({ id: text })),
      pv: int.optional().describe("Players get no PV, PM or sheet of a GM's character."),
      pm: int.optional(),
      maxPv: int.optional(),
      maxPm: int.optional(),
    }),
  ),
  encounter: object({
    kind: z.enum(["fight", "chase"]),
    round: int,
    toAct: texts,
    toRoll: texts,
    over: z.boolean(),
    winners: texts,
    sides: z.array(texts),
    order: z.array(object({ names: texts, initiative: int.optional() })),
    gap: int.nullable().optional(),
  }).nullable(),
  due: object({ by: text.nullable(), purpose: z.enum(purposes) }).nullable(),
  held: int,
  disputes: z.array(int),
  rules: z.array(z.enum(optionalRules)),
  physicalDice: z.boolean(),
  screen: z.boolean(),
  session: object({ number: int, title: text }).nullable(),
});

const Warnings = z.array(object({ code: text, detail: text, line: int.optional() }));
const Changes = z.array(object({ what: text, name: text.optional(), before: z.unknown(), after: z.unknown() }));
const Odds = object({ kind: z.enum(["attack", "manoeuvre"]) });
const Choice = object({
  command: Command,
  entry: text.optional(),
  targets: z.array(Id).optional().describe("The command is aimed at the first, and any may take its place."),
  cost: object({ pm: int, pv: int }).optional(),
  refusal: Coded.optional().describe("Only on a manoeuvre that cannot be made now."),
  odds: Odds.optional(),
});
const Roll = object({
  number: int,
  action: int,
  by: text.nullable(),
  purpose: z.enum(purposes).nullable(),
  faces: Faces.optional(),
  total: int.optional(),
  source: Source,
  status: z.enum(["standing", "unused", "held", "struck-out"]),
});
const Passage = z.union([
  object({ kind: z.literal("session"), number: int, title: text }),
  object({ kind: z.literal("action"), action: int, commit: int, events: z.array(Event), names: Names }),
]);
const Point = object({ commit: int, action: int, round: int, gap: int.nullable(), pv: z.record(text, int) });
const Action = object({ action: int, line: text, command: Declaration, struck: z.boolean() });

export const answers = {
  Me: object({ link: Link, as: z.enum(["gm", "players"]), adventure: Id, head }) satisfies z.ZodType<Api.Me>,
  Accepted: object({
    head,
    commits: z.array(Commit),
    warnings: Warnings,
    receipt: text,
    repeated: z.literal(true).optional(),
  }),
  Previewed: object({
    commits: z.array(Commit),
    warnings: Warnings,
    state: State,
    changes: Changes,
    missing: object({ count: int }).optional().describe("The die at which the preview stopped."),
  }),
  StateBody: State.extend({ head, receipt: text }),
  Options: object({ head, characters: z.array(object({ id: Id, name: text, options: z.array(Choice) })) }),
  Odds: object({ head, odds: Odds.nullable() }),
  Story: object({ head, passages: z.array(Passage) }),
  Audit: object({
    head,
    rolls: z.array(Roll),
    rulings: z.array(object({ commit: int, ruling: text, changes: Changes })),
    names: Names,
  }),
  Statistics: object({ head, all: object({}), rollers: z.array(object({ name: text.nullable() })) }),
  Series: object({ head, points: z.array(Point), names: Names }) satisfies z.ZodType<Api.SeriesBody>,
  Receipt: object({ head, receipt: text }) satisfies z.ZodType<Api.ReceiptBody>,
  Chain: object({
    head,
    adventure: Id,
    previous: text,
    commits: z.array(object({ n: int, hash: text, public: text, privateHash: text })),
  }) satisfies z.ZodType<Api.ChainBody>,
  Verified: object({ ok: z.boolean() }),
  Action: Action satisfies z.ZodType<Api.ActionBody>,
  Held: object({ head, actions: z.array(Action), because: Coded.nullable() }),
  Link,
  LinkCreated: Access.extend({ link: Link }) satisfies z.ZodType<Api.LinkCreated>,
  Links: object({ links: z.array(Link), spectators: Access.nullable() }) satisfies z.ZodType<Api.LinksBody>,
  AdventureLinks: object({ name: text, gm: Access, players: Access }) satisfies z.ZodType<Api.AdventureLinks>,
  Adventures: object({ adventures: z.array(object({ name: text, head })) }) satisfies z.ZodType<Api.AdventuresBody>,
  Problem: object({ code: text, status: int, title: text, detail: text, line: int.optional() }),
};

/** The components of the OpenAPI document. */
export const components: Record<string, z.ZodType> = {
  Command,
  Declaration,
  Event,
  Commit,
  State,
  Access,
  CommandRequest,
  LinesRequest,
  PreviewRequest,
  OddsRequest,
  LinkRequest,
  LinkChange,
  AdventureRequest,
  ...answers,
};
