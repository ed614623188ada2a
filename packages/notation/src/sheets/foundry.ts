import { currentRules, profileOf, type Stat, stats, stem } from "@sumula/domain";
import * as z from "zod";
import { type Pool, wholeNumber } from "./amounts.ts";
import { type Drafts, SheetDraft } from "./draft.ts";
import { oneLine, plainOf, printable, trimOf } from "./scanner.ts";
import { isAutomated } from "./trait-names.ts";

const Amount = z.union([z.number(), z.string()]).nullish();
const Score = z.object({ value: Amount, bonus: Amount }).nullish();
const Words = z.object({ value: z.union([z.string(), z.array(z.string())]).nullish() }).nullish();
const Changes = z
  .array(
    z.object({ key: z.string(), value: z.unknown(), mode: z.coerce.number().nullish(), type: z.string().nullish() }),
  )
  .nullish();
/** Version 14 moved `changes` into `system`, and replaced a change's `mode` with `type`. */
const Effect = z.object({
  name: z.string().nullish(),
  disabled: z.boolean().nullish(),
  transfer: z.boolean().nullish(),
  origin: z.string().nullish(),
  changes: Changes,
  system: z.object({ changes: Changes }).nullish(),
  duration: z.record(z.string(), z.unknown()).nullish(),
  flags: z.record(z.string(), z.object({ combatOnly: z.unknown().optional() }).catch({})).nullish(),
});
type Effect = z.infer<typeof Effect>;
const Item = z.object({
  name: z.string(),
  type: z.string().nullish(),
  effects: z.array(Effect).nullish(),
  system: z
    .object({
      damageModifiers: z.array(z.object({ kind: z.string(), types: z.array(z.string()).nullish() })).nullish(),
    })
    .nullish(),
});
type Item = z.infer<typeof Item>;
const System = z.object({
  abilities: z.object({ forca: Score, habilidade: Score, resistencia: Score, armadura: Score, poderDeFogo: Score }),
  vida: Score,
  magia: Score,
  attributes: z.object({ tipoDeDano: z.object({ forca: Words, poderDeFogo: Words }).nullish() }).nullish(),
});
const Actor = z.object({
  name: z.string().nullish(),
  system: System,
  items: z.array(Item).nullish(),
  effects: z.array(Effect).nullish(),
});
type Actor = z.infer<typeof Actor>;
/** Before version 10, Foundry kept under `data` what it now keeps under `system`. */
const Legacy = z.looseObject({ data: z.looseObject({}), system: z.undefined().optional() });

const abilities = { F: "forca", H: "habilidade", R: "resistencia", A: "armadura", PdF: "poderDeFogo" } as const;
const pools = { pv: "vida", pm: "magia" } as const;
const notTraits = /^(?:magia|spell|item|objeto|equipamento|arma|armadura|consumivel)/i;
/** The sign of a change, by its `type` or its `mode`. */
const signs = new Map<string | number, number>([
  ["add", 1],
  [2, 1],
  ["subtract", -1],
]);
const protections = new Map([
  ["armaduraExtra", "Armadura Extra"],
  ["invulnerabilidade", "Invulnerabilidade"],
  ["vulnerabilidade", "Vulnerabilidade"],
]);

const cleaned = (text: string) => oneLine(printable(text));
const basePool = (R: number) => profileOf({ name: "?", F: 0, H: 0, R, A: 0, PdF: 0 }, currentRules).maxPv;

function amountOf(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isInteger(value) ? value : undefined;
  return typeof value === "string" ? wholeNumber(value.trim().replace(/^\+/, "")) : undefined;
}

const isTemporary = ({ duration, flags }: Effect) =>
  ["value", "seconds", "rounds", "turns"].some((unit) => duration?.[unit]) ||
  Object.values(flags ?? {}).some(({ combatOnly }) => combatOnly);

/**
 * Sums what the actor's lasting effects add to each field, such as `forca.bonus`. Any other change is left out, with a
 * warning.
 */
function effectBonuses(draft: SheetDraft, actor: Actor): Map<string, number> {
  const carried = (actor.items ?? []).flatMap(({ name, type, effects }) => {
    // The engine adds the bonus of an Arena or a Resistência à Magia when it holds, so here it would count twice.
    const automated = type !== "vantagemUnica" && isAutomated(name);
    return (effects ?? []).filter(({ transfer }) => transfer !== false).map((effect) => ({ effect, automated }));
  });
  // Older versions copy an item's effects onto the actor, where they would count twice.
  const own = (actor.effects ?? [])
    .filter(({ origin }) => carried.length === 0 || !origin?.includes("Item."))
    .map((effect) => ({ effect, automated: false }));
  const bonuses = new Map<string, number>();
  for (const { effect, automated } of [...carried, ...own]) {
    const changes = effect.system?.changes?.length ? effect.system.changes : effect.changes;
    for (const { key, value, mode, type } of effect.disabled ? [] : (changes ?? [])) {
      const [, ability, pool] =
        /^(?:system|data)\.(?:abilities\.(\w+\.(?:bonus|value))|(vida|magia)\.(?:bonus|max))$/.exec(key) ?? [];
      const field = pool ? `${pool}.bonus` : ability;
      const sign = signs.get(type ?? mode ?? "add");
      const amount = amountOf(value);
      const text = `${key} ${typeof value === "object" ? "…" : String(value)}`;
      if (!field || !sign) draft.skip(text);
      else if (isTemporary(effect) || (automated && ability)) draft.skip(effect.name || text);
      else if (amount === undefined) draft.refuse({ code: "sheet-ambiguous", text });
      else bonuses.set(field, (bonuses.get(field) ?? 0) + sign * amount);
    }
  }
  return bonuses;
}

/** An item's `damageModifiers` become traits such as "Armadura Extra (Fogo)", in its place if it has the same name. */
function traitsOf({ name, system }: Item): string[] {
  const modifiers = (system?.damageModifiers ?? []).flatMap(({ kind, types }) =>
    types?.length ? [{ trait: protections.get(kind) ?? kind, types }] : [],
  );
  const replaced = modifiers.some(({ trait }) => stem(name).startsWith(stem(trait)));
  return [...(replaced ? [] : [name]), ...modifiers.map(({ trait, types }) => `${trait} (${types.join(", ")})`)];
}

function readActor(draft: SheetDraft, actor: Actor): void {
  const { system } = actor;
  const bonuses = effectBonuses(draft, actor);
  const added = (field: string) => bonuses.get(field) ?? 0;
  const setTotal = (key: Stat | Pool, name: string, base: unknown, bonus: unknown) => {
    const [own, extra] = [amountOf(base), amountOf(bonus || 0)];
    const effects = added(`${name}.value`) + added(`${name}.bonus`);
    const total = own === undefined || extra === undefined ? undefined : own + extra + effects;
    draft.set(key, total, `${name} ${total ?? (own === undefined ? base : bonus)}`);
  };
  for (const stat of stats) {
    const score = system.abilities[abilities[stat]];
    if ((score?.value ?? "") !== "") setTotal(stat, abilities[stat], score?.value, score?.bonus);
  }
  // The maxima that Foundry stores may be stale. Its system works them out from R without R's bonus.
  const resistance = amountOf(system.abilities.resistencia?.value);
  for (const pool of ["pv", "pm"] as const)
    if (resistance !== undefined && !draft.refused)
      setTotal(pool, pools[pool], basePool(resistance + added("resistencia.value")), system[pools[pool]]?.bonus);
  for (const stat of ["F", "PdF"] as const) {
    const type = cleaned([system.attributes?.tipoDeDano?.[abilities[stat]]?.value ?? ""].flat().join(", "));
    if (type) draft.damage[stat] = type;
  }
  for (const item of actor.items ?? []) {
    if (/^(?:magia|spell)$/i.test(item.type ?? "") && cleaned(item.name)) draft.addSpell(cleaned(item.name));
    else if (notTraits.test(item.type ?? "")) draft.skip(item.name);
    else for (const trait of traitsOf(item).map(cleaned).filter(Boolean)) draft.addTrait(trait);
  }
}

/** Programs lay a Victory character out in many ways, but it always has Poder and Habilidade, and never Força. */
function isVictory(json: unknown): boolean {
  const text = plainOf(JSON.stringify(json));
  return (
    /"(?:poder|power|p)"/.test(text) &&
    /"(?:habilidade|hab|skill|ability|h|atributos)"/.test(text) &&
    !/"(?:forca|strength|f)":/.test(text)
  );
}

function draftOf(json: unknown, line?: number): SheetDraft {
  const draft = new SheetDraft(line);
  const legacy = Legacy.safeParse(json).data;
  const actor = Actor.safeParse(legacy ? { ...legacy, system: legacy.data } : json);
  if (actor.success) {
    draft.name = cleaned(actor.data.name ?? "") || null;
    readActor(draft, actor.data);
  } else if (isVictory(json)) draft.refuse({ code: "sheet-victory" });
  else draft.refuse({ code: "sheet-not-actor", field: actor.error.issues[0]?.path.join(".") || "system" });
  return draft;
}

function parseJson(text: string): { json: unknown } | { detail: string } {
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    return { detail: error instanceof Error ? error.message : String(error) };
  }
}

export const isJson = (text: string) => /^(?:\[\s*)?\{\s*["}]|^\[\s*\]$/.test(text.trim());

/** Reads one actor, an array of actors, or one actor on each line as in a compendium. */
export function* readActors(text: string): Drafts {
  const whole = parseJson(text.trim());
  if ("json" in whole) {
    const actors = [whole.json].flat();
    for (const json of actors) yield { draft: draftOf(json), total: actors.length };
    return;
  }
  const lines = text
    .split("\n")
    .flatMap((line, i) => (line.trim() ? [{ line: i + 1, text: trimOf(line, " \t", " \t,\r") }] : []));
  const oneOnEachLine = lines.slice(0, 2).some(({ text }) => text.startsWith("{") && "json" in parseJson(text));
  for (const { line, text: one } of oneOnEachLine ? lines : [{ line: undefined, text }]) {
    const parsed = oneOnEachLine ? parseJson(one) : whole;
    if ("json" in parsed) yield { draft: draftOf(parsed.json, line), total: lines.length };
    else {
      const draft = new SheetDraft(line);
      draft.refuse({ code: "sheet-json", detail: parsed.detail });
      yield { draft, total: lines.length };
    }
  }
}
