import { currentRules, entryOf, remembered } from "@sumula/domain";
import type { Pool } from "./amounts.ts";
import { plainOf } from "./scanner.ts";
import { isAutomated, traitOf } from "./trait-names.ts";

const level = "(?: ?(?:[x×] ?\\d+|\\d+ ?x?|[IVX]+\\b|[([][^()[\\]]*[)\\]]))";
const half = new RegExp(
  `^(\\d+ ?[x×]? )?(Extra )?(?:Pontos? )?(?:de )?(?:(Vida|PVs?|Hit)|Magia|Mana|PMs?|Magic)(?: Points)?( Extras?)?(${level}*)$`,
  "i",
);

function halfOf(text: string) {
  const [whole, before = "", extraFirst, life, extra, after = ""] = half.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const name = `Pontos de ${life ? "Vida" : "Magia"} Extras`;
  return {
    name,
    bare: /^(?:vida|magia|mana)/i.test(text),
    extra: Boolean(extraFirst ?? extra),
    level: after.trim() || before.trim(),
  };
}

/**
 * Writes out the two traits that "Pontos de Vida e Magia Extras ×3" stands for, given what is on each side of its "e".
 */
export function bothPoolTraits(left: string, right: string): [string, string] | undefined {
  const [first, second] = [halfOf(left), halfOf(right)];
  if (!first || !second || first.name === second.name) return undefined;
  // Beside a whole name, a bare "Magia" is a trait of its own.
  const short = first.extra ? second : first;
  if (!(first.extra || second.extra) || (isAutomated(left) && isAutomated(right))) return undefined;
  if (short.bare && !short.extra && !(first.bare && second.bare)) return undefined;
  const shared = first.extra && second.extra ? "" : first.extra ? first.level : second.level || first.level;
  // In "(×2 e ×1)" each has its own level.
  const [, one, other] = /^\(?[x×]?(\d+)x?(?: e |, | ?\/ ?)[x×]?(\d+)x?\)?$/.exec(shared) ?? [];
  const written = ({ name, level }: typeof first, own?: string) =>
    `${name} ${own ? `×${own}` : level || shared}`.trim();
  return [written(first, one), written(second, other)];
}

const poolWords = { pv: /\b(?:vida|pvs?)\b/, pm: /\b(?:magia|mana|pms?)\b/ };

/** The pools that a trait seems meant to raise by an amount that the rules did not read from it. */
export const poolsInDoubt = remembered((text): Pool[] => {
  const plain = plainOf(text);
  const { id, level: read = 1 } = traitOf(text);
  const raises = id && entryOf(currentRules, "trait", id)?.raises;
  const name = plain.replace(/\(.*/, "");
  const named = (["pv", "pm"] as const).filter((pool) => poolWords[pool].test(raises ? plain : name));
  if (raises) {
    // A number that is neither the level nor what that level adds to the pool may be the real bonus.
    const numbers = plain.match(/\d+/g) ?? [];
    const unread = numbers.some((number) => ![read, 10 * read].includes(Number(number)));
    return [...new Set([...(unread ? [raises] : []), ...named.filter((pool) => pool !== raises)])];
  }
  if (/^extras?\b/.test(name) && !id && named.length === 0) return ["pv", "pm"];
  return !id && /\b(?:extras?|adiciona(?:l|is)|pontos? de)\b|^(?:de )?(?:vida|pvs?|pms?)\b/.test(name) ? named : [];
});
