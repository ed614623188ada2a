import { Command, Declaration, Event, GameEvent, LedgerEvent, Sheet, TableDie } from "@sumula/domain";
import * as z from "zod";

const commandsAndEvents = [...Command.options, ...GameEvent.options, ...LedgerEvent.options];
const byType = Object.fromEntries(commandsAndEvents.map((schema) => [schema.shape.type.value, schema]));

/** The schema of a field, whether or not the field is optional. */
function field(parent: z.core.$ZodType | undefined, name: string): z.core.$ZodType {
  const schema = parent instanceof z.ZodObject ? parent.shape[name] : undefined;
  if (!schema) throw new Error(`The schema has no field called ${name}`);
  return schema instanceof z.ZodOptional ? schema.unwrap() : schema;
}

/** The schema of the items of a field that is a list. */
function item(parent: z.core.$ZodType | undefined, name: string): z.core.$ZodType {
  const list = field(parent, name);
  if (!(list instanceof z.ZodArray)) throw new Error(`The field ${name} is not a list`);
  return list.element;
}

const Profile = field(byType.CharacterAdded, "profile");

// Programs generate code from these names, so none may be renamed or removed. A shape with no name is written inline.
const definitions = {
  ...byType,
  Declaration,
  GameEvent,
  LedgerEvent,
  Sheet,
  TableDie,
  Profile,
  Id: field(byType.Pass, "character"),
  Name: field(Sheet, "name"),
  Faces: field(TableDie, "faces"),
  Reaction: item(byType.Attack, "reactions"),
  TraitUse: item(byType.Attack, "using"),
  Modifier: item(byType.AddModifiers, "modifiers"),
  Power: field(byType.DefinePower, "power"),
  Trait: item(Profile, "traits"),
  Term: item(byType.RollMade, "terms"),
  Effect: field(byType.EffectStarted, "effect"),
  Due: field(byType.RollCalled, "due"),
};

export function describeTypes() {
  const metadata = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(definitions)) metadata.add(schema, { id });
  return {
    command: z.toJSONSchema(Command, { io: "input", metadata }),
    event: z.toJSONSchema(Event, { metadata }),
  };
}
