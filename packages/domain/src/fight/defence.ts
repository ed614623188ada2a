import { trigger } from "../engine/effects.ts";
import { entryOf } from "../engine/lookup.ts";
import { changesFor, flatTerms, fromVehicle, statOf, statTerms, totalOf } from "../engine/modifiers.ts";
import { effectThat, traitsOf } from "../engine/owned-entries.ts";
import { hindranceToPay, pay } from "../engine/pools.ts";
import { dodgeTerms, roll, test } from "../engine/rolls.ts";
import type { ActionRun, Attack, GameContext, SourcedChange } from "../engine/types.ts";
import type { Refusal } from "../model/refusals.ts";
import { type Character, participantOf, running } from "../model/state.ts";
import { teamOf } from "../model/track.ts";
import { harm } from "./damage.ts";

interface Blow {
  attacker: Character;
  target: Character;
  attack: Attack;
  fa: number;
  critical: boolean;
  blow: number;
}

/** Who rolls for a target: itself, or the runner whose vehicle it is. */
function personFor(run: ActionRun, target: Character): Character {
  const encounter = running(run.game);
  const team = encounter?.kind === "chase" ? teamOf(encounter, target.id) : undefined;
  return team?.vehicle?.id === target.id ? run.character(team.id) : target;
}

/** What makes a character helpless, if anything does. */
function helplessness(context: GameContext, who: Character): string | undefined {
  const isOut = who.fallen && !participantOf(running(context.game), who.id)?.reeling;
  return isOut ? "indefeso" : effectThat(context, who, "helpless")?.id;
}

/** FD = H + A + 1d, where a 6 doubles A. A vehicle lends its A. The helpless have A alone. */
export function rollDefence(run: ActionRun, body: Character, attack: Attack, step: string, foe?: Character): number {
  const person = personFor(run, body);
  const situation = { kind: "defence", attack, foe } as const;
  const changes = [...changesFor(run, person, situation), ...attack.onDefence];
  const lent = body.id === person.id ? changes : [...changesFor(run, body, situation), ...attack.onDefence];
  const armour = (critical: boolean) =>
    fromVehicle(
      body,
      person,
      statTerms(body, "A", critical ? [...lent, { source: "critical", on: "A", times: 2 }] : lent),
    );
  const call = { step, by: person, purpose: "fd" } as const;
  if (attack.unerring || helplessness(run, body)) {
    return roll(run, { ...call, count: 0 }, () => [...armour(false), { source: "indefeso", value: 0 }]).total;
  }
  const terms = (critical: boolean) => [
    ...statTerms(person, "H", changes),
    ...armour(critical),
    ...flatTerms("FD", changes),
  ];
  return roll(run, { count: 1, ...call }, terms, 6).total;
}

/** A character has H dodges a round, and some other reactions use one up. */
export const outOfDodges = (context: GameContext, who: Character): Refusal | undefined =>
  (who.used.dodge ?? 0) < statOf(context, who, "H") ? undefined : { code: "no-dodges-left", name: who.name };

export const countDodge = (run: ActionRun, who: Character): void =>
  run.emit({ type: "UseCounted", character: who.id, counter: "dodge", amount: 1 });

function hindranceToDodge(run: ActionRun, who: Character, { attacker, attack }: Blow): Refusal | undefined {
  if (!run.game.rules.includes("dodge")) return { code: "rule-off", rule: "dodge" };
  const stopped = effectThat(run, who, "cannotDodge");
  if (stopped) return { code: "cannot-act", name: who.name, what: stopped.id };
  const hopeless = totalOf(dodgeTerms(run, who, attacker, attack)) <= 0;
  return outOfDodges(run, who) ?? (hopeless ? { code: "dodge-hopeless", name: who.name } : undefined);
}

/** The defender's own choice, between the FA and the FD. */
function react(run: ActionRun, blow: Blow): { dodged?: boolean; changes?: SourcedChange[]; returns?: true } {
  const { attacker, target, attack } = blow;
  const by = personFor(run, target);
  const traits = traitsOf(run, by).flatMap((owned) => {
    const rule = entryOf(run.rulebook, "trait", owned.id)?.reaction;
    return rule ? [{ owned, rule, cost: { source: owned.id, pm: rule.pm ?? 0 } }] : [];
  });
  const hindrances = new Map([["dodge", hindranceToDodge(run, by, blow)]]);
  for (const { owned, rule, cost } of traits) {
    hindrances.set(owned.id, rule.hindrance(run, owned, attack) ?? hindranceToPay(run, by, [cost]));
  }
  const what = attack.unerring ? "indefeso" : (helplessness(run, by) ?? helplessness(run, target));
  if (what) for (const id of hindrances.keys()) hindrances.set(id, { code: "cannot-act", name: by.name, what });

  const step = `dodge:${blow.blow}`;
  const reaction = run.reaction({ blow: blow.blow, step: `reaction:${blow.blow}`, dodgeStep: step, by, hindrances });
  if (reaction === "none") return {};
  run.emit({ type: "ReactionChosen", character: by.id, reaction });
  const chosen = traits.find(({ owned }) => owned.id === reaction);
  if (chosen) {
    pay(run, by, chosen.cost);
    const { changes = [], returns } = chosen.rule.take(run, chosen.owned);
    return { changes: changes.map((change) => ({ ...change, source: reaction })), returns };
  }
  countDodge(run, by);
  const dodged = test(run, { step, by, purpose: "dodge" }, dodgeTerms(run, by, attacker, attack));
  return dodged && attack.dodgeGives
    ? { changes: [{ source: "dodge", on: "FD", add: attack.dodgeGives }] }
    : { dodged };
}

export function defend(run: ActionRun, made: Blow): void {
  const blow = { ...made, attack: made.attack.against?.(run, made.target, made.attack) ?? made.attack };
  const { attacker, target, attack, fa, critical } = blow;
  const { dodged, changes = [], returns } = react(run, blow);
  if (dodged) return run.emit({ type: "BlowResolved", attacker: attacker.id, target: target.id, outcome: "dodged" });
  const step = `blow:${blow.blow}`;
  const met = { ...attack, onDefence: [...attack.onDefence, ...changes] };
  const margin = fa - rollDefence(run, target, met, `fd:${blow.blow}`, attacker);
  const landed = { damage: harm(run, { target, attacker, attack, margin, step }), critical };
  const hurt = landed.damage > 0;
  trigger(run, target, "attacked");
  if (margin > 0) attack.lands?.(run, target, step, hurt, landed);
  if (hurt) trigger(run, attacker, "hurts", { step, other: target, attack, landed });
  if (!returns || margin > 0) return;
  const back = { ...attack, onDefence: [] };
  const returned = fa - rollDefence(run, attacker, back, `${step}/returned/fd`);
  const damage = harm(run, { target: attacker, attacker, attack, margin: returned, step: `${step}/returned` });
  if (returned > 0) attack.lands?.(run, attacker, `${step}/returned`, damage > 0, { damage, critical });
}
