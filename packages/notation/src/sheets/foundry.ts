import { currentRules, profileOf, type Stat, stats } from "@sumula/domain";
import * as z from "zod";
import { wholeNumber } from "./amounts.ts";
import { type Pool, SheetDraft } from "./draft.ts";
import { oneLine, printable, trimOf } from "./scanner.ts";

const Amount = z.union([z.number(), z.string()]).nullish();
const Score = z.object({ value: Amount, bonus: Amount }).nullish();
const Words = z.object({ value: z.union([z.string(), z.array(z.string())]).nullish() }).nullish();
const Effects = z
  .array(
    z.object({
      disabled: z.boolean().nullish(),
      transfer: z.boolean().nullish(),
      origin: z.string().nullish(),
      changes: z.array(z.object({ key: z.string(), value: z.unknown(), mode: z.coerce.number().nullish() })).nullish(),
    }),
  )
  .nullish();
const System = z.object({
  abilities: z.object({ forca: Score, habilidade: Score, resistencia: Score, armadura: Score, poderDeFogo: Score }),
  vida: Score,
  magia: Score,
  attributes: z.object({ tipoDeDano: z.object({ forca: Words, poderDeFogo: Words }).nullish() }).nullish(),
});
const Actor = z.object({
  name: z.string().nullish(),
  system: System,
  items: z.array(z.object({ name: z.string(), type: z.string().nullish(), effects: Effects })).nullish(),
  effects: Effects,
});
type Actor = z.infer<typeof Actor>;
const Victory = z.object({
  system: z.object({ atributos: z.object({ poder: z.unknown().refine((it) => it !== undefined) }) }),
});
/** Before version 10, Foundry kept under `data` what it now keeps under `system`. */
const Legacy = z.looseObject({ data: z.looseObject({}), system: z.undefined().optional() });

const abilities = { F: "forca", H: "habilidade", R: "resistencia", A: "armadura", PdF: "poderDeFogo" } as const;
const pools = { pv: "vida", pm: "magia" } as const;
const notTraits = /^(?:magia|spell|item|objeto|equipamento|arma|armadura|consumivel)/i;
const addMode = 2;

const cleaned = (text: string) => oneLine(printable(text));
const basePool = (R: number) => profileOf({ name: "?", F: 0, H: 0, R, A: 0, PdF: 0 }, currentRules).maxPv;

function amountOf(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isInteger(value) ? value : undefined;
  return typeof value === "string" ? wholeNumber(value.trim().replace(/^\+/, "")) : undefined;
}

/** Sums what the actor's active effects add to each number. Any other kind of change is left out, with a warning. */
function effectBonuses(draft: SheetDraft, actor: Actor): Map<string, number> {
  const carried = (actor.items ?? [])
    .flatMap(({ effects }) => effects ?? [])
    .filter(({ transfer }) => transfer !== false);
  // Older versions copy an item's effects onto the actor, where they would count twice.
  const own = (actor.effects ?? []).filter(({ origin }) => carried.length === 0 || !origin?.includes("Item."));
  const bonuses = new Map<string, number>();
  for (const { disabled, changes } of [...carried, ...own])
    for (const { key, value, mode } of disabled ? [] : (changes ?? [])) {
      const target = /^(?:system|data)\.(?:abilities\.(\w+)\.(?:bonus|value)|(vida|magia)\.(?:bonus|max))$/.exec(key);
      const name = target?.[1] ?? target?.[2];
      const amount = amountOf(value);
      const text = `${key} ${typeof value === "object" ? "…" : String(value)}`;
      if (!name || (mode ?? addMode) !== addMode) draft.skip(text);
      else if (amount === undefined) draft.refuse({ code: "sheet-ambiguous", text });
      else bonuses.set(name, (bonuses.get(name) ?? 0) + amount);
    }
  return bonuses;
}

function readActor(draft: SheetDraft, actor: Actor): void {
  const { system } = actor;
  const bonuses = effectBonuses(draft, actor);
  const setTotal = (key: Stat | Pool, name: string, base: unknown, bonus: unknown) => {
    const [own, extra] = [amountOf(base), amountOf(bonus || 0)];
    const total = own === undefined || extra === undefined ? undefined : own + extra + (bonuses.get(name) ?? 0);
    draft.set(key, total, `${name} ${total ?? (own === undefined ? base : bonus)}`);
    return total;
  };
  let resistance: number | undefined;
  for (const stat of stats) {
    const score = system.abilities[abilities[stat]];
    if ((score?.value ?? "") === "") continue;
    const total = setTotal(stat, abilities[stat], score?.value, score?.bonus);
    if (stat === "R") resistance = total;
  }
  // PV and PM are worked out from R, because the maxima that Foundry stores may be stale.
  for (const pool of ["pv", "pm"] as const)
    if (resistance !== undefined && !draft.refused)
      setTotal(pool, pools[pool], basePool(resistance), system[pools[pool]]?.bonus);
  for (const stat of ["F", "PdF"] as const) {
    const type = cleaned([system.attributes?.tipoDeDano?.[abilities[stat]]?.value ?? ""].flat().join(", "));
    if (type) draft.damage[stat] = type;
  }
  for (const { name, type } of actor.items ?? []) {
    if (notTraits.test(type ?? "")) draft.skip(name);
    else if (name.trim()) draft.addTrait(cleaned(name));
  }
}

function draftOf(json: unknown, line?: number): SheetDraft {
  const draft = new SheetDraft(line);
  const legacy = Legacy.safeParse(json).data;
  const actor = Actor.safeParse(legacy ? { ...legacy, system: legacy.data } : json);
  if (actor.success) {
    draft.name = cleaned(actor.data.name ?? "") || null;
    readActor(draft, actor.data);
  } else if (Victory.safeParse(json).success) draft.refuse({ code: "sheet-victory" });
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
export function* readActors(text: string): Generator<SheetDraft> {
  const whole = parseJson(text.trim());
  if ("json" in whole) {
    for (const json of [whole.json].flat()) yield draftOf(json);
    return;
  }
  const lines = text
    .split("\n")
    .flatMap((line, i) => (line.trim() ? [{ line: i + 1, text: trimOf(line, " \t", " \t,\r") }] : []));
  const oneOnEachLine = lines.slice(0, 2).some(({ text }) => text.startsWith("{") && "json" in parseJson(text));
  for (const { line, text: one } of oneOnEachLine ? lines : [{ line: undefined, text }]) {
    const parsed = oneOnEachLine ? parseJson(one) : whole;
    if ("json" in parsed) yield draftOf(parsed.json, line);
    else {
      const draft = new SheetDraft(line);
      draft.refuse({ code: "sheet-json", detail: parsed.detail });
      yield draft;
    }
  }
}
