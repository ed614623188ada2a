import { type Command, isRuling, sum, type TableDie } from "@sumula/domain";
import { nameOfPurpose } from "@sumula/wording";
import { useEffect, useState } from "preact/hooks";
import { dieWantedBy, type PendingDice, type WantedDie } from "../table-session/table-commands.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { waitingSpell } from "../table-session/waiting-action.ts";
import { BusyContext, Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";
import { FaceButtons } from "./face-picker.tsx";
import { nameOfOwnedRoll } from "./roll-names.ts";

const countOf = (rolls: WantedDie[]) => sum(rolls.map(({ count }) => count));

/** Adds to a command each of the rolls that has all its faces. */
function withFaces(command: Command, rolls: WantedDie[], faces: number[]): Command {
  const given = rolls.flatMap(({ purpose, count, by }, index): TableDie[] => {
    const own = faces.slice(countOf(rolls.slice(0, index))).slice(0, count);
    return own.length < count ? [] : [{ purpose, faces: own, ...(purpose === "initiative" && by && { by }) }];
  });
  const dice = [...(("dice" in command && command.dice) || []), ...given];
  return { ...command, ...(dice.length > 0 && { dice }) };
}

/** Asks for each roll that the engine wants. A face tapped before it has named the next roll is kept for that roll. */
export function TableDieDialog({ command, first, finish }: PendingDice) {
  const { client, state, story } = useTableSession();
  const [rolls, setRolls] = useState([first]);
  const [faces, setFaces] = useState<number[]>([]);
  // At the default pace, a command makes one roll.
  const mayGoOn = isRuling(command) || "pace" in command;
  const isComplete = faces.length >= countOf(rolls);
  useEffect(() => {
    if (!isComplete) return undefined;
    const withDice = withFaces(command, rolls, faces);
    if (!mayGoOn) return finish(withDice);
    const outdated = new AbortController();
    dieWantedBy(client, withDice).then((next) => {
      if (outdated.signal.aborted) return;
      if (next) setRolls([...rolls, next]);
      else finish(withDice);
    });
    return () => outdated.abort();
  }, [isComplete, rolls]);
  const back = () => {
    setFaces(faces.slice(0, -1));
    setRolls(rolls.filter((_, index) => countOf(rolls.slice(0, index)) < faces.length));
  };
  const { purpose, name, count } = rolls.at(-1) ?? first;
  const spell = command.type === "CastSpell" ? command.spell : waitingSpell(story);
  // The page is busy while the command waits for its dice, so the dialog overrides `BusyContext`.
  return (
    <BusyContext.Provider value={false}>
      <Dialog
        title={capitalised(nameOfOwnedRoll(nameOfPurpose(purpose, spell, lang), name))}
        onClose={() => finish(undefined)}
      >
        <FaceButtons
          count={count}
          picked={faces.slice(countOf(rolls) - count)}
          repeats={mayGoOn || count > 1}
          onFace={(face) => setFaces((before) => [...before, face])}
          onBack={faces.length > 0 ? back : undefined}
        />
        {!state.physicalDice && (
          <Button onPress={() => finish(withFaces(command, rolls, faces))}>
            {say("Deixar o programa rolar", "Let the program roll")}
          </Button>
        )}
      </Dialog>
    </BusyContext.Provider>
  );
}
