import { inflictable, type Power, stats } from "@sumula/domain";
import { nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { DamageTypeField } from "../turn/damage-type.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, NumberField, SegmentedControl, Select, TextField } from "../ui/fields.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";

type Formula = NonNullable<Power["fa"]>;
type Resist = NonNullable<Power["resist"]>;

function FormulaFields({ fa, onChange }: { fa: Formula; onChange(fa: Formula): void }) {
  const flip = (stat: (typeof stats)[number]) => stats.filter((it) => fa.stats.includes(it) !== (it === stat));
  return (
    <div class="row ruled">
      <fieldset class="field">
        <legend>{say("A FA soma", "The FA adds")}</legend>
        <div class="segmented">
          {stats.map((stat) => (
            <label key={stat}>
              <input
                type="checkbox"
                checked={fa.stats.includes(stat)}
                onChange={() => onChange({ ...fa, stats: flip(stat) })}
              />
              <span>{stat}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <NumberField
        label={say("Dados", "Dice")}
        hint="0"
        min={0}
        value={fa.dice}
        onChange={(dice = 0) => onChange({ ...fa, dice })}
      />
      <NumberField
        label={say("Bônus", "Bonus")}
        hint="0"
        value={fa.bonus || undefined}
        onChange={(bonus = 0) => onChange({ ...fa, bonus })}
      />
    </div>
  );
}

const ResistFields = ({ resist, onChange }: { resist: Power["resist"]; onChange(resist: Power["resist"]): void }) => (
  <div class="row ruled">
    <Select<Resist["condition"] | undefined>
      label={say("O alvo testa R ou fica", "The target tests R or is")}
      value={resist?.condition}
      options={[
        [undefined, say("sem teste", "no test")],
        ...inflictable.map((it) => [it, nameOfSource(it, lang)] as const),
      ]}
      onChange={(condition) => onChange(condition && { modifier: 0, ...resist, condition })}
    />
    {resist && (
      <>
        <NumberField
          label={say("Ajuste em R", "R modifier")}
          hint="0"
          value={resist.modifier || undefined}
          onChange={(modifier = 0) => onChange({ ...resist, modifier })}
        />
        <NumberField
          label={say("Rodadas", "Rounds")}
          hint="∞"
          min={1}
          value={resist.rounds}
          onChange={(rounds) => onChange({ ...resist, rounds })}
        />
      </>
    )}
  </div>
);

interface Props {
  editing?: Power;
  onClose(): void;
}

/** Defines a spell or an attack of the table's own or, when `editing` is given, changes that one. */
export function PowerEditor({ editing, onClose }: Props) {
  const { send } = useTableSession();
  const [draft, setDraft] = useState<Omit<Power, "fa">>(editing ?? { name: "", kind: "spell", pm: 1 });
  const [fa, setFa] = useState<Formula>(
    editing?.fa ?? { stats: editing ? [] : ["H"], dice: editing ? 0 : 1, bonus: 0 },
  );
  const set = (change: Partial<Power>) => setDraft({ ...draft, ...change });
  const hasFa = fa.stats.length > 0 || fa.dice > 0 || fa.bonus !== 0;
  const name = draft.name.trim();

  async function save() {
    const { kind, pm, damageType, resist } = draft;
    const power = { name, kind, pm, resist, ...(hasFa && { fa, damageType }) };
    if (await send({ type: "DefinePower", power, ...(!editing && { asNew: true }) })) onClose();
  }

  const create = draft.kind === "spell" ? say("Criar magia", "Create spell") : say("Criar golpe", "Create attack");
  return (
    <Dialog title={editing?.name ?? say("Nova magia ou golpe", "New spell or attack")} onClose={onClose}>
      <Form onSubmit={save}>
        <div class="row">
          <SegmentedControl<Power["kind"]>
            label={say("O que é", "What it is")}
            value={draft.kind}
            onChange={(kind) => set({ kind })}
            options={[
              ["spell", say("Magia", "Spell")],
              ["attack", say("Golpe", "Attack")],
            ]}
          />
          {!editing && (
            <TextField label={say("Nome", "Name")} required value={draft.name} onChange={(name) => set({ name })} />
          )}
          <NumberField label="PM" hint="0" min={0} value={draft.pm} onChange={(pm = 0) => set({ pm })} />
        </div>
        <p class="hint">
          {draft.kind === "spell"
            ? say("Só magos conjuram, e não há crítico.", "Only mages cast it, and it has no critical.")
            : say(
                "Com F ou PdF na FA, o 6 é crítico. Só com PdF o golpe vai à distância.",
                "With F or PdF in the FA, a 6 is a critical. Only with PdF is the attack made at range.",
              )}
        </p>
        <FormulaFields fa={fa} onChange={setFa} />
        {hasFa ? (
          <div class="inline">
            <DamageTypeField
              usual={say("o de sempre", "the usual")}
              value={draft.damageType}
              onChange={(damageType) => set({ damageType })}
            />
          </div>
        ) : (
          <Paragraph
            look="hint"
            pt="Sem FA, não há dano: só o teste de R."
            en="With no FA there is no damage, only the R test."
          />
        )}
        <ResistFields resist={draft.resist} onChange={(resist) => set({ resist })} />
        <Button look="button main" icon="spark" disabled={!name || !(hasFa || draft.resist)}>
          {editing ? say("Salvar", "Save") : create}
        </Button>
      </Form>
    </Dialog>
  );
}
