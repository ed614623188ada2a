import type { CharacterState } from "@sumula/projections";
import { useContext, useState } from "preact/hooks";
import { batchesOf, withBatchesAsGroups } from "../crowds/batches.ts";
import { FacePicker } from "../dice/face-picker.tsx";
import { HostContext } from "../table-session/host.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";
import { ReportDieHint, RollButton } from "./due-roll.tsx";

/** `waiting` holds the viewer's characters that have not rolled yet. */
export function Initiative({ waiting }: { waiting: CharacterState[] }) {
  const { me, isGm, state, rollsByHand, roll, send } = useTableSession();
  const [sharesDie, setSharesDie] = useState(true);
  const playersHaveLinks = !useContext(HostContext).Invitation;
  const own = waiting.filter(({ owner }) => owner === "gm");
  function rollFor(some: CharacterState[]) {
    const grouped = sharesDie ? some.filter((who) => own.includes(who)) : [];
    const singly = some.filter((who) => !grouped.includes(who));
    const groups = withBatchesAsGroups(
      grouped,
      waiting.filter((who) => !singly.includes(who)),
    );
    return roll({
      type: "RollInitiative",
      characters: [...singly.map(({ id }) => id), ...groups],
      pace: isGm ? "whole" : "step",
    });
  }
  if (state.physicalDice && !rollsByHand) return <ReportDieHint />;
  const [first] = waiting;
  const hasSeveral = state.characters.filter((who) => controls(me, who)).length > 1;
  if (!isGm && state.physicalDice && first) {
    // The face is sent with the command, because a roll that was left due would make everybody else wait.
    const give = (faces: number[]) =>
      send({ type: "RollInitiative", characters: [first.id], dice: [{ purpose: "initiative", faces, by: first.id }] });
    return (
      <>
        {hasSeveral && <h3>{first.name}</h3>}
        <FacePicker count={1} onPick={give} />
      </>
    );
  }
  if (!isGm) {
    return (
      <>
        {waiting.map((who) => (
          <RollButton key={who.id} onPress={() => rollFor([who])}>
            {say("Rolar iniciativa", "Roll initiative") + (hasSeveral ? `: ${who.name}` : "")}
          </RollButton>
        ))}
      </>
    );
  }
  const others = waiting.filter(({ owner }) => owner === "player");
  const forOwn = { some: own, label: say("Rolar iniciativas do mestre", "Roll the GM's initiatives") };
  const forAll = { some: waiting, label: say("Rolar por todos", "Roll for everybody") };
  const [main, second] = playersHaveLinks ? [forOwn, forAll] : [forAll, forOwn];
  return (
    <>
      {main.some.length > 0 && <RollButton onPress={() => rollFor(main.some)}>{main.label}</RollButton>}
      {batchesOf(own).length < own.length && (
        <Toggle
          label={say("Um só dado para as cópias de uma ficha", "One die for the copies of a sheet")}
          value={sharesDie}
          onChange={setSharesDie}
        />
      )}
      {others.length > 0 && (
        <div class="row">
          {waiting.length > 1 && second.some.length > 0 && (
            <Button onPress={() => rollFor(second.some)}>{second.label}</Button>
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
