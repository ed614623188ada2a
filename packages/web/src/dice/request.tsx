import { purposeNames } from "@sumula/wording";
import { BusyContext, Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { useWords } from "../page/preferences.ts";
import { capitalised } from "../page/wording.tsx";
import type { DieWanted } from "../seat/hands.ts";
import { FacePicker } from "./picker.tsx";

/** Holds a command until the face of a table die is given. */
export function DieRequest({ wanted: { die, answer }, physical }: { wanted: DieWanted; physical: boolean }) {
  const { lang, say } = useWords();
  const what = purposeNames[die.purpose][lang];
  const title = die.name ? say(`${what} de ${die.name}`, `${die.name}'s ${what}`) : what;
  return (
    <BusyContext.Provider value={false}>
      <Dialog title={capitalised(title)} onClose={() => answer(undefined)}>
        <FacePicker count={die.count} onPick={answer} />
        {!physical && (
          <Button onPress={() => answer("program")}>{say("Deixar o programa rolar", "Let the program roll")}</Button>
        )}
      </Dialog>
    </BusyContext.Provider>
  );
}
