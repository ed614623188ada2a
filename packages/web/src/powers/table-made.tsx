import type { Condition, Power } from "@sumula/domain";
import { attackFormulaText, conditionText } from "@sumula/notation";
import { counted, damageNames, nameOfSource, signed } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { lang, say } from "../ui/words.tsx";
import { ConditionEditor } from "./condition-editor.tsx";
import { PowerEditor } from "./editor.tsx";
import { Teaching } from "./teaching.tsx";

type Open = { kind: "power"; editing?: Power } | { kind: "condition"; editing?: Condition };

function powerSummary({ kind, pm, fa, damageType, resist }: Power): string {
  const test =
    resist &&
    `R${resist.modifier ? signed(resist.modifier) : ""} ${say("ou", "or")} ${nameOfSource(resist.condition, lang)}`;
  return [
    kind === "spell" ? say("Magia", "Spell") : say("Golpe", "Attack"),
    `${pm} PM`,
    fa && `FA ${attackFormulaText(fa)}`,
    damageType && damageNames[damageType][lang],
    test,
    resist?.rounds && say(counted(resist.rounds, "rodada", "rodadas"), counted(resist.rounds, "round", "rounds")),
  ]
    .filter(Boolean)
    .join(" · ");
}

const Heading = ({ name, summary, onEdit }: { name: string; summary: string; onEdit(): void }) => (
  <div class="card-head">
    <div>
      <h3>{name}</h3>
      <p class="hint">{summary}</p>
    </div>
    <Button look="button small" label={say(`Editar ${name}`, `Edit ${name}`)} onPress={onEdit}>
      {say("Editar", "Edit")}
    </Button>
  </div>
);

/** Lists the table's own powers and conditions. Only the GM's state has them. */
export function TableMade() {
  const { powers, conditions } = useTableSession().state;
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  return (
    <>
      <Panel title={say("Magias e golpes da mesa", "The table's spells and attacks")} look="unboxed">
        <div class="cards">
          {powers.map((power) => (
            <article key={power.name} class="card" aria-label={power.name}>
              <Heading
                name={power.name}
                summary={powerSummary(power)}
                onEdit={() => setOpen({ kind: "power", editing: power })}
              />
              <Teaching power={power} />
            </article>
          ))}
        </div>
        <div class="row">
          <Button icon="spark" onPress={() => setOpen({ kind: "power" })}>
            {say("Nova magia ou golpe", "New spell or attack")}
          </Button>
        </div>
      </Panel>
      <Panel title={say("Condições da mesa", "The table's conditions")} look="unboxed">
        <div class="cards">
          {conditions.map((condition) => (
            <article key={condition.name} class="card" aria-label={condition.name}>
              <Heading
                name={condition.name}
                summary={conditionText(condition, lang)}
                onEdit={() => setOpen({ kind: "condition", editing: condition })}
              />
            </article>
          ))}
        </div>
        <div class="row">
          <Button icon="plus" onPress={() => setOpen({ kind: "condition" })}>
            {say("Nova condição", "New condition")}
          </Button>
        </div>
      </Panel>
      {open?.kind === "power" && <PowerEditor editing={open.editing} onClose={close} />}
      {open?.kind === "condition" && <ConditionEditor editing={open.editing} onClose={close} />}
    </>
  );
}
