/** Nearly every command has these, and they mean the same in all. */
const inAnyCommand = ["dice", "nonce", "reactions", "pace", "reason", "scope"];

/** A pack's sections share their fields, which mean the same in all. */
const isInEntry = (path) => /^InstallPack\.pack\.\w+(\.effect)?$/.test(path);

function nameOf(path, key, shape) {
  return isInEntry(path) || (shape.type && inAnyCommand.includes(key)) ? key : `${path}.${key}`;
}

/**
 * The parts of zod schemas that none of the values has: its fields, such as "Attack.overrides", and the words of its
 * lists, such as "open of open|secret". A shape or a list that lies in several places counts once.
 */
export function unusedParts(schemas, values) {
  const shapes = new Map();
  const isUsed = new Map();
  const note = (name, used) => isUsed.set(name, isUsed.get(name) || used);

  function visit(schema, found, path) {
    const { type, innerType, element, valueType, options, shape } = schema.def;
    if (innerType) visit(innerType, found, path);
    if (element) visit(element, found.filter(Array.isArray).flat(), path);
    if (valueType) visit(valueType, found.flatMap(Object.values), path);
    for (const option of options ?? []) visit(option, found, path);
    if (type === "enum")
      for (const word of schema.options) note(`${word} of ${schema.options.join("|")}`, found.includes(word));
    if (!shape) return;
    const tag = shape.type?.value;
    if (!shapes.has(schema)) shapes.set(schema, tag ?? path);
    const own = tag ? found.filter((value) => value.type === tag) : found;
    for (const [key, part] of Object.entries(shape)) {
      const held = own.map((value) => value[key]).filter((value) => value !== undefined && value !== null);
      note(nameOf(shapes.get(schema), key, shape), held.length > 0);
      visit(part, held, `${shapes.get(schema)}.${key}`);
    }
  }

  for (const schema of schemas) visit(schema, values, "");
  return [...isUsed].flatMap(([name, used]) => (used ? [] : name));
}
