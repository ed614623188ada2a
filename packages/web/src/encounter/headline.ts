import type { State } from "@sumula/projections";
import { batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { nameOfRoll } from "../dice/roll-names.ts";
import { awaitedNames } from "../table-session/state-queries.ts";
import { lang, say } from "../ui/words.tsx";

const maxNames = 3;

function nameList(everybody: readonly string[]): string {
  const names = batchesOf(everybody.map((name) => ({ name }))).map(titleOfBatch);
  const shown = names.length > maxNames ? [...names.slice(0, maxNames - 1), `+${names.length - maxNames + 1}`] : names;
  return new Intl.ListFormat(lang).format(shown);
}

/** Says in a few words what the table is waiting for, or how the encounter ended. `spell` is the one being cast. */
export function headlineOf(state: State, spell?: string): string {
  const { due, encounter } = state;
  if (due) {
    const [who, what] = [due.by ?? say("O mestre", "The GM"), nameOfRoll(due.purpose, spell)];
    return say(`${who} rola ${what}`, `${who} rolls ${what}`);
  }
  if (!encounter) return say("Aquecimento", "Warm-up");
  if (encounter.over) {
    const winners = nameList(encounter.winners);
    return winners
      ? say(`Vitória de ${winners}!`, `Victory for ${winners}!`)
      : say("Fim, sem vencedor", "It ends with no winner");
  }
  if (encounter.toRoll.length > 0) return say("Rolem a iniciativa!", "Roll initiative!");
  if (encounter.kind !== "fight" && encounter.next && encounter.toAct.length > 0)
    return say("Hora dos ataques", "Time to attack");
  const toAct = awaitedNames(state).filter((name) => name !== null);
  const names = nameList(toAct);
  return say(`Vez de ${names}`, `${names} to act`);
}
