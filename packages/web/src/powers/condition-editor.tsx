import { type Condition, type Modifier, normaliseName, stats } from "@sumula/domain";
import { formulaText } from "@sumula/notation";
import { useState } from "preact/hooks";
import { FormulaField, formulaIn } from "../characters/formula-field.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Field, Form, NumberField, Select, TextField, Toggle } from "../ui/fields.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { say } from "../ui/words.tsx";

const modifiable = [...stats, "FA", "FD"] as const;
const maxEachRound = 4;

type EachRound = Omit<NonNullable<Condition["eachRound"]>[number], "formula"> & { text: string };

function EachRoundFields({ value, onChange, onRemove }: Omit<Field<EachRound>, "label"> & { onRemove(): void }) {
  return (
    <div class="row">
      <Select<EachRound["change"]>
        label={say("A cada rodada", "Each round")}
        value={value.change}
        options={[
          ["lose", say("perde", "loses")],
          ["gain", say("recupera", "regains")],
        ]}
        onChange={(change) => onChange({ ...value, change })}
      />
      <FormulaField
        label={say("Número ou dados", "Number or dice")}
        value={value.text}
        onChange={(text) => onChange({ ...value, text })}
      />
      <Select<EachRound["pool"]>
        label={say("De quê", "Of what")}
        value={value.pool}
        options={[
          ["pv", "PV"],
          ["pm", "PM"],
        ]}
        onChange={(pool) => onChange({ ...value, pool })}
      />
      <Button
        look="icon-button"
        icon="close"
        label={say("Tirar este efeito", "Remove this effect")}
        onPress={onRemove}
      />
    </div>
  );
}

const totalsOf = (modifiers: Modifier[] = []) => {
  const totals: Partial<Record<Modifier["on"], number>> = {};
  for (const { on, amount } of modifiers) totals[on] = (totals[on] ?? 0) + amount;
  return totals;
};

/** Defines a condition of the table's own or, when `editing` is given, changes that one. */
export function ConditionEditor({ editing, onClose }: { editing?: Condition; onClose(): void }) {
  const { state, send } = useTableSession();
  const [name, setName] = useState(editing?.name ?? "");
  const [amounts, setAmounts] = useState(totalsOf(editing?.modifiers));
  const [helpless, setHelpless] = useState(editing?.helpless ?? false);
  const [losesTurn, setLosesTurn] = useState(editing?.losesTurn ?? false);
  const [rows, setRows] = useState<EachRound[]>(
    editing?.eachRound?.map(({ formula, ...row }) => ({ ...row, text: formulaText(formula) })) ?? [],
  );
  const modifiers = modifiable.flatMap((on) => (amounts[on] ? { on, amount: amounts[on] } : []));
  const eachRound = rows.flatMap(({ text, ...row }) => {
    const { formula } = formulaIn(text);
    return formula ? { ...row, formula } : [];
  });
  // The rules replace a condition that is defined again.
  const taken = !editing && state.conditions.find((other) => normaliseName(other.name) === normaliseName(name));
  const condition: Condition = {
    name: name.trim(),
    ...(modifiers.length > 0 && { modifiers }),
    ...(eachRound.length > 0 && { eachRound }),
    ...(helpless && { helpless }),
    ...(losesTurn && { losesTurn }),
  };
  const modifierField = (on: Modifier["on"]) => (
    <NumberField
      key={on}
      label={on}
      hint="0"
      value={amounts[on]}
      onChange={(amount) => setAmounts({ ...amounts, [on]: amount })}
    />
  );
  return (
    <Dialog title={editing?.name ?? say("Nova condição", "New condition")} onClose={onClose}>
      <Form onSubmit={async () => (await send({ type: "DefineCondition", condition })) && onClose()}>
        {!editing && (
          <TextField
            label={say("Nome", "Name")}
            required
            hint={say("Veneno", "Poison")}
            value={name}
            onChange={setName}
          />
        )}
        <Warnings
          texts={[
            taken &&
              say(`Já existe ${taken.name}. Escolha outro nome.`, `${taken.name} already exists. Choose another name.`),
          ]}
        />
        <div class="row even">{stats.map(modifierField)}</div>
        <div class="row">{(["FA", "FD"] as const).map(modifierField)}</div>
        {rows.map((row, index) => (
          <EachRoundFields
            key={index}
            value={row}
            onChange={(changed) => setRows(rows.with(index, changed))}
            onRemove={() => setRows(rows.toSpliced(index, 1))}
          />
        ))}
        {rows.length < maxEachRound && (
          <Button icon="plus" onPress={() => setRows([...rows, { change: "lose", pool: "pv", text: "1" }])}>
            {say("Perda ou cura por rodada", "Loss or gain each round")}
          </Button>
        )}
        <Toggle label={say("Indefeso", "Helpless")} value={helpless} onChange={setHelpless} />
        <Toggle label={say("Sem ação", "No action")} value={losesTurn} onChange={setLosesTurn} />
        <Button look="button main" disabled={Boolean(taken) || eachRound.length < rows.length}>
          {say("Salvar condição", "Save condition")}
        </Button>
      </Form>
    </Dialog>
  );
}
