import { type Modifier, stats } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { nameOfEffect, signed } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useEntries } from "../packs/entries.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, NumberField, Select, TextField } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";
import { type Duration, DurationFields } from "./duration.tsx";

const modifiable = [...stats, "FA", "FD"] as const;

export function PoolAdjuster({ who }: { who: CharacterState }) {
  const { send } = useTableSession();
  const [amount = 1, setAmount] = useState<number | undefined>(1);
  return (
    <div class="row">
      <NumberField label={say("Ajuste", "Adjust by")} min={1} value={amount} onChange={setAmount} />
      {(["pv", "pm"] as const).flatMap((pool) =>
        [-amount, amount].map((by, index) => (
          <Button
            key={pool + index}
            repeats
            onPress={() => send({ type: "Adjust", character: who.id, pool, amount: by })}
          >
            {signed(by)} {pool.toUpperCase()}
          </Button>
        )),
      )}
    </div>
  );
}

export function ModifierForm({ who }: { who: CharacterState }) {
  const { send } = useTableSession();
  const [on, setOn] = useState<Modifier["on"]>("F");
  const [amount = 1, setAmount] = useState<number | undefined>(1);
  const [duration, setDuration] = useState<Duration>({});
  const character = who.id;
  return (
    <Form
      look="row ruled"
      onSubmit={() => send({ type: "AddModifiers", character, modifiers: [{ on, amount }], ...duration })}
    >
      <Select
        label={say("Modificador", "Modifier")}
        value={on}
        onChange={setOn}
        options={modifiable.map((it) => [it, it])}
      />
      <NumberField label={say("Valor", "Amount")} required value={amount} onChange={setAmount} />
      <DurationFields who={who} value={duration} onChange={setDuration} />
      <Button>{say("Aplicar", "Apply")}</Button>
      {who.modifiers?.map(({ on, amount }, index) => (
        <Button
          key={index}
          icon="close"
          onPress={() => send({ type: "RemoveModifiers", character, modifiers: [{ on, amount }] })}
        >
          {say("Tirar", "End")} {on + signed(amount)}
        </Button>
      ))}
    </Form>
  );
}

export function ConditionForm({ who }: { who: CharacterState }) {
  const { send } = useTableSession();
  const settable = [...useEntries().values()].filter((entry) => entry.settable);
  // Null stands for a label.
  const [condition = settable[0]?.id ?? null, setCondition] = useState<string | null>();
  const [label, setLabel] = useState("");
  const [duration, setDuration] = useState<Duration>({});
  const character = who.id;
  const named = condition === null ? ({ condition: label.trim(), orLabel: true } as const) : { condition };
  return (
    <Form look="row ruled" onSubmit={() => send({ type: "SetCondition", character, ...named, ...duration })}>
      <Select<string | null>
        label={say("Condição", "Condition")}
        value={condition}
        onChange={setCondition}
        options={[
          ...settable.map(({ id, name }) => [id, name[lang]] as const),
          [null, say("Só um rótulo…", "Just a label…")],
        ]}
      />
      {condition === null && (
        <TextField
          label={say("Rótulo", "Label")}
          required
          hint={say("Com medo", "Afraid")}
          value={label}
          onChange={setLabel}
        />
      )}
      <DurationFields who={who} value={duration} onChange={setDuration} />
      <Button>{say("Impor", "Set")}</Button>
      {who.effects.map((effect, index) => (
        <Button key={index} icon="close" onPress={() => send({ type: "SwitchOff", character, effect: effect.id })}>
          {say("Tirar", "End")} {nameOfEffect(effect, lang)}
        </Button>
      ))}
    </Form>
  );
}
