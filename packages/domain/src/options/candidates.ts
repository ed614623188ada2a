import { entriesOf, entryOf } from "../engine/lookup.ts";
import { traitsOf } from "../engine/owned-entries.ts";
import { counterOf } from "../engine/pools.ts";
import type { GameContext, Spell } from "../engine/types.ts";
import type { Declaration } from "../model/commands.ts";
import type { Character } from "../model/state.ts";
import { type Id, stats } from "../model/vocabulary.ts";
import { hindrancesToCast } from "../powers/cast-spell.ts";
import { nameOfCopy } from "../powers/named-traits.ts";

/** A command that a character's sheet suggests. Whether it is legal now is for the rules to say. */
export interface Candidate {
  entry?: string;
  written?: string;
  /** The level of its trait on the sheet, if a lower one may be chosen. */
  level?: number;
  split?: true;
  /** Set for a pack's spell, or a trait that is used as one is. */
  power?: { spell: Spell; isSpell: boolean };
  /** Whom it is most likely meant for, if it takes a target. */
  at?: "foes" | "friends";
  make(targets: Id[], pm?: number, level?: number): Declaration;
  /** What to try if this one is refused. */
  otherwise?: Candidate[];
}

const attackStats = ["F", "PdF"] as const;

function traitActions(context: GameContext, who: Character): Candidate[] {
  const { id: character } = who;
  const traits = traitsOf(context, who);
  return entriesOf(context.rulebook, "trait").flatMap(
    ({ id: trait, attack, use, power, switched, anyLevel }): Candidate[] => {
      const copies = traits.filter(({ id }) => id === trait);
      if (copies.length === 0 || switched) return [];
      if (power) {
        if ((power.pe ?? 0) > counterOf(who, "pe") || (power.usedUp && counterOf(who, trait) === 0)) return [];
        const make: Candidate["make"] = (targets, pm) => ({
          type: "UseTrait",
          character,
          trait,
          targets,
          ...(pm && { pm }),
        });
        return [
          { entry: trait, at: power.friendly ? "friends" : "foes", power: { spell: power, isSpell: false }, make },
        ];
      }
      if (use) {
        const used = { type: "UseTrait", character, trait } as const;
        const otherwise = stats.map((stat) => ({ entry: trait, make: () => ({ ...used, stat }) }));
        return [{ entry: trait, make: () => used, otherwise }];
      }
      return (attack ? copies : []).flatMap((owned) => {
        const { name, written } = copies.length > 1 ? nameOfCopy(context, owned) : { name: trait, written: undefined };
        return attackStats.map((stat) => ({
          entry: trait,
          written,
          ...(anyLevel && { level: owned.level }),
          at: "foes",
          make(targets, pm, level) {
            const using = [{ trait: name, ...(anyLevel && level && { level }), ...(pm && { pm }) }];
            return { type: "Attack", character, stat, targets, using };
          },
        }));
      });
    },
  );
}

function magic(context: GameContext, who: Character): Candidate[] {
  const { id: character } = who;
  const cast =
    (spell: string): Candidate["make"] =>
    (targets, pm) => ({ type: "CastSpell", character, spell, targets, ...(pm && { pm }) });
  const hindranceTo = hindrancesToCast(context, who);
  const powers = context.game.powers;
  return [
    ...entriesOf(context.rulebook, "spell")
      .filter((entry) => !hindranceTo(entry))
      .map(
        ({ id, spell, fromPack }): Candidate => ({
          entry: id,
          at: spell.friendly ? "friends" : "foes",
          split: spell.split,
          ...(fromPack && { power: { spell, isSpell: true } }),
          make: cast(id),
        }),
      ),
    ...powers.map(
      ({ name: trait, kind }): Candidate => ({
        entry: trait,
        at: "foes",
        make: kind === "spell" ? cast(trait) : (targets) => ({ type: "UseTrait", character, trait, targets }),
      }),
    ),
  ];
}

/** What would take a character's turn. */
export function actionsOf(context: GameContext, who: Character): Candidate[] {
  const { id: character } = who;
  return [
    ...attackStats.map(
      (stat): Candidate => ({ at: "foes", make: (targets) => ({ type: "Attack", character, stat, targets }) }),
    ),
    ...attackStats.map(
      (stat): Candidate => ({ entry: "concentracao", make: () => ({ type: "Focus", character, stat }) }),
    ),
    ...traitActions(context, who),
    ...magic(context, who),
    ...(["Pass", "Wait", "Flee"] as const).map((type) => ({ make: () => ({ type, character }) })),
  ];
}

/** What a character can switch on or off at any time: its own traits, and the spells that it has or keeps up. */
export function switchesOf(context: GameContext, who: Character): Candidate[] {
  const { id: character } = who;
  const { game, rulebook } = context;
  const on = traitsOf(context, who).flatMap(({ id: trait }): Candidate[] => {
    const switched = entryOf(rulebook, "trait", trait)?.switched;
    const make: Candidate["make"] = ([partner]) => ({
      type: "SwitchOn",
      character,
      trait,
      ...(partner && { partner }),
    });
    return switched ? [{ entry: trait, make, ...(switched.pairs && { at: "friends" }) }] : [];
  });
  const kept = Object.values(game.characters).flatMap(({ effects }) => effects.filter(({ by }) => by === character));
  const off = [...new Set([...who.effects, ...kept].map(({ id }) => id))].flatMap((effect): Candidate[] => {
    const ends =
      entryOf(rulebook, "trait", effect)?.switched ||
      entryOf(rulebook, "spell", effect)?.spell.friendly ||
      rulebook.entries.get(effect)?.active?.sustained;
    return ends ? [{ entry: effect, make: () => ({ type: "SwitchOff", character, effect }) }] : [];
  });
  return [...on, ...off];
}
