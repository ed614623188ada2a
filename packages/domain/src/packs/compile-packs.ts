import { entriesOf } from "../engine/lookup.ts";
import type { FromPack, IdentifiedEntry, Rulebook } from "../engine/types.ts";
import { limits } from "../model/limits.ts";
import { idFromNames, normaliseName } from "../model/names.ts";
import type { Pack, PackEntry } from "../model/pack.ts";
import { type PackSection, packSections } from "../model/vocabulary.ts";
import { readChoices } from "./choices.ts";
import { compileEntry, unwritten } from "./compile-entry.ts";
import { wordsOf } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";
import { PackNames } from "./pack-names.ts";

const kinds = {
  races: "trait",
  traits: "trait",
  skills: "trait",
  items: "trait",
  spells: "spell",
  conditions: "condition",
} as const;

interface Definition {
  name: string;
  place: Place;
  pack: Pack;
  section: PackSection;
  data: PackEntry;
  /** The id that its first definition gave it. */
  id: string;
}

/** Every entry of some packs. One that has the kind and name of an earlier one lays its fields over that one's. */
function definitionsIn(packs: readonly Pack[], base: Rulebook): Definition[] {
  const found = new Map<string, Definition>();
  function define(pack: Pack, section: PackSection, name: string, data: PackEntry, place: Place) {
    const key = `${kinds[section]} ${normaliseName(name)}`;
    const earlier = found.get(key);
    if (earlier?.pack === pack && !earlier.place.includes("covers")) mistake(place, "named-twice", name);
    const own = entriesOf(base, kinds[section]).find((entry) => normaliseName(entry.name.pt) === normaliseName(name));
    const id = earlier?.id ?? own?.id ?? idFromNames(name, data.en);
    found.set(key, { name, place, pack, section, id, data: { ...earlier?.data, ...data } });
  }
  for (const pack of packs) {
    for (const section of packSections) {
      for (const [name, data] of Object.entries<PackEntry>(pack[section] ?? {})) {
        define(pack, section, name, data, [pack.name, section, name]);
        for (const [specialty, en] of Object.entries(data.covers ?? {})) {
          if (!found.has(`trait ${normaliseName(specialty)}`))
            define(pack, "skills", specialty, { en }, [pack.name, section, name, "covers", specialty]);
        }
      }
    }
  }
  return [...found.values()];
}

/** An entry with its names and no hooks of the pack's yet, so that the others can refer to it. */
function outline(
  { id, name, pack, section, data }: Definition,
  base: Rulebook,
): IdentifiedEntry & { fromPack: FromPack } {
  const own = base.entries.get(id);
  const { en = name, aliases = [], doubtful, tags = [], schools, choices } = data;
  const fromPack = {
    pack: pack.name,
    section,
    private: !pack.public && !own,
    data,
    tags: tags.map(normaliseName),
    schools: schools ? wordsOf(schools) : [],
  };
  const common = {
    id,
    name: own?.name ?? { pt: name, en },
    aliases: [...(own?.aliases ?? []), ...aliases],
    since: 2,
    fromPack,
    ...(doubtful && { uncertain: doubtful }),
  };
  const read = choices && { read: (details: string[]) => readChoices(Object.keys(choices), details) };
  if (own) return { ...own, ...common, since: own.since, ...read };
  const kind = kinds[section];
  if (kind === "spell") return { ...common, kind, spell: unwritten };
  return kind === "trait" ? { ...common, kind, ...read } : { ...common, kind, settable: true };
}

/** Refuses a trait that grants an unknown one, or itself, or one too many steps away. */
function checkGrants(definitions: readonly Definition[], names: PackNames): void {
  const byId = new Map(definitions.map((definition) => [definition.id, definition]));
  const depths = new Map<string, number>();
  function depthOf(id: string, through: readonly string[]): number {
    const definition = byId.get(id);
    if (!definition || depths.has(id)) return depths.get(id) ?? 0;
    const { name, place, data } = definition;
    if (through.includes(id))
      mistake(
        place,
        "cycle",
        [...through.slice(through.indexOf(id)), id].map((one) => byId.get(one)?.name).join(" → "),
      );
    if (through.length > limits.grants) mistake(place, "too-deep", name);
    const lists = [
      [["grants"], data.grants ?? []] as const,
      ...Object.entries(data.choices ?? {}).map(([choice, texts]) => [["choices", choice], texts] as const),
    ];
    const granted = lists.flatMap(([path, texts]) =>
      texts.map((text, index) => names.trait(text, [...place, ...path, index]).id),
    );
    const depth = Math.max(0, ...granted.map((one) => 1 + depthOf(one, [...through, id])));
    if (depth > limits.grants) mistake(place, "too-deep", name);
    depths.set(id, depth);
    return depth;
  }
  for (const { id } of definitions) depthOf(id, []);
}

/** Refuses a mistake in the fields that compile to no hook. */
function checkReferences({ place, data }: Definition, names: PackNames): void {
  for (const field of ["cancels", "apt"] as const)
    for (const [index, text] of (data[field] ?? []).entries()) names.trait(text, [...place, field, index]);
  for (const [index, name] of (data.opens ?? []).entries()) names.requireOpening(name, [...place, "opens", index]);
  if (data.printed?.split(",").some((bonus) => !/^(F|H|R|A|PdF)?[+-]\d+$/i.test(bonus.replaceAll(" ", ""))))
    mistake([...place, "printed"], "wrong-value", "F+2, R+1");
}

/** The rules with some packs' entries among their own. It refuses packs that have a mistake, and says where. */
export function compilePacks(packs: readonly Pack[], base: Rulebook): Rulebook {
  const definitions = definitionsIn(packs, base);
  const sheets = new Map(
    packs.flatMap((pack) =>
      Object.entries(pack.sheets ?? {}).map(([name, sheet]) => [normaliseName(name), { name, ...sheet }] as const),
    ),
  );
  const outlined = new Map<string, IdentifiedEntry>();
  const outlines = definitions.map((definition) => {
    if (outlined.has(definition.id)) mistake(definition.place, "named-twice", definition.name);
    const entry = outline(definition, base);
    outlined.set(entry.id, entry);
    return { entry, place: definition.place };
  });
  const names = new PackNames({ ...base, entries: new Map([...base.entries, ...outlined]), sheets });
  checkGrants(definitions, names);
  for (const definition of definitions) checkReferences(definition, names);
  for (const pack of packs)
    for (const [name, sheet] of Object.entries(pack.sheets ?? {})) names.checkSheet(sheet, [pack.name, "sheets", name]);
  const compiled = outlines.map(
    ({ entry, place }) => [entry.id, compileEntry(entry, entry.fromPack, place, names)] as const,
  );
  const common = definitions.flatMap(({ id, name, data }) => (data.everybody ? { id, text: name } : []));
  return { ...base, entries: new Map([...base.entries, ...compiled]), sheets, common };
}
