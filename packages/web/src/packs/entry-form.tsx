import type { PacksBody } from "@sumula/api";
import { damageTypes, limits, normaliseName, stats } from "@sumula/domain";
import { damageNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { DamageTypeField } from "../turn/damage-type.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, NumberField, Select, TextField, Toggle } from "../ui/fields.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { lang, say } from "../ui/words.tsx";
import { useEntries } from "./entries.tsx";
import { blankDraft, blankModifier, type EntryDraft, type ModifierDraft, sectionsOf } from "./entry-draft.ts";
import { useInstall } from "./install.ts";

interface Fields {
  draft: EntryDraft;
  set(change: Partial<EntryDraft>): void;
}

function ModifierFields({ draft: { modifiers }, set }: Fields) {
  const changed = [
    ...[...stats, "FA", "FD"].map((it) => [it, it] as const),
    ["initiative", say("Iniciativa", "Initiative")] as const,
    ["test", say("Testes", "Tests")] as const,
  ];
  const rolls = [
    ["", say("sempre", "always")] as const,
    ["attack", say("ao atacar", "when attacking")] as const,
    ["defence", say("ao defender", "when defending")] as const,
    ["resist + spell", say("ao resistir a magia", "when resisting a spell")] as const,
    ...damageTypes.map((type) => {
      const name = damageNames[type][lang];
      return [`defence + ${type}`, say(`ao defender de ${name}`, `when defending from ${name}`)] as const;
    }),
  ];
  return (
    <>
      {modifiers.map((row, index) => {
        const change = (part: Partial<ModifierDraft>) => set({ modifiers: modifiers.with(index, { ...row, ...part }) });
        return (
          <div key={index} class="row ruled">
            <Select
              label={say("Modifica", "Changes")}
              value={row.on}
              options={changed}
              onChange={(on) => change({ on })}
            />
            <NumberField
              label={say("Valor", "Amount")}
              hint="0"
              value={row.amount}
              onChange={(amount) => change({ amount })}
            />
            <Select
              label={say("Quando", "When")}
              value={row.roll}
              options={rolls}
              onChange={(roll) => change({ roll })}
            />
            <TextField
              label={say("Só contra quem tem", "Only against one with")}
              hint={say("Morto-Vivo", "Undead")}
              value={row.foe}
              onChange={(foe) => change({ foe })}
            />
            <Button
              look="icon-button"
              icon="close"
              label={say("Tirar este modificador", "Remove this modifier")}
              onPress={() => set({ modifiers: modifiers.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <Button icon="plus" onPress={() => set({ modifiers: [...modifiers, blankModifier] })}>
        {say("Modificador", "Modifier")}
      </Button>
    </>
  );
}

const CastingFields = ({ draft, set }: Fields) => (
  <div class="row">
    <TextField
      label={say("PM, como 3 ou 1-10", "PM, such as 3 or 1-10")}
      required
      value={draft.pm}
      onChange={(pm) => set({ pm })}
    />
    <TextField
      label={say("Escola", "School")}
      hint={say("qualquer uma", "any")}
      value={draft.schools}
      onChange={(schools) => set({ schools })}
    />
  </div>
);

function ResistFields({ draft, set }: Fields) {
  const { state } = useTableSession();
  // A pack can name only what packs and the program define.
  const conditions = [...useEntries().values()].filter(
    ({ id, settable }) => settable && !state.conditions.some(({ name }) => name === id),
  );
  return (
    <div class="row">
      <NumberField
        label={say("Ajuste em R", "R modifier")}
        hint="0"
        value={draft.test}
        onChange={(test) => set({ test })}
      />
      <Select
        label={say("Quem falha fica", "Whoever fails is")}
        value={draft.condition}
        options={[["", "—"], ...conditions.map(({ name }) => [name.pt, name[lang]] as const)]}
        onChange={(condition) => set({ condition })}
      />
      <NumberField
        label={say("Rodadas", "Rounds")}
        hint="∞"
        min={1}
        value={draft.rounds}
        onChange={(rounds) => set({ rounds })}
      />
    </div>
  );
}

function FieldsOfKind(fields: Fields) {
  const { draft, set } = fields;
  switch (draft.kind) {
    case "trait":
      return (
        <>
          <NumberField label={say("Pontos", "Points")} value={draft.points} onChange={(points) => set({ points })} />
          <ModifierFields {...fields} />
        </>
      );
    case "attack":
      return (
        <>
          <CastingFields {...fields} />
          <div class="row">
            <TextField
              label={say("FA, como H+1d+PM", "FA, such as H+1d+PM")}
              required
              value={draft.fa}
              onChange={(fa) => set({ fa })}
            />
            <DamageTypeField
              usual={say("só magia", "only magic")}
              value={draft.damageType}
              onChange={(damageType) => set({ damageType })}
            />
          </div>
        </>
      );
    case "resisted":
      return (
        <>
          <CastingFields {...fields} />
          <ResistFields {...fields} />
        </>
      );
    case "condition":
      return (
        <>
          <ModifierFields {...fields} />
          <NumberField
            label={say("PV perdidos por rodada", "PV lost a round")}
            hint="0"
            min={0}
            value={draft.lossEachRound}
            onChange={(lossEachRound) => set({ lossEachRound })}
          />
          <Toggle
            label={say("Indefeso", "Helpless")}
            value={draft.helpless}
            onChange={(helpless) => set({ helpless })}
          />
          <Toggle
            label={say("Sem ação", "No action")}
            value={draft.losesTurn}
            onChange={(losesTurn) => set({ losesTurn })}
          />
          <Toggle
            label={say("Continua depois do encontro", "Outlasts the encounter")}
            value={draft.lasting}
            onChange={(lasting) => set({ lasting })}
          />
        </>
      );
    case "potion":
      return (
        <div class="row">
          <TextField
            label={say("Recupera, como 5 ou 1d+2", "Restores, such as 5 or 1d+2")}
            required
            value={draft.amount}
            onChange={(amount) => set({ amount })}
          />
          <Select<EntryDraft["pool"]>
            label={say("De quê", "Of what")}
            value={draft.pool}
            options={[
              ["PV", "PV"],
              ["PM", "PM"],
            ]}
            onChange={(pool) => set({ pool })}
          />
        </div>
      );
  }
}

interface Props {
  /** The table's own packs. If it has none, the entry starts one. */
  packs: PacksBody["packs"];
  onDone(outcome: string): void;
  onClose(): void;
}

/** Adds one of the common kinds of entry to a pack of the table's own. */
export function EntryForm({ packs, onDone, onClose }: Props) {
  const { install, isSending } = useInstall();
  const [draft, setDraft] = useState(blankDraft);
  const [chosen, setChosen] = useState<string>();
  const [ticked, setTicked] = useState<boolean>();
  const [refusal, setRefusal] = useState<string>();
  const set = (change: Partial<EntryDraft>) => setDraft((before) => ({ ...before, ...change }));
  const pack = packs.find(({ name }) => name === chosen) ?? packs.at(-1);
  const name = pack?.name ?? say("Mesa", "Table");
  const isPublic = ticked ?? pack?.public ?? false;
  const taken = [...useEntries().values()].find((entry) => normaliseName(entry.name.pt) === normaliseName(draft.name));
  const clash =
    taken &&
    (taken.pack === name
      ? say(
          `${taken.name.pt} já está neste pacote, e será substituída.`,
          `${taken.name.pt} is already in this pack, and will be replaced.`,
        )
      : say(
          `${taken.name.pt} já existe nas regras. O que você preencher aqui passa por cima dela.`,
          `${taken.name.pt} is already in the rules. What you fill in here is laid over it.`,
        ));
  async function save() {
    const { done, refusal } = await install({ add: { name, public: isPublic, ...sectionsOf(draft) } });
    setRefusal(refusal);
    if (done) onDone(done);
  }
  const isReady = draft.name.trim() !== "" && (draft.kind !== "resisted" || draft.condition !== "") && !isSending;
  return (
    <Dialog title={say("Nova entrada", "New entry")} onClose={onClose}>
      <Form onSubmit={() => isReady && save()}>
        <div class="row">
          <Select<EntryDraft["kind"]>
            label={say("O que é", "What it is")}
            value={draft.kind}
            onChange={(kind) => set({ kind })}
            options={[
              ["trait", say("Vantagem ou desvantagem", "Trait")],
              ["attack", say("Magia de ataque", "Attack spell")],
              ["resisted", say("Magia com teste de R", "Resisted spell")],
              ["condition", say("Condição", "Condition")],
              ["potion", say("Poção", "Potion")],
            ]}
          />
          <TextField
            label={say("Nome", "Name")}
            required
            maxLength={limits.name}
            value={draft.name}
            onChange={(name) => set({ name })}
          />
        </div>
        <TextField
          label={say("O que faz, em uma linha", "What it does, in a line")}
          maxLength={500}
          value={draft.about}
          onChange={(about) => set({ about })}
        />
        <FieldsOfKind draft={draft} set={set} />
        {packs.length > 1 && (
          <Select
            label={say("Pacote", "Pack")}
            value={name}
            options={packs.map((it) => [it.name, it.name])}
            onChange={(next) => {
              setChosen(next);
              setTicked(undefined);
            }}
          />
        )}
        <Toggle
          label={say(`Abrir todo o pacote ${name} aos jogadores`, `Open all of the pack ${name} to the players`)}
          hint={say(
            "Senão, eles só veem e usam o que estiver nas fichas deles.",
            "Otherwise they see and use only what their sheets name.",
          )}
          value={isPublic}
          onChange={setTicked}
        />
        <Warnings texts={[clash, refusal]} />
        <Button look="button main" disabled={!isReady}>
          {say("Pôr no pacote", "Add to the pack")}
        </Button>
      </Form>
    </Dialog>
  );
}
