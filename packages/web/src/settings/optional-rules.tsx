import { type OptionalRule, optionalRules } from "@sumula/domain";
import { describeRule } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Outcome, useCarefulSend, usePreview } from "../characters/preview.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, Toggle, toggled } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";

export function OptionalRules({ onDone }: { onDone?(): void }) {
  const { state, isGm } = useTableSession();
  const [picked, setPicked] = useState<OptionalRule[]>([]);
  const open = isGm && !state.encounter;
  const rules = picked.filter((rule) => !state.rules.includes(rule));
  const command = { type: "ChooseRules", rules } as const;
  const preview = usePreview(open && rules.length > 0 ? { command } : undefined);
  const { sendCarefully, question } = useCarefulSend(() => {
    setPicked([]);
    onDone?.();
  });
  const drop = useCarefulSend(() => {});
  return (
    <Form onSubmit={() => sendCarefully(command)}>
      {(open ? optionalRules : state.rules).map((rule) => {
        const { name, text } = describeRule(rule, lang);
        const adopted = state.rules.includes(rule);
        return (
          <Toggle
            key={rule}
            label={capitalised(name)}
            hint={text}
            value={adopted || picked.includes(rule)}
            disabled={!open}
            onChange={() =>
              adopted ? drop.sendCarefully({ type: "DropRules", rules: [rule] }) : setPicked(toggled(picked, rule))
            }
          />
        );
      })}
      <Outcome preview={preview} />
      {question}
      {drop.question}
      {open && (
        <Button look="button main" disabled={rules.length === 0}>
          {say("Adotar regras", "Adopt rules")}
        </Button>
      )}
      <p class="hint">
        {!open && state.rules.length === 0 && say("Nenhuma nesta aventura. ", "None in this adventure. ")}
        {say(
          "As regras ficam fixas a partir do primeiro encontro. Até lá, desmarcar uma a retira.",
          "The rules are fixed from the first encounter on. Until then, unticking one drops it.",
        )}
      </p>
    </Form>
  );
}
