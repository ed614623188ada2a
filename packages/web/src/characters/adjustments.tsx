import { currentRules, entriesOf, type Modifier, stats } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { nameOfEffect, signed } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, NumberField, Select } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";

const settable = entriesOf(currentRules, "condition").filter((entry) => entry.settable);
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
  const [rounds, setRounds] = useState<number>();
  const character = who.id;
  return (
    <Form
      look="row ruled"
      onSubmit={() => send({ type: "AddModifiers", character, modifiers: [{ on, amount }], rounds })}
    >
      <Select
        label={say("Modificador", "Modifier")}
        value={on}
        onChange={setOn}
        options={modifiable.map((it) => [it, it])}
      />
      <NumberField label={say("Valor", "Amount")} value={amount} onChange={setAmount} />
      <NumberField label={say("Rodadas", "Rounds")} hint="∞" min={1} value={rounds} onChange={setRounds} />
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
  const [condition, setCondition] = useState(settable[0]?.id ?? "");
  const [rounds, setRounds] = useState<number>();
  const character = who.id;
  return (
    <Form look="row ruled" onSubmit={() => send({ type: "SetCondition", character, condition, rounds })}>
      <Select
        label={say("Condição", "Condition")}
        value={condition}
        onChange={setCondition}
        options={settable.map(({ id, name }) => [id, name[lang]])}
      />
      <NumberField label={say("Rodadas", "Rounds")} hint="∞" min={1} value={rounds} onChange={setRounds} />
      <Button>{say("Impor", "Set")}</Button>
      {who.effects.map((effect, index) => (
        <Button key={index} icon="close" onPress={() => send({ type: "SwitchOff", character, effect: effect.id })}>
          {say("Tirar", "End")} {nameOfEffect(effect, lang)}
        </Button>
      ))}
    </Form>
  );
}
