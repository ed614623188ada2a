import type { Act } from "../action/act.ts";
import { changesFor, flatTerms, statTerms, totalOf } from "../action/arithmetic.ts";
import { rollPlain } from "../action/rolls.ts";
import type { CommandOf } from "../commands.ts";
import { refuse } from "../refusals.ts";
import { type Encounter, isStanding, type Participant, participantOf, type Table } from "../table.ts";
import type { Id } from "../vocabulary.ts";
import { requireEncounter } from "./lifecycle.ts";

/** Who has yet to roll. Ruling: somebody who falls before rolling holds nobody up, and rolls if healed. */
export const yetToRoll = (table: Table, { participants }: Encounter): Participant[] =>
  participants.filter((one) => !one.initiative && isStanding(table, one));

export function rollInitiative(act: Act, { characters }: CommandOf<"RollInitiative">): void {
  act.allow("InitiativeRolled");
  const encounter = requireEncounter(act);
  const ids = characters?.length ? characters : yetToRoll(act.table, encounter).map(({ id }) => id);
  const seen = new Set<Id>();
  for (const id of ids) {
    const { name } = act.character(id);
    const participant = participantOf(encounter, id);
    if (!participant?.present) refuse({ code: "not-in-encounter", name });
    if (participant.initiative || seen.has(id)) refuse({ code: "initiative-done", name });
    seen.add(id);
  }
  for (const id of ids) {
    const by = act.character(id);
    const changes = changesFor(act, by, { kind: "initiative" });
    const ability = statTerms(by, "H", changes);
    const terms = [...ability, ...flatTerms("initiative", changes)];
    const total = rollPlain(act, { step: `initiative:${id}`, by, purpose: "initiative", count: 1 }, terms);
    const breaksTies = act.table.rules.includes("alpha-initiative");
    act.emit({ type: "InitiativeRolled", character: id, total, ...(breaksTies && { tiebreak: totalOf(ability) }) });
  }
}

/** Negative when `a` acts before `b`, and 0 for a tie. */
export const compareInitiative = ({ initiative: a }: Participant, { initiative: b }: Participant): number =>
  (b?.total ?? 0) - (a?.total ?? 0) || (b?.tiebreak ?? 0) - (a?.tiebreak ?? 0);

export function setOrder(act: Act, { participants }: Encounter): void {
  const order: Id[][] = [];
  let previous: Participant | undefined;
  for (const one of participants.filter(({ initiative }) => initiative).sort(compareInitiative)) {
    if (previous && compareInitiative(previous, one) === 0) order.at(-1)?.push(one.id);
    else order.push([one.id]);
    previous = one;
  }
  act.emit({ type: "OrderSet", order });
}
