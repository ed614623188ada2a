import type { Act } from "../action/act.ts";
import { dismiss, happen } from "../action/effects.ts";
import { changePool } from "../action/pools.ts";
import { effectsOf, effectThat, hasTrait } from "../action/rulebook.ts";
import type { CommandOf } from "../commands.ts";
import { limits } from "../limits.ts";
import { fold } from "../names.ts";
import { refuse } from "../refusals.ts";
import { type Character, takesPart } from "../table.ts";
import { profileOf } from "../traits/recognise.ts";
import type { Sheet } from "./sheet.ts";

// A sheet read from the table is part of a draft, which an event must not hold.
const copyOf = ({ damage, traits, ...sheet }: Sheet): Sheet => ({
  ...sheet,
  ...(damage && { damage: { ...damage } }),
  ...(traits && { traits: [...traits] }),
});

const read = (act: Act, sheet: Sheet) => profileOf(copyOf(sheet), act.book, act.table.rules.includes("basic"));

export function chooseRules(act: Act, { rules }: CommandOf<"ChooseRules">): void {
  act.emit({ type: "RulesChosen", rules });
  if (!rules.includes("basic")) return;
  for (const who of Object.values(act.table.characters)) {
    if (who.profile.traits.some(({ id }) => id)) replaceSheet(act, who, who.profile.sheet);
  }
}

export function addCharacters(act: Act, { owner, sheet, ids, numbered }: CommandOf<"AddCharacters">): void {
  const taken = new Map(Object.values(act.table.characters).map(({ name }) => [fold(name), name]));
  const base = sheet.name.trim();
  const of = fold(base);
  let number = act.table.copies.find((copy) => copy.of === of)?.number ?? 0;
  for (const id of ids) {
    const isCopy = numbered || ids.length > 1;
    if (isCopy)
      do number++;
      while (taken.has(`${of} ${number}`));
    const name = isCopy ? `${base} ${number}` : base;
    const clash = taken.get(fold(name));
    if (clash) refuse({ code: "name-taken", name: clash });
    if (name.length > limits.name) refuse({ code: "over-limit", limit: "name" });
    if (act.table.characters[id]) refuse({ code: "id-taken" });
    const profile = read(act, { ...sheet, name });
    act.emit({ type: "CharacterAdded", character: id, name, owner, profile, ...(isCopy && { copy: { of, number } }) });
  }
}

/** PV and PM already lost stay lost. A trait that leaves the sheet is switched off. */
function replaceSheet(act: Act, who: Character, sheet: Sheet): void {
  const profile = read(act, { ...sheet, name: who.name });
  const gained = { pv: profile.maxPv - who.profile.maxPv, pm: profile.maxPm - who.profile.maxPm };
  act.emit({ type: "SheetChanged", character: who.id, profile });
  for (const held of effectsOf(act, who)) {
    if (act.book.entries.get(held.id)?.switched && !hasTrait(who, held.id)) dismiss(act, held);
  }
  if (!effectThat(act, who, "dead")) changePool(act, who, "pv", gained.pv, "sheet", `sheet:${who.id}`);
  changePool(act, who, "pm", gained.pm, "sheet");
}

export function changeSheet(act: Act, { character, sheet }: CommandOf<"ChangeSheet">): void {
  replaceSheet(act, act.character(character), sheet);
}

export function retire(act: Act, { character }: CommandOf<"RetireCharacter">): void {
  const who = act.character(character);
  if (takesPart(act.table, who.id)) refuse({ code: "still-in-encounter", name: who.name });
  happen(act, who, "leaves");
  act.emit({ type: "CharacterRetired", character });
}

export function definePower(act: Act, { power }: CommandOf<"DefinePower">): void {
  if (!power.fa && !power.resist) refuse({ code: "empty-power" });
  const name = act.table.powers.find((known) => fold(known.name) === fold(power.name))?.name ?? power.name;
  act.emit({ type: "PowerDefined", power: { ...power, name } });
}
