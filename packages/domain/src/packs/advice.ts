import { profileOf, readTrait, withGranted, writtenTraits } from "../characters/read-traits.ts";
import { sum } from "../engine/modifiers.ts";
import type { Rulebook } from "../engine/types.ts";
import type { PackEntry } from "../model/pack.ts";
import type { Sheet, Trait } from "../model/sheet.ts";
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

const dataOf = ({ id = "" }: Trait, { entries }: Rulebook): PackEntry => entries.get(id)?.fromPack?.data ?? {};

/** A choice is part of its trait's cost, unless it is a disadvantage or the trait has no cost of its own. */
const isPaidApart = (choice: Trait, parent: Trait, rulebook: Rulebook): boolean =>
  !parent.grantedBy && (dataOf(parent, rulebook).points === undefined || (dataOf(choice, rulebook).points ?? 0) < 0);

function paidChoicesOf(trait: Trait, rulebook: Rulebook): Trait[] {
  const chosen = chosenFor(trait, dataOf(trait, rulebook)).flat();
  return chosen.map((text) => readTrait(text, rulebook)).filter((choice) => isPaidApart(choice, trait, rulebook));
}

/** The traits whose cost is part of one trait's. A choice that a race leaves open is the first written trait that fits. */
function includedIn(trait: Trait, written: Trait[], rulebook: Rulebook): Trait[] {
  const apart = paidChoicesOf(trait, rulebook).map(({ id }) => id);
  const granted = withGranted([trait], rulebook).filter(({ id, grantedBy }) => grantedBy && !apart.includes(id));
  if (rulebook.entries.get(trait.id ?? "")?.fromPack?.section !== "races") return granted;
  const open = [trait, ...granted].filter(({ options }) => !options?.length);
  const chosen = open.flatMap((parent) => {
    const texts = Object.values(dataOf(parent, rulebook).choices ?? {}).flat();
    const ids = [parent.grantedBy && parent.id, ...texts.map((text) => readTrait(text, rulebook).id)];
    return written.find((one) => one.id && ids.includes(one.id) && !isPaidApart(one, parent, rulebook)) ?? [];
  });
  return [...granted, ...chosen];
}

/** What a sheet pays for. A trait that comes with another is free, even if the sheet writes it too. */
function purchasesIn(written: Trait[], rulebook: Rulebook): Trait[] {
  const included = written.flatMap((trait) => includedIn(trait, written, rulebook));
  return written.flatMap((trait) => {
    const given = included.filter(({ id }) => id === trait.id);
    const options = trait.options?.filter((option) => !given.some((one) => one.options?.includes(option)));
    if (given.length > 0 && !options?.length) return [];
    const rest = { ...trait, options };
    const choices = paidChoicesOf(rest, rulebook);
    const unwritten = choices.filter(({ id }) => !written.some((one) => one.id === id));
    return choices.length > 0 && dataOf(trait, rulebook).points === undefined ? unwritten : [rest, ...unwritten];
  });
}

/** Gives nothing when no pack says what traits cost. */
export function adviceOn(sheet: Sheet, rulebook: Rulebook): Advice | undefined {
  if (!rulebook.sheets) return undefined;
  const profile = profileOf(sheet, rulebook);
  const { traits } = profile;
  const apt = traits.flatMap((trait) => dataOf(trait, rulebook).apt ?? []).map((name) => readTrait(name, rulebook).id);
  const [costs, uncounted]: [{ points: number; isRace: boolean }[], string[]] = [[], []];
  let specialties = 0;
  for (const trait of purchasesIn(writtenTraits(profile), rulebook)) {
    const { id, text, level = 1 } = trait;
    const { section, data } = rulebook.entries.get(id ?? "")?.fromPack ?? {};
    if (section === "items") continue;
    if (data?.points !== undefined) {
      // Each choice that grants nothing is a purchase of the trait itself.
      const purchases = Math.max(level, chosenFor(trait, data).filter((texts) => texts.length === 0).length);
      costs.push({
        points: purchases * (apt.includes(id) ? Math.min(1, data.points) : data.points),
        isRace: section === "races",
      });
    } else if (section === "skills") specialties++;
    else if (!data?.grants) uncounted.push(text);
  }
  const bought =
    sum(stats.map((stat) => sheet[stat])) - sum(traits.map((trait) => printedIn(dataOf(trait, rulebook).printed)));
  const points = bought + sum(costs.map((cost) => cost.points)) + Math.ceil(specialties / specialtiesAPoint);
  return {
    points,
    disadvantages: sum(costs.map((cost) => (cost.isRace ? 0 : Math.min(0, cost.points)))),
    tier: tiers.find((tier) => points <= tier.points) ?? null,
    uncounted,
    races: costs.filter(({ isRace }) => isRace).length,
  };
}
