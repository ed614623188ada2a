import type { State } from "@sumula/projections";
import { describeEntry, describeRule, nameOfSource } from "@sumula/wording";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Die } from "../dice/die.tsx";
import { FacePicker } from "../dice/picker.tsx";
import { nameOfRoll } from "../dice/purpose.ts";
import { BusyContext, Button } from "../page/button.tsx";
import { usePreferences, useWords } from "../page/preferences.ts";
import { capitalised } from "../page/wording.tsx";
import { commands, named, useSeat } from "../seat/seat.ts";
import { Deck } from "./deck.tsx";

type Due = NonNullable<State["due"]>;

/** Time to read the attack before the defence is rolled. */
const suspense = 500;

/** On the GM's page, makes the rolls of the GM's characters that leave nothing to decide. */
export function useAutoRoll(): void {
  const { autoRoll } = usePreferences();
  const { me, state, throwsDice, send } = useSeat();
  const busy = useContext(BusyContext);
  const tried = useRef(0);
  const { due, head } = state;
  const who = named(state, due?.by);
  const rolls = me.role === "gm" && autoRoll && !throwsDice && due && who?.owner !== "player" && !due.reactions?.length;
  useEffect(() => {
    if (!rolls || busy || tried.current === head) return undefined;
    const timer = setTimeout(() => {
      tried.current = head;
      send({ type: "Answer", character: who?.id });
    }, suspense);
    return () => clearTimeout(timer);
  }, [rolls, busy, head]);
}

export const RollButton = ({ onPress, children }: { onPress(): unknown; children: string }) => (
  <Button look="roll-button" onPress={onPress}>
    <Die mute face={5} />
    {children}
  </Button>
);

export function TellTheGm() {
  const { say } = useWords();
  return (
    <p class="vacancy">
      {say("Role o seu dado e diga o resultado ao mestre.", "Roll your die and tell the GM the result.")}
    </p>
  );
}

/** The roll that is due, for whoever may make it. */
export function Call({ due }: { due: Due }) {
  const { lang, say } = useWords();
  const seat = useSeat();
  const { me, state, options, throwsDice, send, roll } = seat;
  const who = named(state, due.by);
  if (!commands(seat, who)) return null;
  const answer = { type: "Answer", character: who?.id } as const;
  const reactions = options.find(({ id }) => id === who?.id)?.options.filter(({ entry }) => entry) ?? [];
  const purpose = reactions.length > 0 ? "fd" : due.purpose;
  const what = nameOfRoll(purpose, lang);
  const forOther = me.role === "gm" && who?.owner === "player";
  const label = forOther
    ? say(`Rolar ${what} por ${who.name}`, `Roll ${what} for ${who.name}`)
    : say(`Rolar ${what}`, `Roll ${what}`);
  if (state.physicalDice && !throwsDice) return <TellTheGm />;
  const inline = throwsDice && reactions.length === 0;
  const by = purpose === "initiative" ? who?.id : undefined;
  return (
    <>
      {inline && (
        <FacePicker count={due.count ?? 1} onPick={(faces) => send({ ...answer, dice: [{ purpose, faces, by }] })} />
      )}
      {!inline && <RollButton onPress={() => roll(answer)}>{label}</RollButton>}
      {inline && !state.physicalDice && (
        <Button onPress={() => send(answer)}>{say("Deixar o programa rolar", "Let the program roll")}</Button>
      )}
      {who && reactions.length > 0 && <p class="hint">{say("Ou reaja ao golpe:", "Or react to the blow:")}</p>}
      {who && reactions.length > 0 && <Deck who={who} choices={reactions} />}
      {reactions.map(({ entry = "" }) => (
        <p key={entry} class="hint">
          <b>{capitalised(nameOfSource(entry, lang))}:</b>{" "}
          {entry === "dodge" ? describeRule(entry, lang).text : describeEntry(entry, lang)}
        </p>
      ))}
    </>
  );
}
