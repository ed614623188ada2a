import type { CharacterState } from "@sumula/projections";
import { FacePicker } from "../dice/face-picker.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { say } from "../ui/words.tsx";
import { ReportDieHint, RollButton } from "./due-roll.tsx";

/** `waiting` holds the viewer's characters that have not rolled yet. */
export function Initiative({ waiting }: { waiting: CharacterState[] }) {
  const { me, isGm, state, rollsByHand, roll, send } = useTableSession();
  const rollFor = (some: CharacterState[]) =>
    roll({ type: "RollInitiative", characters: some.map(({ id }) => id), pace: isGm ? "whole" : "step" });
  if (state.physicalDice && !rollsByHand) return <ReportDieHint />;
  const [first] = waiting;
  if (!isGm && state.physicalDice && first) {
    // The face is sent with the command, because a roll that was left due would make everybody else wait.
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
