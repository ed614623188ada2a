// Each body of the API is declared here once. types.ts derives its type, and openapi.ts its entry in the document.
import {
  type Advice,
  Command,
  Declaration,
  Event,
  fates,
  limits,
  type Option,
  optionalRules,
  Pack,
  purposes,
  type Refusal,
  roles,
  Sheet,
  TableDie,
} from "@sumula/domain";
import type { Commit, FeedMessage, MissingDie, Trouble, Verification } from "@sumula/journal";
import type { NotationRefusal, SheetWarning } from "@sumula/notation";
import type { Odds } from "@sumula/odds";
import type { Audit, Change, Passage, SessionSummary, State, Statistics, TraitState } from "@sumula/projections";
import type { EntryInfo } from "@sumula/wording";
import * as z from "zod";
import { describing } from "./describing.ts";
import type { RequestRefusal } from "./refusals/messages.ts";

const id = z.uuid();
const int = z.int();
const text = z.string();
const texts = z.array(text);
const role = z.enum(["gm", "player", "spectator"]);

// Without these names, the published types would spell out every command and pack at each use.
interface PackSchema extends z.ZodType<Pack, Pack> {}
interface CommandSchema extends z.ZodType<Record<string, unknown>, Command> {}
interface DeclarationSchema extends z.ZodType<Declaration> {}

/** A sender should write a Command, but only the rules check it, because they word what is wrong with one. */
const uncheckedCommand = z.looseObject({}).meta({ standsFor: "Command" }) as z.ZodType as CommandSchema;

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
const CommandRequest = z.strictObject({ command: uncheckedCommand, ...sending });
const LinesRequest = z.strictObject({
  lines: text.describe("Play notation. All the lines are stored, or none. A player sends one."),
  ask: z.boolean().optional().describe("Stops where a defender could react and the line has not said."),
  dice: z.array(TableDie).max(limits.dice).optional(),
  ...sending,
});
const LinkChange = z.strictObject({
  name: text.trim().max(limits.name).optional(),
  characters: z.array(id).max(50).optional(),
  tableDice: z.boolean().optional(),
});

export const requests = {
  CommandRequest,
  LinesRequest,
  PreviewRequest: z.union([CommandRequest, LinesRequest]),
  OddsRequest: z.strictObject({ command: uncheckedCommand }),
  PackRequest: z.union([
    z.strictObject({ bundled: z.literal("alpha"), ...sending }),
    z.strictObject({ source: text.describe("A pack in YAML."), ...sending }),
    z.strictObject({
      add: (Pack as PackSchema).describe("Its entries join those of the installed pack of its name, if there is one."),
      ...sending,
    }),
  ]),
  SheetRequest: z.strictObject({ sheet: Sheet }),
  LinkRequest: LinkChange.extend({ role }),
  LinkChange,
  AdventureRequest: z.strictObject({
    name: text.regex(/^[a-z\d][a-z\d_-]{0,62}$/, "expected 1 to 63 of a-z, 0-9, _ and -"),
  }),
};

/** The document allows more keys in an answer, so that one can be added later. The type has only those listed. */
const object = <Shape extends z.ZodRawShape>(shape: Shape) => z.looseObject(shape) as z.ZodType as z.ZodObject<Shape>;

const head = int.describe("The number of the commit that this answer is of.");
const names = z.record(text, text).describe("Characters' names, by id.");
const faces = z.array(int);
const source = z.enum(["table", "program"]);
const encounterKind = z.enum(["fight", "chase", "race"]);
const coded = object({ code: text });

const link = z.object({
  id,
  role,
  name: text,
  /** The characters that a player commands. */
  characters: z.array(id),
  /** Whether a player may give dice that were thrown at the table. */
  tableDice: z.boolean(),
  created: text,
  /** Whether it is one of the two links that `sumula serve` prints. */
  standing: z.boolean(),
});
const access = object({ token: text, urls: texts });

const commit = describing<Commit>()(
  object({
    n: int,
    time: text,
    by: object({ role: z.enum(["gm", "player"]), name: text.optional() }),
    action: int.optional(),
    again: z.literal(true).optional().describe("The action is decided again, after a ruling."),
    dice: z.array(object({ roll: int.optional(), faces: faces.optional(), source })),
    events: z.array(Event),
  }),
);

const stateFields = {
  characters: z.array(
    object({
      id,
      name: text,
      owner: z.enum(["player", "gm"]),
      fallen: z.boolean(),
      effects: z.array(object({ id: text })),
      pv: int.optional().describe("Players get no PV, PM or sheet of a GM's character."),
      pm: int.optional(),
      maxPv: int.optional(),
      maxPm: int.optional(),
      temporaryPv: int.optional(),
      pe: int.optional(),
    }),
  ),
  encounter: object({
    kind: encounterKind,
    round: int,
    toAct: texts,
    toRoll: texts,
    over: z.boolean(),
    winners: texts,
    sides: z.array(texts),
    order: z.array(object({ names: texts, initiative: int.optional() })),
    gap: int.nullable().optional(),
    finish: int.optional(),
    track: z
      .array(object({ name: text, side: z.enum(roles), position: int, fate: z.enum(fates).nullable() }))
      .optional()
      .describe("In a chase or a race: every team, by its runner's name."),
    waiting: texts.optional(),
  }).nullable(),
  due: object({ by: text.nullable(), purpose: z.enum(purposes) }).nullable(),
  held: int,
  disputes: z.array(int),
  rules: z.array(z.enum(optionalRules)),
  powers: z.array(object({ name: text, knownBy: texts })).describe("The table's own. Players are given none."),
  packs: z.array(object({ name: text, hash: text })),
  conditions: z.array(object({ name: text })).describe("The table's own. Players are given none."),
  physicalDice: z.boolean(),
  screen: z.boolean(),
  session: object({ number: int, title: text }).nullable(),
};
const state = describing<State>()(object(stateFields));

const warning = describing<SheetWarning & { line?: number; detail: string }>()(
  object({ code: text, detail: text, line: int.optional() }),
);
const change = describing<Change>()(
  object({ what: text, name: text.optional(), before: z.unknown(), after: z.unknown() }),
);
const missingDie = describing<MissingDie & { line?: number }>()(object({ count: int }));
const odds = describing<Odds>()(object({ kind: z.enum(["attack", "manoeuvre", "flight"]) }));
const cost = object({ pm: int, pv: int });
const choice = describing<Option & { odds?: Odds; group?: "item" | "pe" | "common"; listed?: true }>()(
  object({
    command: Command,
    entry: text.optional(),
    targets: z.array(id).optional().describe("The command is aimed at the first, and any may take its place."),
    cost: cost.optional(),
    levels: z.array(int).optional().describe("The levels at which its trait may be used. The command has the last."),
    skips: z.array(id).optional().describe("In a chase: those who would lose their attack of this round."),
    rivals: z
      .array(object({ id, gap: int, refusal: coded.optional() }))
      .optional()
      .describe("Whom a manoeuvre may be made against, the nearest first. Any may be the command's rival."),
    refusal: coded.optional().describe("Only on a manoeuvre that cannot be made now."),
    odds: odds.optional(),
    group: z
      .enum(["item", "pe", "common"])
      .optional()
      .describe("It uses an item, or costs PE, or is open to everybody."),
    listed: z.literal(true).optional().describe("Of a spell: the character's sheet lists it."),
  }),
);
const roll = object({
  number: int,
  action: int,
  by: text.nullable(),
  purpose: z.enum(purposes).nullable(),
  faces: faces.optional(),
  total: int.optional(),
  source,
  status: z.enum(["standing", "unused", "held", "struck-out"]),
});
const ruling = object({ commit: int, ruling: text, changes: z.array(change) });
const passage = describing<Passage>()(
  z.union([
    object({ kind: z.literal("session"), number: int, title: text }),
    object({ kind: z.literal("action"), action: int, commit: int, events: z.array(Event), names }),
  ]),
);
const sessionFields = { number: int, title: text, time: text };
const point = object({
  commit: int,
  action: int,
  round: int,
  gap: int.nullable(),
  positions: z.record(text, int).optional(),
  pv: z.record(text, int),
});
const chainLink = object({ n: int, hash: text, public: text, privateHash: text });
const action = object({
  action: int,
  line: text,
  command: Declaration as DeclarationSchema,
  struck: z.boolean(),
  droppedWith: z.array(int).optional().describe("If it was dropped: what is still struck out of that drop."),
});
const bilingual = object({ pt: text, en: text });
const entry = describing<EntryInfo>()(
  object({
    id: text,
    kind: z.enum(["trait", "race", "skill", "item", "spell", "manoeuvre", "condition"]),
    name: bilingual,
    aliases: texts,
    about: bilingual,
    support: z.enum(["automated", "assisted", "story"]),
    doubtful: z.boolean(),
    pack: text.optional(),
    facts: object({ pt: texts, en: texts }).describe("Its cost, schools, points and the like."),
    settable: z.literal(true).optional().describe("Of a condition: the GM may put it on a character."),
  }),
);
const trait = describing<TraitState & { grantedBy?: string }>()(
  object({
    text,
    id: text.optional(),
    support: z.enum(["automated", "assisted", "story", "unknown"]),
    grantedBy: text.optional().describe("The id of the trait that it comes with."),
  }),
);
const advice = describing<Advice & { detail: string }>()(object({ points: int, uncounted: texts, detail: text }));
const accepted = {
  head,
  commits: z.array(commit),
  warnings: z.array(warning),
  receipt: text,
  repeated: z.literal(true).optional(),
};
const holdReason = describing<Refusal & { detail: string }>()(coded);

type Head = { head: number };
type LogTrouble = Extract<Trouble, { code: "conflict" | "no-such-commit" | "no-such-session" }>;
type ProblemFields = { type: string; title: string; status: number; detail: string; line?: number; spent?: true };

export const answers = {
  Me: object({ link, as: z.enum(["gm", "players"]), adventure: id, head }),
  Accepted: object(accepted),
  Previewed: object({
    commits: z.array(commit),
    warnings: z.array(warning),
    state,
    changes: z.array(change),
    missing: missingDie.optional().describe("The die at which the preview stopped."),
    cost: cost.optional().describe("What a typed command costs its character, if every blow is made."),
  }),
  StateBody: describing<State & Head & { receipt: string; listedPowers?: string[] }>()(
    object({
      ...stateFields,
      head,
      receipt: text,
      listedPowers: z.array(text).optional().describe("The table's own powers that a sheet in this answer lists."),
    }),
  ),
  Options: object({ head, characters: z.array(object({ id, name: text, options: z.array(choice) })) }),
  Entries: object({ head, entries: z.array(entry) }),
  SheetReading: object({
    head,
    traits: z.array(trait),
    granted: z.array(trait),
    maxPv: int,
    maxPm: int,
    usual: object({ pv: int, pm: int }).describe("What R and the traits give to a sheet that prints none."),
    magic: z.boolean().describe("Whether it can cast the table's own spells."),
    advice: advice.nullable().describe("Its point total and tier. Null if the table has no pack."),
  }),
  Packs: object({
    head,
    packs: z.array(object({ name: text, hash: text, public: z.boolean(), about: text.optional(), entries: int })),
  }),
  PackAccepted: object({ ...accepted, changed: texts.describe("The characters whose sheets now read differently.") }),
  Odds: object({ head, odds: odds.nullable() }),
  Story: object({ head, passages: z.array(passage) }),
  Audit: describing<Audit & Head>()(object({ head, rolls: z.array(roll), rulings: z.array(ruling), names })),
  Statistics: describing<Statistics & Head>()(
    object({
      head,
      all: describing<Statistics["all"]>()<unknown>(object({})),
      rollers: z.array(object({ name: text.nullable() })),
    }),
  ),
  Sessions: object({ head, sessions: z.array(object(sessionFields)) }),
  Session: describing<SessionSummary & Head>()(
    object({
      head,
      ...sessionFields,
      actions: int,
      encounters: z.array(object({ kind: encounterKind, action: int, commit: int, sides: z.array(texts) })),
      characters: z.array(object({ id, name: text, dealt: int, taken: int, criticals: int })),
      rulings: int,
      receipt: text,
    }),
  ),
  Series: object({ head, points: z.array(point), names }),
  Receipt: object({ head, receipt: text }),
  Chain: object({ head, adventure: id, previous: text, commits: z.array(chainLink) }),
  Verified: describing<Verification>()(object({ ok: z.boolean() })),
  Action: action,
  Held: object({ head, actions: z.array(action), because: holdReason.nullable() }),
  Link: link,
  LinkCreated: object({ ...access.shape, link }),
  Links: object({ links: z.array(link), spectators: access.nullable() }),
  AdventureLinks: object({ name: text, gm: access, players: access }),
  Adventures: object({ adventures: z.array(object({ name: text, head })) }),
  Problem: describing<(Refusal | NotationRefusal | LogTrouble | RequestRefusal) & ProblemFields>()(
    object({ code: text, status: int, title: text, detail: text, line: int.optional() }),
  ),
};

const message = describing<FeedMessage>()(
  object({
    kind: z.enum(["action", "rewind", "note"]),
    cursor: int.describe("The commit's number, which is also the event's id."),
    hash: text,
    time: text,
    by: object({ role: z.enum(["gm", "player"]), name: text.optional() }),
    events: z.array(Event),
    dice: z.array(object({ roll: int.optional(), faces: faces.optional(), source })),
    names,
    action: int.optional().describe("On an action."),
    again: z.boolean().optional().describe("On an action: it is decided again, after a ruling."),
    session: int.optional().describe("On an action: the game session in which it stands, or 0."),
    to: int.optional().describe("On a rewind: forget every action after this cursor."),
  }),
);
const named = <Name extends string, Data extends z.ZodType>(event: Name, data: Data, meaning: string) =>
  object({ event: z.literal(event), data }).describe(meaning);

/** One Server-Sent Event, with its `data` parsed as JSON. */
export const StreamEvent = z.union([
  z.strictObject({ id: text, data: message }).describe("A message of the feed."),
  named("ready", object({ head }), "Everything up to `head` has been sent."),
  named("link", link, "The GM changed what this link allows."),
  named("revoked", object({}), "The link was revoked, and the stream ends."),
  named("reset", object({}), "The log was replaced or cannot be read. The stream ends: forget what it sent."),
]);

/** The schemas that several bodies refer to by name. */
export const parts: Record<string, z.ZodType> = {
  Command,
  Declaration,
  Event,
  Commit: commit,
  State: state,
  Access: access,
  FeedMessage: message,
  StreamEvent,
};
