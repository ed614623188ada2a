import { entriesOf } from "../action/lookup.ts";
import { type Scene, traitsOf } from "../action/rulebook.ts";
import { stats } from "../adventure/sheet.ts";
import type { Declaration } from "../commands.ts";
import { listsPower } from "../spells/table-made.ts";
import type { Character } from "../table.ts";
import type { Id } from "../vocabulary.ts";

/** A command that a character's sheet suggests. Whether it is legal now is for the rules to say. */
export interface Candidate {
  entry?: string;
  /** Whom it is most likely meant for, if it takes a target. */
  at?: "foes" | "friends";
  make(targets: Id[], pm?: number): Declaration;
  /** What to try if this one is refused. */
  otherwise?: Candidate[];
}

const attackStats = ["F", "PdF"] as const;

function traitActions(scene: Scene, who: Character): Candidate[] {
  const { id: character } = who;
  const held = new Set(traitsOf(scene, who).map(({ id }) => id));
  return entriesOf(scene.book, "trait").flatMap(({ id: trait, attack, use, switched }): Candidate[] => {
    if (!held.has(trait) || switched) return [];
    if (use) {
      const used = { type: "UseTrait", character, trait } as const;
      const otherwise = stats.map((stat) => ({ entry: trait, make: () => ({ ...used, stat }) }));
      return [{ entry: trait, make: () => used, otherwise }];
    }
    return (attack ? attackStats : []).map((stat) => ({
      entry: trait,
      at: "foes",
      make: (targets, pm) => ({ type: "Attack", character, stat, targets, using: [{ trait, ...(pm && { pm }) }] }),
    }));
  });
}

function magic(scene: Scene, who: Character): Candidate[] {
  const { id: character } = who;
  const cast =
    (spell: string): Candidate["make"] =>
    (targets, pm) => ({ type: "CastSpell", character, spell, targets, ...(pm && { pm }) });
  const casts = traitsOf(scene, who).some(({ id }) => scene.book.entries.get(id)?.magic);
  const powers = scene.table.powers.filter((power) => who.owner === "gm" || listsPower(who, power));
  return [
    ...(casts ? entriesOf(scene.book, "spell") : []).map(
      ({ id, spell }): Candidate => ({ entry: id, at: spell?.friendly ? "friends" : "foes", make: cast(id) }),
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
export function actionsOf(scene: Scene, who: Character): Candidate[] {
  const { id: character } = who;
  return [
    ...attackStats.map(
      (stat): Candidate => ({ at: "foes", make: (targets) => ({ type: "Attack", character, stat, targets }) }),
    ),
    ...attackStats.map(
      (stat): Candidate => ({ entry: "concentracao", make: () => ({ type: "Focus", character, stat }) }),
    ),
    ...traitActions(scene, who),
    ...magic(scene, who),
    { make: () => ({ type: "Pass", character }) },
  ];
}

/** What a character can switch on or off at any time: its own traits, and the spells that it has or keeps up. */
export function switchesOf(scene: Scene, who: Character): Candidate[] {
  const { id: character } = who;
  const { table, book } = scene;
  const on = traitsOf(scene, who).flatMap(({ id: trait }): Candidate[] => {
    const switched = book.entries.get(trait)?.switched;
    const make: Candidate["make"] = ([partner]) => ({
      type: "SwitchOn",
      character,
      trait,
      ...(partner && { partner }),
    });
    return switched ? [{ entry: trait, make, ...(switched.pairs && { at: "friends" }) }] : [];
  });
  const kept = Object.values(table.characters).flatMap(({ effects }) => effects.filter(({ by }) => by === character));
  const off = [...new Set([...who.effects, ...kept].map(({ id }) => id))].flatMap((effect): Candidate[] => {
    const entry = book.entries.get(effect);
    const ends = entry?.switched || entry?.spell?.friendly;
    return ends ? [{ entry: effect, make: () => ({ type: "SwitchOff", character, effect }) }] : [];
  });
  return [...on, ...off];
}
