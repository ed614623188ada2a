import type { Lang } from "@sumula/domain";
import type { State } from "@sumula/projections";
import { nameOfRoll } from "../dice/purpose.ts";

const mostNamed = 3;

function listed(names: readonly string[], lang: Lang): string {
  const shown =
    names.length > mostNamed ? [...names.slice(0, mostNamed - 1), `+${names.length - mostNamed + 1}`] : names;
  return new Intl.ListFormat(lang).format(shown);
}

/** Whom the table is waiting for. Null is the GM. */
export function awaited({ due, encounter }: State): (string | null)[] {
  if (due) return [due.by];
  if (!encounter || encounter.over) return [];
  if (encounter.toRoll.length > 0) return encounter.toRoll;
  return encounter.kind === "chase" && encounter.next && encounter.toAct.length === 0
    ? [encounter.next]
    : encounter.toAct;
}

/** What the table is waiting for, in a few words. */
export function headlineOf(state: State, lang: Lang): string {
  const { due, encounter } = state;
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  if (due) {
    const [who, what] = [due.by ?? say("O mestre", "The GM"), nameOfRoll(due.purpose, lang)];
    return say(`${who} rola ${what}`, `${who} rolls ${what}`);
  }
  if (!encounter) return say("Aquecimento", "Warm-up");
  if (encounter.over) {
    const winners = listed(encounter.winners, lang);
    return winners
      ? say(`Vitória de ${winners}!`, `Victory for ${winners}!`)
      : say("Fim, sem vencedor", "It ends with no winner");
  }
  if (encounter.toRoll.length > 0) return say("Rolem a iniciativa!", "Roll initiative!");
  if (encounter.kind === "chase" && encounter.next && encounter.toAct.length > 0)
    return say("Hora dos ataques", "Time to attack");
  const names = listed(
    awaited(state).flatMap((name) => name ?? []),
    lang,
  );
  return say(`Vez de ${names}`, `${names} to act`);
}
