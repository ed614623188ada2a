import { profileOf } from "../characters/read-traits.ts";
import { findEntry } from "../engine/lookup.ts";
import { sum } from "../engine/modifiers.ts";
import type { Rulebook } from "../engine/types.ts";
import type { Sheet } from "../model/sheet.ts";
import { stats } from "../model/vocabulary.ts";
import { chosenFor } from "./choices.ts";

/** The most points of each tier, and the most that its disadvantages may give back. */
const tiers = [
  { name: { pt: "Pessoa Comum", en: "Ordinary Person" }, points: 4, disadvantages: -1 },
  { name: { pt: "Novato", en: "Novice" }, points: 5, disadvantages: -3 },
  { name: { pt: "Lutador", en: "Fighter" }, points: 7, disadvantages: -4 },
  { name: { pt: "Campeão", en: "Champion" }, points: 10, disadvantages: -5 },
  { name: { pt: "Lenda", en: "Legend" }, points: 12, disadvantages: -6 },
];

/** A sheet's point total. It is advice: no sheet is refused for it. */
export interface Advice {
  points: number;
  /** What its disadvantages give back, as a negative number. */
  disadvantages: number;
  /** The lowest tier that has room for its points, or null if it is above them all. */
  tier: (typeof tiers)[number] | null;
  /** The traits whose cost is not known, and is left out of the total. */
  uncounted: string[];
  races: number;
}

const specialtiesAPoint = 3;

/** What a race's "F+2, R+1" has already added to the printed characteristics. */
const printedIn = (text = "") => sum([...text.matchAll(/[+-]\d+/g)].map(Number));

/** Gives nothing when no pack says what traits cost. */
export function adviceOn(sheet: Sheet, rulebook: Rulebook): Advice | undefined {
  if (!rulebook.sheets) return undefined;
  const { traits } = profileOf(sheet, rulebook);
  const packed = (id = "") => rulebook.entries.get(id)?.fromPack;
  const apt = traits
    .flatMap(({ id }) => packed(id)?.data.apt ?? [])
    .map((name) => findEntry(rulebook, "trait", name)?.id);
  const [costs, uncounted]: [{ points: number; isRace: boolean }[], string[]] = [[], []];
  let specialties = 0;
  for (const trait of traits) {
    const { id, text, level = 1, grantedBy } = trait;
    const { section, data } = packed(id) ?? {};
    // A trait that has no cost of its own costs what the forms that the sheet chose for it do.
    const parent = packed(grantedBy)?.data;
    const isChosenForm =
      parent?.choices && parent.points === undefined && !traits.find((one) => one.id === grantedBy)?.grantedBy;
    if ((grantedBy && !isChosenForm) || section === "items") continue;
    if (data?.points !== undefined) {
      // Each choice that grants nothing is a purchase of the trait itself.
      const purchases = Math.max(level, chosenFor(trait, data).filter((texts) => texts.length === 0).length);
      costs.push({
        points: purchases * (apt.includes(id) ? Math.min(1, data.points) : data.points),
        isRace: section === "races",
      });
    } else if (section === "skills") specialties++;
    else if (!grantedBy && !traits.some((one) => one.grantedBy === id && id)) uncounted.push(text);
  }
  const bought =
    sum(stats.map((stat) => sheet[stat])) - sum(traits.map(({ id }) => printedIn(packed(id)?.data.printed)));
  const points = bought + sum(costs.map((cost) => cost.points)) + Math.ceil(specialties / specialtiesAPoint);
  return {
    points,
    disadvantages: sum(costs.map((cost) => (cost.isRace ? 0 : Math.min(0, cost.points)))),
    tier: tiers.find((tier) => points <= tier.points) ?? null,
    uncounted,
    races: costs.filter(({ isRace }) => isRace).length,
  };
}
