import type { CharacterState } from "@sumula/projections";
import { FacePicker } from "../dice/picker.tsx";
import { Button } from "../page/button.tsx";
import { useWords } from "../page/preferences.ts";
import { useSeat } from "../seat/seat.ts";
import { RollButton, TellTheGm } from "./call.tsx";

/** `waiting` are those of this seat who have yet to roll. */
export function Initiative({ waiting }: { waiting: CharacterState[] }) {
  const { say } = useWords();
  const { me, state, throwsDice, roll, send } = useSeat();
  const isGm = me.role === "gm";
  const rollFor = (some: CharacterState[]) =>
    roll({ type: "RollInitiative", characters: some.map(({ id }) => id), pace: isGm ? "whole" : "step" });
  if (state.physicalDice && !throwsDice) return <TellTheGm />;
  const [first] = waiting;
  if (!isGm && state.physicalDice && first) {
    // The die goes with the command. Were the roll left due, everybody else would have to wait for it.
    const give = (faces: number[]) =>
      send({ type: "RollInitiative", characters: [first.id], dice: [{ purpose: "initiative", faces, by: first.id }] });
    return (
      <>
        {me.characters.length > 1 && <h3>{first.name}</h3>}
        <FacePicker count={1} onPick={give} />
      </>
    );
  }
  if (!isGm) {
    return (
      <>
        {waiting.map((who) => (
          <RollButton key={who.id} onPress={() => rollFor([who])}>
            {say("Rolar iniciativa", "Roll initiative") + (me.characters.length > 1 ? `: ${who.name}` : "")}
          </RollButton>
        ))}
      </>
    );
  }
  const own = waiting.filter(({ owner }) => owner === "gm");
  const others = waiting.filter(({ owner }) => owner === "player");
  return (
    <>
      {own.length > 0 && (
        <RollButton onPress={() => rollFor(own)}>
          {say("Rolar iniciativas do mestre", "Roll the GM's initiatives")}
        </RollButton>
      )}
      {others.length > 0 && (
        <div class="row">
          {waiting.length > 1 && (
            <Button onPress={() => rollFor(waiting)}>{say("Rolar por todos", "Roll for everybody")}</Button>
          )}
          {others.map((who) => (
            <Button key={who.id} onPress={() => rollFor([who])}>
              {say(`Rolar por ${who.name}`, `Roll for ${who.name}`)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
