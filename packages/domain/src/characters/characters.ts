import { klona } from "klona/json";
import { dismiss, trigger } from "../engine/effects.ts";
import { entriesNamed, entryOf } from "../engine/lookup.ts";
import { effectsOf, effectThat, hasTrait } from "../engine/owned-entries.ts";
import { changePool, sustainedBy } from "../engine/pools.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import { everybodyIn } from "../model/roster.ts";
import type { Sheet, Trait } from "../model/sheet.ts";
import { type Character, takesPart } from "../model/state.ts";
import { profileOf, writtenTraits } from "./read-traits.ts";

export const profileFor = (run: ActionRun, sheet: Sheet) =>
  profileOf(sheet, run.rulebook, run.game.rules.includes("basic"));

export function chooseRules(run: ActionRun, { rules }: CommandOf<"ChooseRules">): void {
  run.emit({ type: "RulesChosen", rules });
  if (rules.includes("basic")) readSheetsAgain(run, ({ profile }) => profile.traits.some(({ id }) => id));
}

export function dropRules(run: ActionRun, { rules }: CommandOf<"DropRules">): void {
  const off = rules.find((rule) => !run.game.rules.includes(rule));
  if (off && rules.every((rule) => !run.game.rules.includes(rule))) refuse({ code: "rule-not-chosen", rule: off });
  const wasBasic = run.game.rules.includes("basic");
  run.emit({ type: "RulesDropped", rules });
  if (wasBasic && rules.includes("basic")) readSheetsAgain(run, ({ profile }) => profile.traits.length > 0);
}

export function readSheetsAgain(run: ActionRun, isConcerned: (who: Character) => boolean): void {
  for (const who of Object.values(run.game.characters).filter(isConcerned)) replaceSheet(run, who, who.profile.sheet);
}

export function addCharacters(run: ActionRun, { owner, sheet, ids, numbered }: CommandOf<"AddCharacters">): void {
  const everybody = [...everybodyIn(run.before), ...Object.values(run.game.characters)];
  const taken = new Map(everybody.map(({ name }) => [normaliseName(name), name]));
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
    const profile = profileFor(run, { ...sheet, name });
    run.emit({ type: "CharacterAdded", character: id, name, owner, profile, ...(isCopy && { copy: { of, number } }) });
  }
}

/** PV and PM already lost stay lost. A trait that leaves the sheet is switched off. */
export function replaceSheet(run: ActionRun, who: Character, sheet: Sheet): void {
  const profile = profileFor(run, { ...sheet, name: who.name });
  const gained = { pv: profile.maxPv - who.profile.maxPv, pm: profile.maxPm - who.profile.maxPm };
  const isKept = (old: Trait) =>
    profile.traits.some(
      ({ text, id }) =>
        normaliseName(text) === normaliseName(old.text) || (id && id === old.id && !old.options && !old.level),
    );
  const dropped =
    run.rulebook.version < 2 ? [] : writtenTraits(who.profile).flatMap((old) => (isKept(old) ? [] : old.text));
  run.emit({ type: "SheetChanged", character: who.id, profile, ...(dropped.length > 0 && { dropped }) });
  for (const owned of effectsOf(run, who)) {
    if (entryOf(run.rulebook, "trait", owned.id)?.switched && !hasTrait(run, who, owned.id)) dismiss(run, owned);
  }
  if (!effectThat(run, who, "dead")) changePool(run, who, "pv", gained.pv, "sheet", `sheet:${who.id}`);
  changePool(run, who, "pm", gained.pm, "sheet");
}

export function changeSheet(run: ActionRun, { character, sheet }: CommandOf<"ChangeSheet">): void {
  replaceSheet(run, run.character(character), sheet);
}

export function rename(run: ActionRun, { character, name: typed }: CommandOf<"RenameCharacter">): void {
  const [who, name] = [run.character(character), typed.trim()];
  const clash = Object.values(run.game.characters).find(
    (other) => other !== who && normaliseName(other.name) === normaliseName(name),
  );
  if (clash) refuse({ code: "name-taken", name: clash.name });
  run.emit({ type: "CharacterRenamed", character, from: who.name, name });
}

export function setOwner(run: ActionRun, { character, owner }: CommandOf<"SetOwner">): void {
  const who = run.character(character);
  if (who.owner === owner) refuse({ code: "same-owner", name: who.name });
  const { name, fallen, effects, profile, pv, pm, modifiers, used, counters, form } = klona(who);
  run.emit({
    type: "OwnerChanged",
    character,
    name,
    owner,
    fallen,
    effects,
    sheet: { profile, pv, pm, modifiers, used, counters, ...(form && { form }) },
  });
}

export function retire(run: ActionRun, { character }: CommandOf<"RetireCharacter">): void {
  const who = run.character(character);
  if (takesPart(run.game, who.id)) refuse({ code: "still-in-encounter", name: who.name });
  trigger(run, who, "leaves");
  for (const owned of sustainedBy(run, who)) dismiss(run, owned);
  run.emit({ type: "CharacterRetired", character });
}

export function definePower(run: ActionRun, { power, asNew }: CommandOf<"DefinePower">): void {
  if (!power.fa && !power.resist) refuse({ code: "empty-power" });
  const earlier = run.game.powers.find((known) => normaliseName(known.name) === normaliseName(power.name));
  const taken =
    earlier?.name ??
    entriesNamed(run.rulebook, power.name).find(({ kind }) => kind === "trait" || kind === "spell")?.id;
  if (asNew && taken) refuse({ code: "name-in-rules", what: taken });
  run.emit({ type: "PowerDefined", power: { ...power, name: earlier?.name ?? power.name } });
}
