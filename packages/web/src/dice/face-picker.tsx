import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { say } from "../ui/words.tsx";
import { Dice, Die } from "./die.tsx";

const faces = [1, 2, 3, 4, 5, 6];

/** Asks which faces came up, one tap for each die. */
export function FacePicker({ count, onPick }: { count: number; onPick(faces: number[]): unknown }) {
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (face: number) => {
    const all = [...picked, face];
    setPicked(all.length < count ? all : []);
    if (all.length === count) onPick(all);
  };
  const next = picked.length + 1;
  return (
    <fieldset class="face-picker">
      <legend>
        {count > 1
          ? say(`Quanto deu o dado ${next} de ${count}?`, `What did die ${next} of ${count} show?`)
          : say("Quanto deu o dado?", "What did the die show?")}
        <Dice faces={picked} />
      </legend>
      {faces.map((face) =>
        // `Button` ignores a double tap, but with several dice the same face may be tapped twice on purpose.
        count > 1 ? (
          <button key={face} type="button" class="face" onClick={() => pick(face)}>
            <Die face={face} />
          </button>
        ) : (
          <Button key={face} look="face" onPress={() => pick(face)}>
            <Die face={face} />
          </Button>
        ),
      )}
    </fieldset>
  );
}
