import { priceOf } from "../engine/pools.ts";
import type { GameContext } from "../engine/types.ts";
import { limits } from "../model/limits.ts";
import type { Character } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";
import { magicLimitOf, pmRangeOf } from "../powers/cast-spell.ts";
import type { Candidate } from "./candidates.ts";
import type { CommandTrial } from "./command-trial.ts";
import type { Option } from "./option.ts";

const mostAmountsOffered = 20;

/**
 * Offers a pack's spells and powers. A mage may have a hundred, so each is priced directly, and the rules are asked for
 * its targets only if none that is aimed in the same way has been offered yet.
 */
export function packOptions(
  context: GameContext,
  who: Character,
  trial: CommandTrial,
): (candidate: Candidate) => Option[] {
  const limit = magicLimitOf(context, who);
  const targetsByAim = new Map<string, Id[]>();
  return ({ entry = "", at = "foes", power, make }) => {
    if (!power) return [];
    const { spell, isSpell } = power;
    const most = isSpell ? limit : limits.pool;
    const priceFor = (pm: number) => {
      const price =
        pm <= most ? priceOf(context, who, [{ source: entry, pm, ...(isSpell && { spell: true }) }]) : undefined;
      return price && !("code" in price) ? price : undefined;
    };
    const { min, max, step } = pmRangeOf(spell, 1, most);
    const cost = priceFor(min);
    if (!cost) return [];
    const { friendly, personal, anywhere, assisted, melee } = spell;
    // A trait may take no action, or be spent, so each is tried for itself.
    const aim = isSpell ? [friendly, personal, anywhere, assisted, melee].join() : entry;
    const targets = targetsByAim.get(aim) ?? trial.targets(at, (id) => make([id]));
    const [first] = targets;
    if (!first) return [];
    targetsByAim.set(aim, targets);
    const pm = [min];
    for (let next = min + step; next <= max && pm.length < mostAmountsOffered && priceFor(next); next += step)
      pm.push(next);
    const forTwo = Math.max(pmRangeOf(spell, 2, most).min, spell.split ? 2 : 0);
    const several = (friendly ? spell.several : !spell.single) && priceFor(forTwo);
    return [
      {
        command: make([first]),
        entry,
        ...(!context.rulebook.base?.entries.has(entry) && { fromPack: true }),
        ...(spell.split && { split: true }),
        targets,
        ...(several && { several: true }),
        ...(cost.pm + cost.pv > 0 && { cost }),
        ...((pm.length > 1 || (several && forTwo > min)) && { costRises: true }),
        ...(pm.length > 1 && { pm }),
      },
    ];
  };
}
