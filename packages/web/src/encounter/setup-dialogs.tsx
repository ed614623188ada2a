import { type CommandOf, type Id, type Terrain, type Travel, terrains, travels } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { terrainNames, travelNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Avatar } from "../characters/avatar.tsx";
import { batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { CharacterPicker } from "../crowds/character-picker.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, NumberField, SegmentedControl, Select } from "../ui/fields.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { defaultAssignment, membersOf, partyOf } from "./sides.ts";

function SidePickers({ candidates, assignment, setAssignment, sides }: LineUp & { sides: string[] }) {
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
          </li>
        ))}
      </ul>
    </>
  );
}

type LineUp = ReturnType<typeof useLineUp>;

function useLineUp() {
  const { state } = useTableSession();
  const candidates = state.characters.filter(({ fallen, link }) => !fallen && !link?.asForm);
  const [assignment, setAssignment] = useState(() => defaultAssignment(candidates));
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
        <div class="row">
          <Button look="button main" icon="sword" disabled={sides.length < 2}>
            {say("Começar combate", "Start the fight")}
          </Button>
          <Button
            icon="plus"
            disabled={letters.length === 6}
            onPress={() => setLetters("ABCDEF".slice(0, letters.length + 1))}
          >
            {say("Mais um lado", "One more side")}
          </Button>
        </div>
        {sides.length < 2 && (
          <Paragraph look="hint" pt="Ponha alguém em pelo menos dois lados." en="Put somebody on at least two sides." />
        )}
      </Form>
    </Dialog>
  );
}

type ChaseOptions = Omit<CommandOf<"StartChase">, "type" | "pursuers" | "targets">;

export function ChaseSetupDialog({ onClose }: { onClose(): void }) {
  const { send } = useTableSession();
  const lineUp = useLineUp();
  const { candidates, assignment, setAssignment, idsOn } = lineUp;
  const [chase, setChase] = useState<ChaseOptions>({ terrain: "open" });
  const [picks, setPicks] = useState<Record<number, { runner?: Id; vehicle?: Id }>>({});
  const set = (change: ChaseOptions) => setChase({ ...chase, ...change });
  const party = (side: number) => partyOf(idsOn(side), picks[side]?.runner, picks[side]?.vehicle);
  const [pursuers, targets] = [party(0), party(1)];
  const optionsFor = (some: CharacterState[]) => some.map(({ id, name }) => [id, name] as const);
  const distanceField = (key: "gap" | "escapeAt", label: string) => (
    <NumberField label={label} hint="auto" min={1} value={chase[key]} onChange={(value) => set({ [key]: value })} />
  );
  return (
    <Dialog title={say("Largada da perseguição", "Line-up for the chase")} onClose={onClose}>
      <Form onSubmit={async () => (await send({ type: "StartChase", pursuers, targets, ...chase })) && onClose()}>
        <SidePickers {...lineUp} sides={[say("Persegue", "Pursues"), say("Foge", "Flees")]} />
        {[say("Quem corre atrás", "Pursuing runner"), say("Quem corre na frente", "Fleeing runner")].map(
          (title, side) => (
            <div key={title} class="row even">
              <Select<Id | undefined>
                label={title}
                value={party(side).people[0]}
                options={optionsFor(membersOf(candidates, assignment, side))}
                onChange={(runner) => setPicks({ ...picks, [side]: { ...picks[side], runner } })}
              />
              <Select<Id | undefined>
                label={
                  side === 0 ? say("Veículo de trás", "Pursuing vehicle") : say("Veículo da frente", "Fleeing vehicle")
                }
                value={picks[side]?.vehicle}
                options={[[undefined, say("nenhum", "none")], ...optionsFor(candidates)]}
                onChange={(vehicle) => {
                  setPicks({ ...picks, [side]: { ...picks[side], vehicle } });
                  if (vehicle) setAssignment({ ...assignment, [vehicle]: undefined });
                }}
              />
            </div>
          ),
        )}
        <div class="row even">
          <Select<Terrain | undefined>
            label={say("Terreno", "Terrain")}
            value={chase.terrain}
            options={terrains.map((it) => [it, terrainNames[it][lang]])}
            onChange={(terrain) => set({ terrain })}
          />
          <Select<Travel | undefined>
            label={say("Como", "Travel")}
            value={chase.travel}
            options={[
              [undefined, say("conforme os veículos", "by the vehicles")],
              ...travels.map((it) => [it, travelNames[it][lang]] as const),
            ]}
            onChange={(travel) => set({ travel })}
          />
        </div>
        <div class="row even">
          {distanceField("gap", say("Distância", "Gap"))}
          {distanceField("escapeAt", say("Fuga em", "Escape at"))}
          <NumberField
            label={say("FA dos ataques", "Attacks' FA")}
            hint="0"
            value={chase.attackModifier}
            onChange={(attackModifier) => set({ attackModifier })}
          />
        </div>
        <Button look="button main" icon="flag" disabled={pursuers.people.length === 0 || targets.people.length === 0}>
          {say("Começar perseguição", "Start the chase")}
        </Button>
      </Form>
    </Dialog>
  );
}
