import { dismiss, trigger } from "../engine/effects.ts";
import { entryOf } from "../engine/lookup.ts";
import { effectsOf, effectThat, hasTrait } from "../engine/owned-entries.ts";
import { changePool } from "../engine/pools.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Sheet } from "../model/sheet.ts";
import { type Character, takesPart } from "../model/state.ts";
import { profileOf } from "./read-traits.ts";

const read = (run: ActionRun, sheet: Sheet) => profileOf(sheet, run.rulebook, run.game.rules.includes("basic"));

export function chooseRules(run: ActionRun, { rules }: CommandOf<"ChooseRules">): void {
  run.emit({ type: "RulesChosen", rules });
  if (!rules.includes("basic")) return;
  for (const who of Object.values(run.game.characters)) {
    if (who.profile.traits.some(({ id }) => id)) replaceSheet(run, who, who.profile.sheet);
  }
}

export function addCharacters(run: ActionRun, { owner, sheet, ids, numbered }: CommandOf<"AddCharacters">): void {
  const taken = new Map(Object.values(run.game.characters).map(({ name }) => [normaliseName(name), name]));
  const base = sheet.name.trim();
  const of = normaliseName(base);
  let number = run.game.copies.find((copy) => copy.of === of)?.number ?? 0;
  for (const id of ids) {
    const isCopy = numbered || ids.length > 1;
    if (isCopy)
      do number++;
      while (taken.has(`${of} ${number}`));
    const name = isCopy ? `${base} ${number}` : base;
    const clash = taken.get(normaliseName(name));
    if (clash) refuse({ code: "name-taken", name: clash });
    if (name.length > limits.name) refuse({ code: "over-limit", limit: "name" });
    if (run.game.characters[id]) refuse({ code: "id-taken" });
    const profile = read(run, { ...sheet, name });
    run.emit({ type: "CharacterAdded", character: id, name, owner, profile, ...(isCopy && { copy: { of, number } }) });
  }
}

/** PV and PM already lost stay lost. A trait that leaves the sheet is switched off. */
function replaceSheet(run: ActionRun, who: Character, sheet: Sheet): void {
  const profile = read(run, { ...sheet, name: who.name });
  const gained = { pv: profile.maxPv - who.profile.maxPv, pm: profile.maxPm - who.profile.maxPm };
  run.emit({ type: "SheetChanged", character: who.id, profile });
  for (const owned of effectsOf(run, who)) {
    if (entryOf(run.rulebook, "trait", owned.id)?.switched && !hasTrait(who, owned.id)) dismiss(run, owned);
  }
  if (!effectThat(run, who, "dead")) changePool(run, who, "pv", gained.pv, "sheet", `sheet:${who.id}`);
  changePool(run, who, "pm", gained.pm, "sheet");
}

export function changeSheet(run: ActionRun, { character, sheet }: CommandOf<"ChangeSheet">): void {
  replaceSheet(run, run.character(character), sheet);
}

export function retire(run: ActionRun, { character }: CommandOf<"RetireCharacter">): void {
  const who = run.character(character);
  if (takesPart(run.game, who.id)) refuse({ code: "still-in-encounter", name: who.name });
  trigger(run, who, "leaves");
  run.emit({ type: "CharacterRetired", character });
}

export function definePower(run: ActionRun, { power }: CommandOf<"DefinePower">): void {
  if (!power.fa && !power.resist) refuse({ code: "empty-power" });
  const name =
    run.game.powers.find((known) => normaliseName(known.name) === normaliseName(power.name))?.name ?? power.name;
  run.emit({ type: "PowerDefined", power: { ...power, name } });
}
