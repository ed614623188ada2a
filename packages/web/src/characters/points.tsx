import { type CommandOf, type Points, points } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, NumberField, SegmentedControl, Select } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";
import { FormulaField, formulaIn } from "./formula-field.tsx";

type Change = CommandOf<"ChangePoints">["change"];

/** Changes any of a character's points by a number or a roll. */
export function PointsForm({ who }: { who: CharacterState }) {
  const { roll } = useTableSession();
  const [change, setChange] = useState<Change>("lose");
  const [text, setText] = useState("");
  const [which, setWhich] = useState<Points>("pv");
  const { formula } = formulaIn(text);
  async function record() {
    if (formula && (await roll({ type: "ChangePoints", character: who.id, change, points: which, formula })))
      // The card may show the points before the answer comes, and the GM may already be typing the next.
      setText((now) => (now === text ? "" : now));
  }
  const names = { pv: "PV", pm: "PM", pe: "PE", temporaryPv: say("PV temporários", "temporary PV") };
  return (
    <Form look="row ruled" onSubmit={record}>
      <SegmentedControl<Change>
        label={say("Pontos", "Points")}
        value={change}
        onChange={setChange}
        options={[
          ["lose", say("Perde", "Loses")],
          ["gain", say("Ganha", "Gains")],
          ["spend", say("Gasta", "Spends")],
        ]}
      />
      <FormulaField label={say("Número ou dados", "Number or dice")} value={text} onChange={setText} />
      <Select
        label={say("De quê", "Of what")}
        value={which}
        onChange={setWhich}
        options={points.map((it) => [it, names[it]])}
      />
      <Button disabled={!formula}>{say("Anotar pontos", "Record points")}</Button>
    </Form>
  );
}

/** Spending PE is the one change of points that a player may make. */
export function SpendPe({ who }: { who: CharacterState }) {
  const { send } = useTableSession();
  const [number, setNumber] = useState<number | undefined>(1);
  const spend = () =>
    number && send({ type: "ChangePoints", character: who.id, change: "spend", points: "pe", formula: [{ number }] });
  return (
    <Form look="row ruled" onSubmit={spend}>
      <NumberField label="PE" required min={1} value={number} onChange={setNumber} />
      <Button>{say("Gastar PE", "Spend PE")}</Button>
    </Form>
  );
}
