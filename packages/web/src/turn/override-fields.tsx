import type { Modifier, Overrides } from "@sumula/domain";
import { overridesText, parseAttackFormula } from "@sumula/notation";
import { useState } from "preact/hooks";
import { NumberField, TextField, Toggle } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";

const modifiable = ["FA", "F", "PdF", "H", "FD", "A", "R"] as const;

/** What the GM has entered for one action. */
interface Entered {
  amounts?: Partial<Record<Modifier["on"], number>>;
  formula?: string;
  damage?: number;
  extra?: boolean;
  free?: boolean;
}

/** `isUnread` is set while the other FA is no formula. The action must then wait, or it would go without it. */
export function useOverrides(initial: Entered = {}) {
  const [entered, setEntered] = useState(initial);
  const { amounts = {}, formula = "", damage, extra, free } = entered;
  const modifiers = modifiable.flatMap((on) => (amounts[on] ? { on, amount: amounts[on] } : []));
  const fa = formula.trim() ? parseAttackFormula(formula) : undefined;
  const overrides: Overrides = {
    ...(modifiers.length > 0 && { modifiers }),
    ...(fa && { fa }),
    ...(damage !== undefined && { damage }),
    ...(extra && { extra }),
    ...(free && { free }),
  };
  const change = (more: Entered) => setEntered((before) => ({ ...before, ...more }));
  return { entered, overrides, isUnread: formula.trim() !== "" && !fa, change };
}

type Props = ReturnType<typeof useOverrides> & {
  /** The flags that the action already has, which are not asked. */
  given?: Overrides;
};

export function OverrideFields({ entered, overrides, isUnread, change, given = {} }: Props) {
  const { amounts = {}, formula = "", damage, extra = false, free = false } = entered;
  const summary = overridesText({ ...given, ...overrides }, lang);
  return (
    <>
      <details class="more-fields">
        <summary>
          {say("Decisão do mestre", "The GM's decision")} {summary && <span class="chip warn">{summary}</span>}
        </summary>
        <div class="stack">
          <div class="row">
            {modifiable.map((on) => (
              <NumberField
                key={on}
                label={`± ${on}`}
                hint="0"
                value={amounts[on]}
                onChange={(amount) => change({ amounts: { ...amounts, [on]: amount } })}
              />
            ))}
          </div>
          <p class="hint">{say("FD, A e R são de quem defende.", "FD, A and R are the defender's.")}</p>
          <div class="row">
            <TextField
              label={say("Outra FA", "Another FA")}
              hint="F+1d"
              value={formula}
              onChange={(formula) => change({ formula })}
            />
            <NumberField
              label={say("Dano fixo", "Set damage")}
              min={0}
              value={damage}
              onChange={(damage) => change({ damage })}
            />
          </div>
          <div class="row">
            {!given.extra && (
              <Toggle
                label={say("Não gasta a vez", "Uses up no turn")}
                value={extra}
                onChange={(extra) => change({ extra })}
              />
            )}
            {!given.free && (
              <Toggle label={say("Sem custo", "Free")} value={free} onChange={(free) => change({ free })} />
            )}
          </div>
        </div>
      </details>
      {isUnread && (
        <p class="warning" role="status">
          {say("Escreva a outra FA como F+H+1d+2.", "Write the other FA like F+H+1d+2.")}
        </p>
      )}
    </>
  );
}
