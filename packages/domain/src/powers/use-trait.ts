import { declareAction, takeTurn } from "../encounter/turn.ts";
import { dismiss } from "../engine/effects.ts";
import { entriesNamed } from "../engine/lookup.ts";
import { effectOn, effectsOf } from "../engine/owned-entries.ts";
import { changeCounter, counterOf } from "../engine/pools.ts";
import type { ActionRun, GameContext, OwnedEntry, TraitEntry } from "../engine/types.ts";
import { attack } from "../fight/declare.ts";
import type { CommandOf } from "../model/commands.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Character } from "../model/state.ts";
import { aimAndPay } from "./cast-spell.ts";
import { asWritten, invoke, requireTrait } from "./named-traits.ts";
import { powerNamed, usePower } from "./table-made.ts";

export function useTrait(run: ActionRun, command: CommandOf<"UseTrait">): void {
  const { character, trait, targets = [], pm, stat, using = [] } = command;
  const power = powerNamed(run, "attack", trait);
  if (power) return usePower(run, power, command);
  const { entry, owned } = requireTrait(run, run.character(character), trait);
  const { id, use } = entry;
  if (entry.power) return usePackPower(run, command, id, entry.power);
  if (use) {
    if (targets.some((target) => target !== character)) refuse({ code: "trait-misused", what: id });
    invoke(run, owned.self, using);
    const declared = { type: "TraitUsed", character, trait: id, targets, ...(stat && { stat }) } as const;
    return takeTurn(run, declared, () => use(run, owned, command));
  }
  if (entry.switched && command.overrides) refuse({ code: "trait-misused", what: id });
  if (entry.switched) return switchOn(run, { type: "SwitchOn", character, trait, partner: targets[0] });
  if (!entry.attack && entry.fromPack?.data.support) refuse({ code: "trait-not-automated", what: entry.name.pt });
  if (!entry.attack) refuse({ code: "trait-misused", what: id });
  if (targets.length === 0) refuse({ code: "needs-target", what: id });
  const ranged = stat === "PdF" || entry.ranged || (owned.options.includes("PdF") && !owned.options.includes("F"));
  attack(run, { type: "Attack", character, stat: ranged ? "PdF" : "F", targets, using: [{ trait, pm }, ...using] });
}

function usePackPower(
  run: ActionRun,
  command: CommandOf<"UseTrait">,
  id: string,
  power: NonNullable<TraitEntry["power"]>,
): void {
  const { character } = command;
  const self = run.character(character);
  invoke(run, self, command.using);
  const declared = { type: "TraitUsed", character, trait: id, targets: command.targets ?? [] } as const;
  const play = () => {
    const [amount, has] = [power.pe ?? 0, counterOf(self, "pe")];
    if (amount > has) refuse({ code: "too-few-points", name: self.name, points: "pe", amount, has });
    if (power.usedUp && changeCounter(run, self, id, -1, "spent") === 0)
      refuse({ code: "trait-missing", name: self.name, what: id });
    changeCounter(run, self, "pe", -amount, id);
    aimAndPay(run, command, id, power);
  };
  if (!power.takesNoAction) return takeTurn(run, declared, play);
  declareAction(run, { ...declared, extra: true });
  play();
}

export function switchOn(run: ActionRun, { character, trait, partner }: CommandOf<"SwitchOn">): void {
  const self = run.character(character);
  const { entry, owned } = requireTrait(run, self, trait);
  if (!entry.switched) refuse({ code: "trait-misused", what: entry.id });
  if (effectOn(self, entry.id)) refuse({ code: "already-on", name: self.name, what: entry.id });
  entry.switched.on(run, owned, partner ? run.character(partner) : undefined);
}

const idsNamed = (context: GameContext, self: Character, effect: string): string[] =>
  entriesNamed(context.rulebook, asWritten(context, self, effect)?.id ?? effect).map(({ id }) => id);

/** The effect of that name on a character, or else those that it keeps up on others. One that it shares with them ends on all. */
export function effectsToSwitchOff(context: GameContext, self: Character, effect: string): OwnedEntry[] {
  const ids = idsNamed(context, self, effect);
  const isNamed = (id: string) => ids.includes(id) || normaliseName(id) === normaliseName(effect);
  const named = Object.values(context.game.characters)
    .flatMap((who) => effectsOf(context, who))
    .filter(({ id }) => isNamed(id));
  const own = named.filter((owned) => owned.self.id === self.id);
  const isShared = own.some(({ by, hooks }) => by === self.id && hooks.sustained?.shared);
  return own.length > 0 && !isShared ? own : named.filter(({ by }) => by === self.id);
}

export function switchOff(run: ActionRun, { character, effect }: CommandOf<"SwitchOff">): void {
  const self = run.character(character);
  const ending = effectsToSwitchOff(run, self, effect);
  if (ending.length === 0) refuse({ code: "not-on", name: self.name, what: idsNamed(run, self, effect)[0] ?? effect });
  for (const owned of ending) dismiss(run, owned);
}
