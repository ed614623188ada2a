import { type CommandOf, type Id, type Terrain, type Travel, terrains, travels } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { terrainNames, travelNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Crest } from "../characters/crest.tsx";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { Form, NumberField, Select, Strip } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { useSeat } from "../seat/seat.ts";
import { membersOf, type Placing, partyOf, usualPlacing } from "./sides.ts";

function Placings(props: { cast: CharacterState[]; sides: string[]; placing: Placing; onChange(to: Placing): void }) {
  const { say } = useWords();
  const { cast, sides, placing, onChange } = props;
  const foes = cast.filter(({ owner }) => owner === "gm");
  const benched = Object.fromEntries(foes.map(({ id }) => [id, undefined]));
  return (
    <>
      {foes.length > 2 && (
        <div class="row spread">
          <p class="hint">{say("A mesa vê o nome de quem entra.", "The table sees the name of whoever is in.")}</p>
          <Button look="button small" onPress={() => onChange({ ...placing, ...benched })}>
            {say("Deixar os meus de fora", "Leave mine out")}
          </Button>
        </div>
      )}
      <ul class="lineup">
        {cast.map(({ id, name }) => (
          <li key={id}>
            <Crest name={name} />
            <b>{name}</b>
            <Strip<number | undefined>
              quiet
              label={name}
              value={placing[id]}
              onChange={(side) => onChange({ ...placing, [id]: side })}
              among={[...sides.map((title, side) => [side, title] as const), [undefined, say("Fora", "Out")]]}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function useLineup() {
  const { state, send } = useSeat();
  const cast = state.characters.filter(({ fallen }) => !fallen);
  const [placing, setPlacing] = useState(() => usualPlacing(cast));
  const idsOn = (side: number) => membersOf(cast, placing, side).map(({ id }) => id);
  return { cast, placing, setPlacing, idsOn, send };
}

export function FightLineup({ onClose }: { onClose(): void }) {
  const { say } = useWords();
  const { cast, placing, setPlacing, idsOn, send } = useLineup();
  const [letters, setLetters] = useState("AB");
  const sides = [...letters].map((_, side) => idsOn(side)).filter(({ length }) => length > 0);
  const titles = [...letters].map((letter) => (letters.length > 2 ? letter : say(`Lado ${letter}`, `Side ${letter}`)));
  return (
    <Dialog title={say("Escalação do combate", "Line-up for the fight")} onClose={onClose}>
      <Form onSubmit={async () => (await send({ type: "StartFight", sides })) && onClose()}>
        <Placings cast={cast} sides={titles} placing={placing} onChange={setPlacing} />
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
          <p class="hint">{say("Ponha alguém em pelo menos dois lados.", "Put somebody on at least two sides.")}</p>
        )}
      </Form>
    </Dialog>
  );
}

type Terms = Omit<CommandOf<"StartChase">, "type" | "pursuers" | "targets">;

export function ChaseLineup({ onClose }: { onClose(): void }) {
  const { lang, say } = useWords();
  const { cast, placing, setPlacing, idsOn, send } = useLineup();
  const [terms, setTerms] = useState<Terms>({ terrain: "open" });
  const [crews, setCrews] = useState<Record<number, { runner?: Id; vehicle?: Id }>>({});
  const set = (change: Terms) => setTerms({ ...terms, ...change });
  const party = (side: number) => partyOf(idsOn(side), crews[side]?.runner, crews[side]?.vehicle);
  const [pursuers, targets] = [party(0), party(1)];
  const listed = (some: CharacterState[]) => some.map(({ id, name }) => [id, name] as const);
  const automatic = say("auto", "auto");
  return (
    <Dialog title={say("Largada da perseguição", "Line-up for the chase")} onClose={onClose}>
      <Form onSubmit={async () => (await send({ type: "StartChase", pursuers, targets, ...terms })) && onClose()}>
        <Placings
          cast={cast}
          sides={[say("Persegue", "Pursues"), say("Foge", "Flees")]}
          placing={placing}
          onChange={setPlacing}
        />
        {[say("Quem corre atrás", "Pursuing runner"), say("Quem corre na frente", "Fleeing runner")].map(
          (title, side) => (
            <div key={title} class="row even">
              <Select<Id | undefined>
                label={title}
                value={party(side).people[0]}
                among={listed(membersOf(cast, placing, side))}
                onChange={(runner) => setCrews({ ...crews, [side]: { ...crews[side], runner } })}
              />
              <Select<Id | undefined>
                label={
                  side === 0 ? say("Veículo de trás", "Pursuing vehicle") : say("Veículo da frente", "Fleeing vehicle")
                }
                value={crews[side]?.vehicle}
                among={[[undefined, say("nenhum", "none")], ...listed(cast)]}
                onChange={(vehicle) => {
                  setCrews({ ...crews, [side]: { ...crews[side], vehicle } });
                  if (vehicle) setPlacing({ ...placing, [vehicle]: undefined });
                }}
              />
            </div>
          ),
        )}
        <div class="row even">
          <Select<Terrain | undefined>
            label={say("Terreno", "Terrain")}
            value={terms.terrain}
            among={terrains.map((it) => [it, terrainNames[it][lang]])}
            onChange={(terrain) => set({ terrain })}
          />
          <Select<Travel | undefined>
            label={say("Como", "Travel")}
            value={terms.travel}
            among={[
              [undefined, say("conforme os veículos", "by the vehicles")],
              ...travels.map((it) => [it, travelNames[it][lang]] as const),
            ]}
            onChange={(travel) => set({ travel })}
          />
        </div>
        <div class="row even">
          <NumberField
            label={say("Distância", "Gap")}
            hint={automatic}
            min={1}
            value={terms.gap}
            onChange={(gap) => set({ gap })}
          />
          <NumberField
            label={say("Fuga em", "Escape at")}
            hint={automatic}
            min={1}
            value={terms.escapeAt}
            onChange={(escapeAt) => set({ escapeAt })}
          />
          <NumberField
            label={say("FA dos ataques", "Attacks' FA")}
            hint="0"
            value={terms.attackModifier}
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
