import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { say } from "../ui/words.tsx";
import { Dice, Die } from "./die.tsx";

const faces = [1, 2, 3, 4, 5, 6];

interface Props {
  count: number;
  picked: number[];
  /** More faces may follow, so the same one may be tapped twice on purpose. */
  repeats: boolean;
  onFace(face: number): void;
  onBack?(): void;
}

export function FaceButtons({ count, picked, repeats, onFace, onBack }: Props) {
  const next = Math.min(count, picked.length + 1);
  return (
    <fieldset class="face-picker">
      <legend>
        {count > 1
          ? say(`Quanto deu o dado ${next} de ${count}?`, `What did die ${next} of ${count} show?`)
          : say("Quanto deu o dado?", "What did the die show?")}
        <Dice faces={picked} />
      </legend>
      {faces.map((face) => (
        <Button key={face} look="face" repeats={repeats} onPress={() => onFace(face)}>
          <Die face={face} />
        </Button>
      ))}
      {repeats && (
        <Button repeats look="button small" disabled={!onBack} onPress={() => onBack?.()}>
          {say("Apagar o último dado", "Erase the last die")}
        </Button>
      )}
    </fieldset>
  );
}

/** Asks which faces came up in one roll, one tap for each die. */
export function FacePicker({ count, onPick }: { count: number; onPick(faces: number[]): unknown }) {
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (face: number) => {
    const all = [...picked, face];
    setPicked(all.length < count ? all : []);
    if (all.length === count) onPick(all);
  };
  const back = picked.length > 0 ? () => setPicked(picked.slice(0, -1)) : undefined;
  return <FaceButtons count={count} picked={picked} repeats={count > 1} onFace={pick} onBack={back} />;
}
