import type { Id } from "@sumula/domain";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Avatar } from "../characters/avatar.tsx";
import { batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { CharacterPicker } from "../crowds/character-picker.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, SegmentedControl } from "../ui/fields.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { defaultAssignment, membersOf } from "./sides.ts";

type PickerProps = LineUp & { sides: string[]; more?(id: Id, name: string): ComponentChildren };

export function SidePickers({ candidates, assignment, setAssignment, sides, more }: PickerProps) {
  const gmCharacters = candidates.filter(({ owner }) => owner === "gm");
  const withoutGmCharacters = Object.fromEntries(gmCharacters.map(({ id }) => [id, undefined]));
  // A batch has a row of its own, above those of its members.
  const rows = batchesOf(candidates).flatMap((batch) => [
    ...(batch.members.length > 2 ? [{ name: titleOfBatch(batch), ids: batch.members.map(({ id }) => id) }] : []),
    ...batch.members.map(({ id, name }) => ({ name, ids: [id] })),
  ]);
  const mixed = -1;
  const sideOfAll = ([first = "", ...rest]: Id[]) =>
    rest.every((id) => assignment[id] === assignment[first]) ? assignment[first] : mixed;
  return (
    <>
      {gmCharacters.length > 2 && (
        <div class="row spread">
          <Paragraph look="hint" pt="A mesa vê o nome de quem entra." en="The table sees the name of whoever is in." />
          <Button look="button small" onPress={() => setAssignment({ ...assignment, ...withoutGmCharacters })}>
            {say("Deixar os meus de fora", "Leave mine out")}
          </Button>
        </div>
      )}
      <ul class="side-pickers">
        {rows.map(({ name, ids }) => (
          <li key={name}>
            <Avatar name={name} />
            <b>{name}</b>
            <SegmentedControl<number | undefined>
              hideLabel
              label={name}
              value={sideOfAll(ids)}
              onChange={(side) => setAssignment({ ...assignment, ...Object.fromEntries(ids.map((id) => [id, side])) })}
              options={[...sides.map((title, side) => [side, title] as const), [undefined, say("Fora", "Out")]]}
            />
            {ids.length === 1 && ids[0] && more?.(ids[0], name)}
          </li>
        ))}
      </ul>
    </>
  );
}

type LineUp = ReturnType<typeof useLineUp>;

export function useLineUp(assign = defaultAssignment) {
  const { state } = useTableSession();
  const candidates = state.characters.filter(({ fallen, link }) => !fallen && !link?.asForm);
  const [assignment, setAssignment] = useState(() => assign(candidates));
  const idsOn = (side: number) => membersOf(candidates, assignment, side).map(({ id }) => id);
  return { candidates, assignment, setAssignment, idsOn };
}

export function FightSetupDialog({ onClose }: { onClose(): void }) {
  const { send } = useTableSession();
  const lineUp = useLineUp();
  const [letters, setLetters] = useState("AB");
  const sides = [...letters].map((_, side) => lineUp.idsOn(side)).filter(({ length }) => length > 0);
  const titles = [...letters].map((letter) => (letters.length > 2 ? letter : say(`Lado ${letter}`, `Side ${letter}`)));
  const [marked, setMarked] = useState<Id[]>([]);
  const surprised = marked.filter((id) => sides.flat().includes(id));
  const start = { type: "StartFight", sides, ...(surprised.length > 0 && { surprised }) } as const;
  return (
    <Dialog title={say("Escalação do combate", "Line-up for the fight")} onClose={onClose}>
      <Form onSubmit={async () => (await send(start)) && onClose()}>
        <SidePickers {...lineUp} sides={titles} />
        <details class="more-fields">
          <summary>
            {say("Surpresa", "Surprise")} {surprised.length > 0 && <span class="chip warn">{surprised.length}</span>}
          </summary>
          <CharacterPicker
            label={say("Quem fica indefeso contra o primeiro golpe", "Who is helpless against the first blow")}
            candidates={lineUp.candidates.filter(({ id }) => sides.flat().includes(id))}
            shortcuts={titles.map((title, side) => [title, membersOf(lineUp.candidates, lineUp.assignment, side)])}
            value={surprised}
            onChange={setMarked}
          />
        </details>
        <Button
          icon="plus"
          disabled={letters.length === 6}
          onPress={() => setLetters("ABCDEF".slice(0, letters.length + 1))}
        >
          {say("Mais um lado", "One more side")}
        </Button>
        {sides.length < 2 && (
          <Paragraph look="hint" pt="Ponha alguém em pelo menos dois lados." en="Put somebody on at least two sides." />
        )}
        <Button look="button main" icon="sword" disabled={sides.length < 2}>
          {say("Começar combate", "Start the fight")}
        </Button>
      </Form>
    </Dialog>
  );
}
