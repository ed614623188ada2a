import { changesFor, flatTerms, statTerms, totalOf } from "../engine/modifiers.ts";
import { rollPlain } from "../engine/rolls.ts";
import type { ActionRun } from "../engine/types.ts";
import { expand } from "../groups/named-in-lists.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, type Encounter, type Participant, participantOf } from "../model/state.ts";
import { compareInitiative, yetToRoll } from "../model/turn-order.ts";
import type { Term } from "../model/value-schemas.ts";
import type { Id } from "../model/vocabulary.ts";
import { requireEncounter } from "./lifecycle.ts";

export function rollInitiative(run: ActionRun, { characters }: CommandOf<"RollInitiative">): void {
  run.require({ type: "InitiativeRolled" });
  const encounter = requireEncounter(run);
  const listed = characters?.length ? characters : yetToRoll(run.game, encounter).map(({ id }) => id);
  const waiting = new Set(yetToRoll(run.game, encounter).map(({ id }) => id));
  const named = new Set(listed);
  const rolls = listed.map((item) => ({ item, ids: expand(run, [item], ({ id }) => waiting.has(id), named) }));
  const seen = new Set<Id>();
  for (const id of rolls.flatMap(({ ids }) => ids)) {
    const { name } = run.character(id);
    const participant = participantOf(encounter, id);
    if (!participant?.present) refuse({ code: "not-in-encounter", name });
    if (participant.initiative || seen.has(id)) refuse({ code: "initiative-done", name });
    seen.add(id);
  }
  for (const { item, ids } of rolls) rollTogether(run, item, ids.map(run.character));
}

/** One die gives the initiative of all of a group. A GM's character throws it if there is one, so that a screen hides it. */
function rollTogether(run: ActionRun, item: string, members: Character[]): void {
  let shared: Term | undefined;
  for (const by of members.sort((a, b) => Number(b.owner === "gm") - Number(a.owner === "gm"))) {
    const changes = changesFor(run, by, { kind: "initiative" });
    const ability = statTerms(by, "H", changes);
    const terms = [...ability, ...flatTerms("initiative", changes), ...(shared ? [shared] : [])];
    const request = {
      step: `initiative:${item}`,
      by,
      purpose: "initiative",
      count: shared ? 0 : 1,
      group: item,
    } as const;
    const total = rollPlain(run, request, terms);
    shared ??= { source: "group-die", of: by.id, value: total - totalOf(terms) };
    const breaksTies = run.game.rules.includes("alpha-initiative");
    run.emit({ type: "InitiativeRolled", character: by.id, total, ...(breaksTies && { tiebreak: totalOf(ability) }) });
  }
}

export function setOrder(run: ActionRun, { participants }: Encounter): void {
  const order: Id[][] = [];
  let previous: Participant | undefined;
  for (const one of participants.filter(({ initiative }) => initiative).sort(compareInitiative)) {
    if (previous && compareInitiative(previous, one) === 0) order.at(-1)?.push(one.id);
    else order.push([one.id]);
    previous = one;
  }
  run.emit({ type: "OrderSet", order });
}
