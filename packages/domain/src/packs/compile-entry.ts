import { startEffect } from "../engine/effects.ts";
import type { ActionRun, FromPack, IdentifiedEntry, OwnedEntry, Spell, TraitEntry } from "../engine/types.ts";
import type { PackEntry } from "../model/pack.ts";
import { inBothLanguages } from "./about.ts";
import { compileAttackTrait, compileUse, parseCost } from "./attacks.ts";
import { compileEffect, compileStanding, laidOver } from "./hooks.ts";
import { mistake, type Place } from "./mistakes.ts";
import type { PackNames } from "./pack-names.ts";
import { compileSteps } from "./steps.ts";

/** With no steps, an entry that lasts only puts its effect on the target. */
function spellOf(data: PackEntry, place: Place, names: PackNames): Spell {
  const { pm = 0, perTarget, support, duration, effect } = data;
  const steps = data.do ?? (effect || duration ? [{ effect: true as const }] : []);
  const use = compileUse(steps, [...place, "do"], names);
  const afterwards = compileSteps(data.afterwards ?? [], 0, [...place, "afterwards"], names);
  const attacks = steps[0]?.attack !== undefined;
  const {
    targets = attacks || steps.some(({ test }) => test)
      ? "foes"
      : steps.some(({ summon }) => summon)
        ? "self"
        : "allies",
  } = data;
  const isFriendly = !targets.startsWith("foe");
  if (attacks && isFriendly) mistake([...place, "targets"], "wrong-value", "foes, foe");
  const repeatsAttack = effect?.triggers?.turnStarts?.[0]?.attack !== undefined;
  return {
    pm: { ...parseCost(pm, [...place, "pm"]), each: perTarget },
    ...(isFriendly && { friendly: true }),
    ...(targets === "allies" && { several: true }),
    ...(targets === "self" && { personal: true }),
    ...(targets === "foe" && { single: true }),
    ...(steps[0]?.melee && { melee: true }),
    ...(!attacks && !repeatsAttack && { anywhere: true }),
    ...(support && support !== "automated" && { assisted: true }),
    cast(run, { id, caster, targets: aimed, pm: cost, paid }) {
      const shares = perTarget ? aimed.length : 1;
      const doing = { id, user: caster, level: cost / shares, paid: Math.ceil(paid / shares) };
      use(run, { ...doing, step: "use" }, aimed);
      afterwards(run, { ...doing, step: "afterwards", target: caster, landed: { damage: 0, critical: false } });
      const note = inBothLanguages(data.about);
      if (support === "assisted")
        run.emit({ type: "LeftToTheGm", character: caster.id, entry: id, ...(note && { note }) });
    },
  };
}

function traitFields(
  own: TraitEntry,
  { data, section }: FromPack,
  place: Place,
  names: PackNames,
): Partial<TraitEntry> {
  const always = laidOver(own.always, compileStanding(data, place, names));
  // The program works out what its own traits cost, so a cost alone would leave one that is paid for and does nothing.
  if ((own.use || own.attack || own.reaction) && data.pm !== undefined && !data.do && !data.attack)
    mistake([...place, "pm"], "unknown-field", "pm");
  const isItem = section === "items";
  const isUsed = !data.attack && (data.do !== undefined || data.pm !== undefined || (!isItem && data.pe !== undefined));
  const use = isUsed && spellOf({ ...(isItem && { targets: "ally" }), ...data }, place, names);
  const on = (run: ActionRun, { id, self, level }: OwnedEntry) =>
    startEffect(run, self, { id, ...(level > 1 && { level }) });
  return {
    ...(Object.keys(always).length > 0 && { always }),
    ...(use && {
      power: { ...use, takesNoAction: data.takesNoAction, ...(isItem ? { usedUp: true } : { pe: data.pe }) },
    }),
    ...(data.attack && { attack: compileAttackTrait(data, place, names) }),
    ...(data.effect && !isUsed && { switched: own.switched ?? { by: "gm", on } }),
  };
}

/** Gives an entry the hooks that its data describe. One that the program defines keeps those that the pack does not give. */
export function compileEntry(
  entry: IdentifiedEntry,
  fromPack: FromPack,
  place: Place,
  names: PackNames,
): IdentifiedEntry {
  const isPaidByTarget = entry.kind === "spell" && "perTarget" in entry.spell.pm;
  const data = isPaidByTarget ? { perTarget: true, ...fromPack.data } : fromPack.data;
  if (entry.kind === "condition") return { ...entry, active: compileEffect(data, data, place, names, entry.active) };
  const isSwitched = entry.kind === "trait" && data.pm === undefined && !data.do && !entry.active;
  const lasting = { duration: isSwitched ? "lasting" : undefined, ...data } as const;
  const active = (data.effect || data.duration || data.do?.some(({ summon }) => summon)) && {
    active: compileEffect(lasting, data.effect ?? {}, [...place, "effect"], names, entry.active),
  };
  if (entry.kind === "trait") return { ...entry, ...active, ...traitFields(entry, fromPack, place, names) };
  if (entry.kind !== "spell") return entry;
  names.requireWords("school", data.schools, [...place, "schools"]);
  names.requireWords("character", data.needs, [...place, "needs"]);
  const written = spellOf(data, place, names);
  const own = entry.spell === unwritten ? written : entry.spell;
  const { pm } = data.pm === undefined ? own : written;
  return { ...entry, ...active, spell: { ...(data.do || (data.effect && !entry.active) ? written : own), pm } };
}

/** Stands for a new spell until it is compiled. */
export const unwritten: Spell = { pm: { min: 0 }, cast() {} };
