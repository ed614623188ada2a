import type { GameEvent } from "../model/events.ts";

type Type = GameEvent["type"];
type Transitions<P extends string> = Partial<Record<Type, P>>;

/** Facts about characters, dice and the story. They may happen in any phase, and change none. */
const anyTime: Type[] = [
  "CharacterAdded",
  "CharacterRevealed",
  "SheetChanged",
  "CharacterRetired",
  "PowerDefined",
  "Narrated",
  "ModifierAdded",
  "ModifierEnded",
  "EffectStarted",
  "EffectEnded",
  "UseCounted",
  "PoolChanged",
  "CharacterFell",
  "CharacterRose",
  "RollMade",
  "RollWaived",
];

/** What is legal with no encounter running. */
export const between = <P extends string>(phase: P): Transitions<P> => ({
  Rested: phase,
  TraitUsed: phase,
  SpellCast: phase,
});

/**
 * Completes a chart for XState. Each phase gets the events of any time, and a twin, "…Due", in which a roll is awaited:
 * there only its answer, narration and the end of the encounter are legal, so actions never interleave.
 */
export function chart<P extends string>(phases: Record<P, Transitions<NoInfer<P>>>) {
  const states: Record<string, { on: Transitions<string> }> = {};
  for (const [phase, on] of Object.entries<Transitions<string>>(phases)) {
    const due = `${phase}Due`;
    states[phase] = { on: { ...Object.fromEntries(anyTime.map((type) => [type, phase])), ...on, RollCalled: due } };
    states[due] = {
      on: { RollAnswered: phase, Narrated: due, ...(on.EncounterEnded && { EncounterEnded: on.EncounterEnded }) },
    };
  }
  return states;
}
