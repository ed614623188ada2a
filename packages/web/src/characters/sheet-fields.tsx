import { type Scale, type Sheet, scales, stats } from "@sumula/domain";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useFalseWarnings } from "../packs/entries.tsx";
import { NumberField, Select, TextField, Toggle, toggled } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { lang, say } from "../ui/words.tsx";
import { NamesField } from "./names-field.tsx";
import { spellsIn, traitsIn, writtenTrait } from "./sheet.ts";

/** Keeps only what was edited, so that the other fields follow a change that somebody else makes to `base`. */
export function useSheetDraft(base: Sheet) {
  const [edits, setEdits] = useState<Omit<Partial<Sheet>, "traits">>({});
  const [dropped, setDropped] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const isFalse = useFalseWarnings();
  const added = useMemo(() => traitsIn(typed, isFalse), [typed, lang, isFalse]);
  const traits = [...(base.traits ?? []).filter((trait) => !dropped.includes(trait)), ...added.traits];
  const [typedSpells, setTypedSpells] = useState<string>();
  const spells = typedSpells === undefined ? base.spells : spellsIn(typedSpells);
  const sheet: Sheet = { ...base, ...edits, traits, spells: spells?.length ? spells : undefined };
  const set = (change: typeof edits) => setEdits((before) => ({ ...before, ...change }));
  return { base, sheet, edits, set, dropped, setDropped, typed, setTyped, added, typedSpells, setTypedSpells };
}

export type SheetDraft = ReturnType<typeof useSheetDraft>;

/** The children are shown under the figures. */
export function SheetFields({ draft, children }: { draft: SheetDraft; children?: ComponentChildren }) {
  const { sheet, set, dropped, added } = draft;
  const kept = [...new Set(draft.base.traits)];
  return (
    <>
      <div class="row even">
        {stats.map((stat) => (
          <NumberField
            key={stat}
            label={stat}
            required
            min={0}
            value={sheet[stat]}
            onChange={(n = 0) => set({ [stat]: n })}
          />
        ))}
      </div>
      <div class="row">
        <NumberField label="PV" hint="5×R" min={1} value={sheet.pv} onChange={(pv) => set({ pv })} />
        <NumberField label="PM" hint="5×R" min={0} value={sheet.pm} onChange={(pm) => set({ pm })} />
        <Select<Scale>
          label={say("Escala", "Scale")}
          value={sheet.scale ?? "ningen"}
          options={scales.map((scale) => [scale, capitalised(scale)])}
          onChange={(scale) => set({ scale })}
        />
      </div>
      {children}
      <div class="row">
        {(["F", "PdF"] as const).map((stat) => (
          <TextField
            key={stat}
            label={say(`Tipo de dano (${stat})`, `Damage type (${stat})`)}
            value={sheet.damage?.[stat] ?? ""}
            onChange={(type) => set({ damage: { ...sheet.damage, [stat]: type || undefined } })}
          />
        ))}
      </div>
      {kept.map((trait) => (
        <Toggle
          key={trait}
          label={trait}
          value={!dropped.includes(trait)}
          onChange={() => draft.setDropped(toggled(dropped, trait))}
        />
      ))}
      <NamesField
        kinds={["trait", "race", "skill"]}
        write={writtenTrait}
        label={
          kept.length > 0
            ? say("Outras vantagens, desvantagens e perícias", "More advantages, disadvantages and skills")
            : say("Vantagens, desvantagens e perícias", "Advantages, disadvantages and skills")
        }
        hint={say("Aceleração, Ataque Especial (F)", "Acceleration, Special Attack (F)")}
        value={draft.typed}
        onChange={draft.setTyped}
      />
      <Warnings texts={[added.refusal, ...added.warnings]} />
      <NamesField
        kinds={["spell"]}
        label={say("Magias da ficha", "The sheet's spells")}
        hint={say("Aparecem primeiro na lista", "They come first in the list")}
        value={draft.typedSpells ?? sheet.spells?.join(", ") ?? ""}
        onChange={draft.setTypedSpells}
      />
    </>
  );
}
