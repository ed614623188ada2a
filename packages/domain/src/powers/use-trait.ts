import { declareAction, takeTurn } from "../encounter/turn.ts";
import { dismiss } from "../engine/effects.ts";
import { entriesNamed } from "../engine/lookup.ts";
import { effectOn, effectsOf } from "../engine/owned-entries.ts";
import { changeCounter, counterOf } from "../engine/pools.ts";
import type { ActionRun, TraitEntry } from "../engine/types.ts";
import { attack } from "../fight/declare.ts";
import type { CommandOf } from "../model/commands.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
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

/** Ends an effect on a character, or one that it keeps up on others. */
export function switchOff(run: ActionRun, { character, effect }: CommandOf<"SwitchOff">): void {
  const self = run.character(character);
  const ids = entriesNamed(run.rulebook, asWritten(run, self, effect)?.id ?? effect).map(({ id }) => id);
  const isNamed = (id: string) => ids.includes(id) || normaliseName(id) === normaliseName(effect);
  const named = Object.values(run.game.characters)
    .flatMap((who) => effectsOf(run, who))
    .filter(({ id }) => isNamed(id));
  const own = named.filter((owned) => owned.self.id === character);
  const ending = own.length > 0 ? own : named.filter(({ by }) => by === character);
  if (ending.length === 0) refuse({ code: "not-on", name: self.name, what: ids[0] ?? effect });
  for (const owned of ending) dismiss(run, owned);
}
