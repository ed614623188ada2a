import { currentVersion, Event, GameEvent, LedgerEvent, limits } from "@sumula/domain";
import * as z from "zod";
import { decodePublic } from "../event-store/codecs/commit-codec.ts";
import type { Commit } from "../event-store/commit.ts";
import { fail } from "./verification.ts";

const count = z.int().min(1);
const flag = z.literal(true).optional();

const Die = z.strictObject({
  source: z.enum(["table", "program"]),
  roll: count.optional(),
  action: count.optional(),
  faces: z.array(z.int().min(1).max(6)).min(1).max(limits.dice).optional(),
  secret: flag,
  late: flag,
  counter: count.optional(),
  nonce: z.string().optional(),
});

const Public = z.strictObject({
  format: count.max(currentVersion),
  n: count,
  time: z.iso.datetime(),
  by: z.strictObject({ role: z.enum(["gm", "player"]), name: z.string().optional() }),
  rules: count,
  action: count.optional(),
  again: flag,
  dice: z.array(Die),
  events: z.array(z.looseObject({ type: z.string() })),
});

const schemas = new Map<string, z.ZodType<Event>>(
  [...GameEvent.options, ...LedgerEvent.options].map((schema) => [schema.shape.type.value, schema]),
);

function parsed<T>(schema: z.ZodType<T>, value: unknown, commit: number): T {
  const { data, error } = schema.safeParse(value);
  return error ? fail({ code: "malformed", commit, detail: error.issues[0]?.path.join(".") || "JSON" }) : data;
}

/** A stored text as a value. A text that two JSON readers could read differently, as with a repeated key, is refused. */
function jsonIn(text: string, commit: number): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (JSON.stringify(value) === text) return value;
  } catch {
    // It gets the same answer as one that is not in its shortest form.
  }
  return fail({ code: "malformed", commit, detail: "JSON" });
}

/** What players see of a commit that is not yet trusted. */
export function checkedPublic(text: string, commit: number): Commit {
  // A newer format need not even be JSON of this shape, so its number is read from the start of the text.
  const version = Number(/^\{"format":(\d+),/.exec(text)?.[1]);
  if (version > currentVersion) fail({ code: "newer-format", commit, version });
  const { n, rules, events } = parsed(Public, jsonIn(text, commit), commit);
  if (n !== commit) fail({ code: "out-of-order", commit, found: n });
  if (rules > currentVersion) fail({ code: "newer-rules", commit, version: rules });
  for (const event of events) parsed(schemas.get(event.type) ?? Event, event, commit);
  return decodePublic({ public: text });
}

const Private = z.object({ salt: z.string().min(1), request: z.string().optional() });

/** The two fields of a private text that deciding again cannot check. */
export const checkedPrivate = (text: string, commit: number): z.infer<typeof Private> =>
  parsed(Private, jsonIn(text, commit), commit);
