import { type OptionalRule, optionalRules } from "@sumula/domain";
import { describeRule } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Form, Toggle, toggled } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { capitalised } from "../page/wording.tsx";
import { useSeat } from "../seat/seat.ts";

export function OptionalRules({ onDone }: { onDone?(): void }) {
  const { lang, say } = useWords();
  const { state, me, send } = useSeat();
  const [picked, setPicked] = useState<OptionalRule[]>([]);
  const open = me.role === "gm" && !state.encounter;
  const rules = picked.filter((rule) => !state.rules.includes(rule));
  return (
    <Form onSubmit={async () => (await send({ type: "ChooseRules", rules })) && onDone?.()}>
      {(open ? optionalRules : state.rules).map((rule) => {
        const { name, text } = describeRule(rule, lang);
        const adopted = state.rules.includes(rule);
        return (
          <Toggle
            key={rule}
            label={capitalised(name)}
            hint={text}
            value={adopted || picked.includes(rule)}
            disabled={adopted}
            onChange={() => setPicked(toggled(picked, rule))}
          />
        );
      })}
      {open && (
        <Button look="button main" disabled={rules.length === 0}>
          {say("Adotar regras", "Adopt rules")}
        </Button>
      )}
      <p class="hint">
        {!open && state.rules.length === 0 && say("Nenhuma nesta aventura. ", "None in this adventure. ")}
        {say(
          "As regras ficam fixas a partir do primeiro encontro.",
          "The rules are fixed from the first encounter on.",
        )}
      </p>
    </Form>
  );
}
