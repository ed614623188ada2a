import { endEffect, inflict, lastRoundOf, startEffect } from "../engine/effects.ts";
import { statOf } from "../engine/modifiers.ts";
import { changePool, payUpkeep } from "../engine/pools.ts";
import { resists, rollPlain, showImmune } from "../engine/rolls.ts";
import type { ActionRun, Attack, Casting, Entry, Hooks, SourcedChange, Spell } from "../engine/types.ts";
import { bareAttack, strike } from "../fight/attack.ts";
import { refuse } from "../model/refusals.ts";

/** FA = H + dice, of type magia, with no critical. */
const bolt = (id: string, more: Partial<Attack>): Attack => ({
  ...bareAttack,
  stats: ["H"],
  types: ["magia"],
  names: more.changes ? [] : [id],
  ...more,
});

const plus = (source: string, add: number): SourcedChange[] => [{ source, on: "FA", add }];
const pastArmour = (source: string): SourcedChange[] => [{ source, on: "A", times: 0 }];

/** One FA for all the targets. */
const blast =
  (attack: (casting: Casting) => Partial<Attack>): Spell["cast"] =>
  (run, casting) => {
    const targets = casting.targets.map(({ id }) => id);
    strike(run, casting.caster, [{ attack: bolt(casting.id, attack(casting)), targets }]);
  };

/** An FA for each target, from its share of the PM. */
const salvo =
  (attack: (id: string, pm: number) => Partial<Attack>): Spell["cast"] =>
  (run, { id, caster, targets, shares }) =>
    strike(
      run,
      caster,
      targets.map((target, index) => ({ attack: bolt(id, attack(id, shares[index] ?? 0)), targets: [target.id] })),
    );

/** Each target tests R or suffers a condition. With `sparesMighty`, one whose R is above the caster's H is immune. */
const curse =
  (condition: string, { bonus = 0, sparesMighty = false } = {}): Spell["cast"] =>
  (run, { id, caster, targets }) => {
    for (const [index, target] of targets.entries()) {
      if (sparesMighty && statOf(run, target, "R") > statOf(run, caster, "H")) {
        showImmune(run, target);
      } else if (!resists(run, `resist:${index + 1}`, target, caster, [{ source: id, value: bonus }])) {
        inflict(run, target, condition, caster);
      }
    }
  };

/** The effect's level is its cost, which the caster pays again as each round starts. */
function sustain(run: ActionRun, { id, caster, targets, pm }: Casting, options?: string[]): void {
  for (const target of targets) startEffect(run, target, { id, level: pm, by: caster.id, ...(options && { options }) });
}

const upkeep: Hooks["on"] = {
  roundStarts(run, { id, self, level, by }) {
    const caster = run.game.characters[by ?? ""];
    if (lastRoundOf(run, 1) === 1 || (caster && payUpkeep(run, caster, { source: id, pm: level, spell: true }))) return;
    endEffect(run, self, id);
  },
};

export const spells = {
  "ataque-magico": {
    kind: "spell",
    name: { pt: "Ataque Mágico", en: "Magic Attack" },
    uncertain: true,
    spell: { pm: { min: 1, max: 5 }, split: true, cast: salvo((id, pm) => ({ changes: plus(id, pm) })) },
  },
  "bola-de-fogo": {
    kind: "spell",
    name: { pt: "Bola de Fogo", en: "Fireball" },
    spell: {
      pm: { min: 1, max: 10 },
      cast: blast(({ id, pm }) => ({ changes: plus(id, pm), types: ["magia", "fogo"] })),
    },
  },
  explosao: {
    kind: "spell",
    name: { pt: "Explosão", en: "Explosion" },
    spell: { pm: { min: 2, max: 10, step: 2 }, cast: blast(({ pm }) => ({ dice: pm / 2, dodgeGives: 2 })) },
  },
  "lanca-infalivel": {
    kind: "spell",
    name: { pt: "Lança Infalível de Talude", en: "Unerring Spear" },
    aliases: ["Lança Infalível", "A Lança Infalível de Talude"],
    spell: {
      pm: { min: 1, max: 5 },
      split: true,
      cast: salvo((id, pm) => ({ stats: [], dice: 0, changes: plus(id, 2 * pm), unerring: true })),
    },
  },
  "enxame-de-trovoes": {
    kind: "spell",
    name: { pt: "Enxame de Trovões", en: "Thunder Swarm" },
    spell: { pm: { min: 4, max: 4 }, cast: blast(({ id }) => ({ dice: 2, onDefence: pastArmour(id) })) },
  },
  "inferno-de-gelo": {
    kind: "spell",
    name: { pt: "Inferno de Gelo", en: "Ice Inferno" },
    spell: {
      pm: { min: 5, max: 5 },
      cast: blast(({ id, caster }) => ({
        dice: 2,
        onDefence: pastArmour(id),
        lands(run, target, step, hurt) {
          if (!hurt || target.fallen || resists(run, `${step}/resist`, target, caster)) return;
          inflict(run, target, "indefeso", caster, 1);
        },
      })),
    },
  },
  "cura-magica": {
    kind: "spell",
    name: { pt: "Cura Mágica", en: "Magic Healing" },
    spell: {
      pm: { min: 2, step: 2 },
      friendly: true,
      cast(run, { id, targets, pm }) {
        for (const by of targets) {
          const call = { step: "healing", by, purpose: "damage", count: pm / 2, healing: true } as const;
          changePool(run, by, "pv", rollPlain(run, call, [{ source: id, value: 0 }]), id);
        }
      },
    },
  },
  "aumento-de-dano": {
    kind: "spell",
    name: { pt: "Aumento de Dano", en: "Damage Boost" },
    uncertain: true,
    spell: {
      pm: { min: 1, max: 5 },
      friendly: true,
      // Ruling: unless the caster names one, it raises the better of the target's F and PdF.
      cast(run, casting) {
        const { F = 0, PdF = 0 } = casting.targets[0]?.profile.sheet ?? {};
        const { id, stat = PdF > F ? "PdF" : "F" } = casting;
        if (stat !== "F" && stat !== "PdF") refuse({ code: "wrong-stat", what: id, stats: ["F", "PdF"] });
        sustain(run, casting, [stat]);
      },
    },
    active: { on: upkeep, changes: ({ level, options }) => [{ on: options.includes("F") ? "F" : "PdF", add: level }] },
  },
  "protecao-magica": {
    kind: "spell",
    name: { pt: "Proteção Mágica", en: "Magic Protection" },
    uncertain: true,
    spell: { pm: { min: 2, max: 10, step: 2 }, friendly: true, cast: (run, casting) => sustain(run, casting) },
    active: { on: upkeep, changes: ({ level }) => [{ on: "A", add: level / 2 }] },
  },
  cegueira: {
    kind: "spell",
    name: { pt: "Cegueira", en: "Blindness" },
    spell: { pm: { min: 3, max: 3 }, single: true, cast: curse("cegado") },
  },
  "paralisia-magica": {
    kind: "spell",
    name: { pt: "Paralisia", en: "Paralysis" },
    spell: { pm: { perTarget: 2 }, cast: curse("paralisia-magica", { sparesMighty: true }) },
    active: { helpless: true, losesTurn: true, visible: true, endsOn: ["attacked", "hurt", "encounterEnds"] },
  },
  sono: {
    kind: "spell",
    name: { pt: "Sono", en: "Sleep" },
    spell: { pm: { perTarget: 3 }, cast: curse("dormindo", { bonus: 1, sparesMighty: true }) },
  },
} satisfies Record<string, Entry>;
