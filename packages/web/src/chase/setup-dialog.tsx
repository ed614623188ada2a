import { type Command, type CommandOf, type Id, type Terrain, type Travel, terrains, travels } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { terrainNames, travelNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { SidePickers, useLineUp } from "../encounter/setup-dialogs.tsx";
import { characterWithId } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, NumberField, Select } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";
import { type Seats, teamsOf } from "./line-up.ts";

type Teams = ReturnType<typeof teamsOf>;

/** Says whether a character runs, rides with a runner of its side, or is that runner's vehicle. */
function SeatPicker(props: { who: { id: Id; name: string }; teams: Teams; onChange(seat: Seats[Id]): void }) {
  const { state } = useTableSession();
  const { who, teams, onChange } = props;
  const seats = teams.flatMap(({ people: [runner = "", ...riders], vehicle }) => {
    if (runner === who.id) return [];
    const name = characterWithId(state, runner)?.name;
    const [rides, carries] = [riders.includes(who.id), vehicle === who.id];
    const rider = { runner, as: "rider", title: say(`vai com ${name}`, `rides with ${name}`), isTaken: rides } as const;
    const title = say(`é o veículo de ${name}`, `is ${name}'s vehicle`);
    return vehicle && !carries ? [rider] : [rider, { runner, as: "vehicle", title, isTaken: carries } as const];
  });
  if (seats.length === 0) return null;
  return (
    <div class="inline">
      <Select<Seats[Id]>
        hideLabel
        label={say(`Lugar de ${who.name}`, `${who.name}'s place`)}
        value={seats.find(({ isTaken }) => isTaken)}
        onChange={onChange}
        options={[[undefined, say("corre por si", "runs alone")], ...seats.map((seat) => [seat, seat.title] as const)]}
      />
    </div>
  );
}

type Settings = Pick<CommandOf<"StartChase">, "terrain" | "travel" | "attackModifier" | "gap" | "escapeAt"> &
  Pick<CommandOf<"StartRace">, "finish">;

/** Nothing while there are too few teams. */
function commandOf(
  kind: "chase" | "race",
  [first = [], second = []]: Teams[],
  settings: Settings,
): Command | undefined {
  if (kind === "race") return first.length > 1 ? { type: "StartRace", teams: first, ...settings } : undefined;
  const [[pursuers, ...morePursuers], [targets, ...moreTargets]] = [first, second];
  return pursuers && targets && { type: "StartChase", pursuers, morePursuers, targets, moreTargets, ...settings };
}

const allOnOneSide = (candidates: readonly CharacterState[]) => Object.fromEntries(candidates.map(({ id }) => [id, 0]));

export function TrackSetupDialog({ kind, onClose }: { kind: "chase" | "race"; onClose(): void }) {
  const { send } = useTableSession();
  const isRace = kind === "race";
  const lineUp = useLineUp(isRace ? allOnOneSide : undefined);
  const [settings, setSettings] = useState<Settings>({ terrain: "open" });
  const [seats, setSeats] = useState<Seats>({});
  const set = (change: Settings) => setSettings({ ...settings, ...change });
  const sides = isRace ? [say("Corre", "Races")] : [say("Persegue", "Pursues"), say("Foge", "Flees")];
  const teams = sides.map((_, side) => teamsOf(lineUp.idsOn(side), seats));
  const command = commandOf(kind, teams, settings);
  const distanceField = (key: "gap" | "escapeAt" | "finish", label: string, hint = "auto") => (
    <NumberField label={label} hint={hint} min={1} value={settings[key]} onChange={(value) => set({ [key]: value })} />
  );
  const seatPicker = (id: Id, name: string) => (
    <SeatPicker
      who={{ id, name }}
      teams={teams[lineUp.assignment[id] ?? sides.length] ?? []}
      onChange={(seat) => setSeats({ ...seats, [id]: seat })}
    />
  );
  return (
    <Dialog
      title={
        isRace
          ? say("Largada da corrida", "Line-up for the race")
          : say("Largada da perseguição", "Line-up for the chase")
      }
      onClose={onClose}
    >
      <Form onSubmit={async () => command && (await send(command)) && onClose()}>
        <SidePickers {...lineUp} sides={sides} more={seatPicker} />
        <div class="row even">
          <Select<Terrain | undefined>
            label={say("Terreno", "Terrain")}
            value={settings.terrain}
            options={terrains.map((it) => [it, terrainNames[it][lang]])}
            onChange={(terrain) => set({ terrain })}
          />
          <Select<Travel | undefined>
            label={say("Como", "Travel")}
            value={settings.travel}
            options={[
              [undefined, say("automático", "automatic")],
              ...travels.map((it) => [it, travelNames[it][lang]] as const),
            ]}
            onChange={(travel) => set({ travel })}
          />
        </div>
        <div class="row even">
          {isRace && distanceField("finish", say("Chegada em", "Finish at"), "30")}
          {!isRace && distanceField("gap", say("Distância", "Gap"))}
          {!isRace && distanceField("escapeAt", say("Fuga em", "Escape at"))}
          <NumberField
            label={say("FA dos ataques", "Attacks' FA")}
            hint="0"
            value={settings.attackModifier}
            onChange={(attackModifier) => set({ attackModifier })}
          />
        </div>
        <Button look="button main" icon="flag" disabled={!command}>
          {isRace ? say("Começar corrida", "Start the race") : say("Começar perseguição", "Start the chase")}
        </Button>
      </Form>
    </Dialog>
  );
}
