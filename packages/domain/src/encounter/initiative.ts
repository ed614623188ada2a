import { changesFor, flatTerms, statTerms, totalOf } from "../engine/modifiers.ts";
import { rollPlain } from "../engine/rolls.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { type Encounter, type Participant, participantOf } from "../model/state.ts";
import { compareInitiative, yetToRoll } from "../model/turn-order.ts";
import type { Id } from "../model/vocabulary.ts";
import { requireEncounter } from "./lifecycle.ts";

export function rollInitiative(run: ActionRun, { characters }: CommandOf<"RollInitiative">): void {
  run.require({ type: "InitiativeRolled" });
  const encounter = requireEncounter(run);
  const ids = characters?.length ? characters : yetToRoll(run.game, encounter).map(({ id }) => id);
  const seen = new Set<Id>();
  for (const id of ids) {
    const { name } = run.character(id);
    const participant = participantOf(encounter, id);
    if (!participant?.present) refuse({ code: "not-in-encounter", name });
    if (participant.initiative || seen.has(id)) refuse({ code: "initiative-done", name });
    seen.add(id);
  }
  for (const id of ids) {
    const by = run.character(id);
    const changes = changesFor(run, by, { kind: "initiative" });
    const ability = statTerms(by, "H", changes);
    const terms = [...ability, ...flatTerms("initiative", changes)];
    const total = rollPlain(run, { step: `initiative:${id}`, by, purpose: "initiative", count: 1 }, terms);
    const breaksTies = run.game.rules.includes("alpha-initiative");
    run.emit({ type: "InitiativeRolled", character: id, total, ...(breaksTies && { tiebreak: totalOf(ability) }) });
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
