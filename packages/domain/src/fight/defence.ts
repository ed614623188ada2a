import type { Act } from "../action/act.ts";
import { changesFor, flatTerms, lentBy, statOf, statTerms, totalOf } from "../action/arithmetic.ts";
import { happen } from "../action/effects.ts";
import { hindranceToPay, pay } from "../action/pools.ts";
import { dodgeTerms, roll, test } from "../action/rolls.ts";
import { effectThat, type Scene, type SourcedChange, traitsOf } from "../action/rulebook.ts";
import type { Refusal } from "../refusals.ts";
import { type Character, participantOf, running } from "../table.ts";
import type { Attack } from "./attack.ts";
import { harm } from "./damage.ts";

interface Blow {
  attacker: Character;
  target: Character;
  attack: Attack;
  fa: number;
  blow: number;
}

/** Who rolls for a target: itself, or the runner whose vehicle it is. */
function personFor(act: Act, target: Character): Character {
  const encounter = running(act.table);
  const runner = encounter?.kind === "chase" && encounter.runners.find(({ vehicle }) => vehicle?.id === target.id);
  return runner ? act.character(runner.id) : target;
}

/** What makes a character helpless, if anything does. */
function helplessness(scene: Scene, who: Character): string | undefined {
  const isOut = who.fallen && !participantOf(running(scene.table), who.id)?.reeling;
  return isOut ? "indefeso" : effectThat(scene, who, "helpless")?.id;
}

/** FD = H + A + 1d, where a 6 doubles A. A vehicle lends its A. The helpless have A alone. */
export function rollDefence(act: Act, body: Character, attack: Attack, step: string, foe?: Character): number {
  const person = personFor(act, body);
  const situation = { kind: "defence", attack, foe } as const;
  const changes = [...changesFor(act, person, situation), ...attack.onDefence];
  const lent = body.id === person.id ? changes : [...changesFor(act, body, situation), ...attack.onDefence];
  const armour = (critical: boolean) =>
    lentBy(body, person, statTerms(body, "A", critical ? [...lent, { source: "critical", on: "A", times: 2 }] : lent));
  const call = { step, by: person, purpose: "fd" } as const;
  if (attack.unerring || helplessness(act, body)) {
    return roll(act, { ...call, count: 0 }, () => [...armour(false), { source: "indefeso", value: 0 }]).total;
  }
  const terms = (critical: boolean) => [
    ...statTerms(person, "H", changes),
    ...armour(critical),
    ...flatTerms("FD", changes),
  ];
  return roll(act, { count: 1, ...call }, terms, 6).total;
}

/** A character has H dodges a round, and some other reactions use one up. */
export const outOfDodges = (scene: Scene, who: Character): Refusal | undefined =>
  (who.used.dodge ?? 0) < statOf(scene, who, "H") ? undefined : { code: "no-dodges-left", name: who.name };

export const countDodge = (act: Act, who: Character): void =>
  act.emit({ type: "UseCounted", character: who.id, counter: "dodge", amount: 1 });

function hindranceToDodge(act: Act, who: Character, { attacker, attack }: Blow): Refusal | undefined {
  if (!act.table.rules.includes("dodge")) return { code: "rule-off", rule: "dodge" };
  const stopped = effectThat(act, who, "cannotDodge");
  if (stopped) return { code: "cannot-act", name: who.name, what: stopped.id };
  const hopeless = totalOf(dodgeTerms(act, who, attacker, attack.onDodge)) <= 0;
  return outOfDodges(act, who) ?? (hopeless ? { code: "dodge-hopeless", name: who.name } : undefined);
}

/** The defender's own choice, between the FA and the FD. */
function react(act: Act, blow: Blow): { dodged?: boolean; changes?: SourcedChange[]; returns?: true } {
  const { attacker, target, attack } = blow;
  const by = personFor(act, target);
  const traits = traitsOf(act, by).flatMap((held) => {
    const rule = act.book.entries.get(held.id)?.reaction;
    return rule ? [{ held, rule, cost: { source: held.id, pm: rule.pm ?? 0 } }] : [];
  });
  const hindrances = new Map([["dodge", hindranceToDodge(act, by, blow)]]);
  for (const { held, rule, cost } of traits) {
    hindrances.set(held.id, rule.hindrance(act, held, attack) ?? hindranceToPay(act, by, [cost]));
  }
  const what = attack.unerring ? "indefeso" : (helplessness(act, by) ?? helplessness(act, target));
  if (what) for (const id of hindrances.keys()) hindrances.set(id, { code: "cannot-act", name: by.name, what });

  const step = `dodge:${blow.blow}`;
  const reaction = act.reaction({ blow: blow.blow, by, hindrances });
  if (reaction === "none") return {};
  act.emit({ type: "ReactionChosen", character: by.id, reaction });
  const chosen = traits.find(({ held }) => held.id === reaction);
  if (chosen) {
    pay(act, by, chosen.cost);
    const { changes = [], returns } = chosen.rule.take(act, chosen.held);
    return { changes: changes.map((change) => ({ ...change, source: reaction })), returns };
  }
  countDodge(act, by);
  const dodged = test(act, { step, by, purpose: "dodge" }, dodgeTerms(act, by, attacker, attack.onDodge));
  return dodged && attack.dodgeGives
    ? { changes: [{ source: "dodge", on: "FD", add: attack.dodgeGives }] }
    : { dodged };
}

export function defend(act: Act, blow: Blow): void {
  const { attacker, target, attack, fa } = blow;
  const { dodged, changes = [], returns } = react(act, blow);
  if (dodged) return act.emit({ type: "BlowResolved", attacker: attacker.id, target: target.id, outcome: "dodged" });
  const step = `blow:${blow.blow}`;
  const met = { ...attack, onDefence: [...attack.onDefence, ...changes] };
  const margin = fa - rollDefence(act, target, met, `fd:${blow.blow}`, attacker);
  const hurt = harm(act, { target, attacker, attack, margin, step });
  happen(act, target, "attacked");
  if (margin > 0) attack.lands?.(act, target, step, hurt);
  if (hurt) happen(act, attacker, "hurts", { step, other: target });
  if (!returns || margin > 0) return;
  const back = { ...attack, onDefence: [] };
  const returned = fa - rollDefence(act, attacker, back, `${step}/returned/fd`);
  const stung = harm(act, { target: attacker, attacker, attack, margin: returned, step: `${step}/returned` });
  if (returned > 0) attack.lands?.(act, attacker, `${step}/returned`, stung);
}
