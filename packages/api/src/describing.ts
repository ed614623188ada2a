import type { Command, Event } from "@sumula/domain";
import type * as z from "zod";

type FieldOf<T, Key> = T extends unknown ? T[Key & keyof T] : never;

/** The keys, at any depth, that `Described` has and no member of `Actual` has. */
type ExtraKeys<Described, Actual> = Described extends (infer Item)[]
  ? ExtraKeys<Item, FieldOf<Actual, number>>
  : Described extends object
    ? { [Key in keyof Described]-?: ExtraKeysAt<Key, Described[Key], FieldOf<Actual, Key>> }[keyof Described]
    : never;

/** Commands and events are passed over, since their schemas are the source of their types. */
type ExtraKeysAt<Key, Described, Actual> = [Actual] extends [never]
  ? Key
  : ExtraKeys<Exclude<Described, Command | Event[]>, Actual>;

type Mismatch<Described, Actual> = [Actual] extends [Described] ? ExtraKeys<Described, Actual> : "a field's type";
type NoMismatch<Found> = [Found] extends [never] ? unknown : { mismatch: Found };

/**
 * Gives a schema the library type that it describes in the OpenAPI document. The schema may leave fields out, but the
 * call compiles only if each field that it lists is in that type and accepts every value of it. Never parse with it.
 */
export function describing<Actual>() {
  return <Described>(schema: z.ZodType<Described> & NoInfer<NoMismatch<Mismatch<Described, Actual>>>) =>
    schema as z.ZodType as z.ZodType<Actual>;
}
