import type { CharacterState } from "@sumula/projections";
import { nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useEntries } from "../packs/entries.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, NumberField, Select } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";

/** Gives and takes the items of the table's packs. */
export function ItemsForm({ who }: { who: CharacterState }) {
  const { send } = useTableSession();
  const items = [...useEntries().values()].filter(({ kind }) => kind === "item");
  const [chosen, setChosen] = useState<string>();
  const [count = 1, setCount] = useState<number | undefined>(1);
  const item = items.find(({ id }) => id === chosen) ?? items[0];
  if (!item) return null;
  const change = (id: string, amount: number) => send({ type: "ChangeItems", character: who.id, item: id, amount });
  return (
    <Form look="row ruled" onSubmit={() => change(item.id, count)}>
      <Select
        label="Item"
        value={item.id}
        onChange={setChosen}
        options={items.map(({ id, name }) => [id, name[lang]])}
      />
      <NumberField label={say("Unidades", "How many")} required min={1} value={count} onChange={setCount} />
      <Button>{say("Dar item", "Give item")}</Button>
      {who.items?.map(({ id }) => (
        <Button key={id} icon="close" onPress={() => change(id, -1)}>
          {say("Tirar 1", "Take 1")} {nameOfSource(id, lang)}
        </Button>
      ))}
    </Form>
  );
}
