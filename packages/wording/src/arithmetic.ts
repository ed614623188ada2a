import { type Event, type Lang, type Purpose, stats, type Term } from "@sumula/domain";
import type { Names } from "@sumula/journal";
import { joined, type Line, line, toned } from "./line.ts";
import { nameOfSource, purposeNames } from "./terms.ts";

/** The part of a roll that the viewer may see. A total that took no die has no `faces`. */
export interface VisibleRoll {
  purpose: Purpose | null;
  skill?: string;
  label?: string;
  faces?: number[];
  terms?: Term[];
  total?: number;
  target?: number;
  success?: boolean;
  critical?: true;
  secret?: true;
}

const isStat = (source: string) => stats.some((stat) => stat === source);
const operator = (value: number) => (value < 0 ? " − " : " + ");

export const facesLine = (faces: readonly number[] = []): Line => faces.map((face) => toned("die", face));

/** Writes terms such as "H 2 + F (3 + 2 Ataque Especial) ×2 crítico + 1 modificador". */
export function termsLine(terms: readonly Term[], names: Names, lang: Lang): Line {
  const label = ({ source, of }: Term) => {
    const owner = names[of ?? ""];
    if (source === "foe" && owner) return { pt: `H de ${owner}`, en: `${owner}'s H` }[lang];
    return nameOfSource(source, lang);
  };
  const added = (term: Term) => line`${operator(term.value)}${Math.abs(term.value)} ${toned("dim", label(term))}`;
  const parts = terms.flatMap((term) => {
    if (term.on || term.face !== undefined) return [];
    if (!isStat(term.source)) return term.value === 0 && term.source !== "foe" ? [] : [added(term)];
    const changes = terms.filter(({ on }) => on === term.source);
    const sums = changes.filter(({ times }) => times === undefined).flatMap(added);
    const factors = changes.filter(({ times }) => times !== undefined);
    const times = factors.reduce((factor, change) => factor + (change.times ?? 1) - 1, 1);
    const why = factors.map(label).join(", ");
    const tone = factors.some(({ source }) => source === "critical") ? "critical" : "dim";
    const value = sums.length > 0 ? line`(${term.value}${sums})` : line`${Math.abs(term.value)}`;
    // Only a vehicle lends a characteristic to somebody else's roll.
    const lent = term.of && line` ${toned("dim", { pt: "do veículo", en: "of the vehicle" }[lang])}`;
    return [
      line`${operator(term.value)}${term.source} ${value}${lent}${why && line` ${toned(tone, `×${times} ${why}`)}`}`,
    ];
  });
  const [first, ...rest] = parts.flat();
  return first?.text === " − " ? [{ text: "−" }, ...rest] : rest;
}

/** Writes a roll's dice, terms and result, leaving out what the viewer may not see. */
export function arithmeticOf(roll: VisibleRoll, names: Names, lang: Lang): Line {
  const { faces, terms = [], total, target, success, secret } = roll;
  if (secret && !faces) return [toned("dim", { pt: "em segredo", en: "in secret" }[lang])];
  const named = terms.filter(
    ({ value, source, on }) => value === 0 && !on && !isStat(source) && source !== "foe" && source !== "healing",
  );
  const notes = [
    ...named.map(({ source }) => nameOfSource(source, lang)),
    ...(secret ? [{ pt: "em segredo", en: "in secret" }[lang]] : []),
  ];
  const note = notes.length > 0 && line` ${toned("dim", `(${notes.join(", ")})`)}`;
  const sum = termsLine(terms, names, lang);
  if (success !== undefined) {
    const verdict = success
      ? toned("good", { pt: "sucesso", en: "success" }[lang])
      : toned("bad", { pt: "falha", en: "failure" }[lang]);
    const dice = faces ? facesLine(faces) : [toned("dim", { pt: "sem dado", en: "no die" }[lang])];
    const against =
      target !== undefined && line` ${{ pt: "contra", en: "against" }[lang]} ${toned("total", target)} (${sum})`;
    return line`${dice}${against}: ${verdict}${note}`;
  }
  if (total === undefined) return facesLine(faces);
  const unseen = total - [...(faces ?? []), ...terms.map(({ value }) => value)].reduce((a, b) => a + b, 0);
  const rest = unseen !== 0 && line`${operator(unseen)}${Math.abs(unseen)}`;
  const isLoss = sum[0]?.text === "−";
  const taken = new Set(terms.flatMap(({ face }) => face ?? []));
  const [added, subtracted] = [false, true].map((minus) =>
    facesLine(faces?.filter((_, index) => taken.has(index) === minus)),
  );
  const whole = line`${isLoss ? line`${added} − ${sum.slice(1)}` : joined([sum, added], " + ")}${taken.size > 0 && line` − ${subtracted}`}`;
  const critical = roll.critical && !terms.some(({ source }) => source === "critical");
  return line`${whole}${rest} = ${toned("total", total)}${critical && line` ${toned("critical", nameOfSource("critical", lang))}`}${note}`;
}

const cure = "cura-magica";

/** The spell that some events cast, if any. */
export const spellIn = (events: readonly Event[]): string | undefined =>
  events.find((event) => event.type === "SpellCast")?.spell;

/** The dice of a cure are stored as "damage", so their name depends on the spell that calls for them. */
export const nameOfPurpose = (purpose: Purpose, spell: string | undefined, lang: Lang): string =>
  (purpose === "damage" && spell === cure ? { pt: "cura", en: "healing" } : purposeNames[purpose])[lang];

/** Writes a title such as "FA de Lia" or "Lia's test (Acrobacia)". */
export function titleOf(
  { purpose, skill, label, terms = [], success }: VisibleRoll,
  by: string | null,
  lang: Lang,
): Line {
  const spell = terms.some(({ source }) => source === cure || source === "healing") ? cure : undefined;
  const isFree = purpose === null || (purpose === "test" && success === undefined);
  const what = isFree ? { pt: "rolagem", en: "roll" }[lang] : nameOfPurpose(purpose, spell, lang);
  const name = by !== null && toned("name", by);
  const whose = name ? { pt: line`${what} de ${name}`, en: line`${name}'s ${what}` }[lang] : line`${what}`;
  const about = skill ?? (label && (isFree ? label : `${{ pt: "contra", en: "against" }[lang]} ${label}`));
  return line`${whose}${about && line` (${toned("text", about)})`}`;
}
