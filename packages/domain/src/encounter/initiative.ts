import type { ActionRun } from "../engine/action-run.ts";
import { changesFor, flatTerms, statTerms, totalOf } from "../engine/modifiers.ts";
import { rollPlain } from "../engine/rolls.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { type Encounter, type GameState, isStanding, type Participant, participantOf } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";
import { requireEncounter } from "./lifecycle.ts";

/** Who has yet to roll. Ruling: somebody who falls before rolling holds nobody up, and rolls if healed. */
export const yetToRoll = (game: GameState, { participants }: Encounter): Participant[] =>
  participants.filter((one) => !one.initiative && isStanding(game, one));

export function rollInitiative(run: ActionRun, { characters }: CommandOf<"RollInitiative">): void {
  run.allow("InitiativeRolled");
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

/** Negative when `a` acts before `b`, and 0 for a tie. */
export const compareInitiative = ({ initiative: a }: Participant, { initiative: b }: Participant): number =>
  (b?.total ?? 0) - (a?.total ?? 0) || (b?.tiebreak ?? 0) - (a?.tiebreak ?? 0);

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
