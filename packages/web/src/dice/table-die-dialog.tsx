import { purposeNames } from "@sumula/wording";
import type { PendingDie } from "../table-session/table-commands.ts";
import { BusyContext, Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";
import { FacePicker } from "./face-picker.tsx";
import { nameOfOwnedRoll } from "./roll-names.ts";

/** The page is busy while the command waits for this answer, so the dialog overrides `BusyContext`. */
export function TableDieDialog({ die, answer, physical }: PendingDie & { physical: boolean }) {
  const title = nameOfOwnedRoll(purposeNames[die.purpose][lang], die.name);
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
