import { limits, type Scale, type Sheet, scales, stats } from "@sumula/domain";
import { decodeText, parseSheets } from "@sumula/notation";
import type { CharacterState } from "@sumula/projections";
import { explainNotation } from "@sumula/wording";
import { useMemo, useState } from "preact/hooks";
import { v7 } from "uuid";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, NumberField, SegmentedControl, Select, TextField } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";
import { CharacterCard } from "./card.tsx";
import { blankSheet, previewOf, sheetOf, traitsIn } from "./sheet.ts";

function SheetForm({ sheet, isNew, onChange }: { sheet: Sheet; isNew: boolean; onChange(sheet: Sheet): void }) {
  const [traits, setTraits] = useState(sheet.traits?.join("; ") ?? "");
  const set = (change: Partial<Sheet>) => onChange({ ...sheet, ...change });
  return (
    <>
      {isNew && (
        <TextField label={say("Nome", "Name")} required value={sheet.name} onChange={(name) => set({ name })} />
      )}
      <div class="row even">
        {stats.map((stat) => (
          <NumberField key={stat} label={stat} min={0} value={sheet[stat]} onChange={(n = 0) => set({ [stat]: n })} />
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
      <TextField
        label={say("Vantagens, desvantagens e perícias", "Advantages, disadvantages and skills")}
        hint={say("Aceleração, Ataque Especial (F)", "Acceleration, Special Attack (F)")}
        value={traits}
        onChange={(text) => {
          setTraits(text);
          set({ traits: traitsIn(text) });
        }}
      />
    </>
  );
}

function StatBlock({ text, onChange }: { text: string; onChange(text: string): void }) {
  const open = async (file?: File) => file && onChange(decodeText(new Uint8Array(await file.arrayBuffer())));
  return (
    <>
      <label class="field">
        <span>{say("Cole uma ou mais fichas", "Paste one or more stat blocks")}</span>
        <textarea
          rows={4}
          value={text}
          placeholder="Marisol: F1 H3 R2 A1 PdF2; Aceleração, Dirigir"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>
          {say("Ou abra um arquivo: texto, CSV ou ator do Foundry", "Or open a file: text, CSV or Foundry actor")}
        </span>
        <input type="file" onChange={(event) => open(event.currentTarget.files?.[0])} />
      </label>
    </>
  );
}

const maxShown = 12;

/** Adds new characters or, when `who` is given, changes that character's sheet. */
export function SheetEditor({ who, onClose }: { who?: CharacterState; onClose(): void }) {
  const { send } = useTableSession();
  const [pasting, setPasting] = useState(!who);
  const [text, setText] = useState("");
  const [filled, setFilled] = useState(who ? sheetOf(who) : blankSheet);
  const [owner, setOwner] = useState<"player" | "gm">("player");
  const [copies = 1, setCopies] = useState<number | undefined>(1);
  const [entered, setEntered] = useState<Sheet[]>([]);
  const read = useMemo(() => (pasting && text.trim() ? parseSheets(text) : undefined), [pasting, text]);
  const found = read?.ok ? read.sheets : [];
  const warnings = read && !read.ok ? [read.problem] : found.flatMap(({ warnings }) => warnings);
  const sheets = pasting ? found.map(({ sheet }) => ({ ...sheet, name: sheet.name ?? filled.name })) : [filled];

  async function save() {
    for (const sheet of who ? sheets.slice(0, 1) : sheets) {
      // If a batch was refused halfway, saving again skips the sheets that were accepted.
      if (entered.some(({ name }) => name === sheet.name)) continue;
      const ids = Array.from({ length: Math.min(copies, limits.participants + 1) }, () => v7());
      const command = who
        ? ({ type: "ChangeSheet", character: who.id, sheet: { ...sheet, name: who.name } } as const)
        : ({ type: "AddCharacters", owner, sheet, ids } as const);
      if (!(await send(command))) return;
      setEntered((before) => [...before, sheet]);
    }
    onClose();
  }

  return (
    <Dialog
      title={who ? say(`Ficha de ${who.name}`, `${who.name}'s sheet`) : say("Nova ficha", "New sheet")}
      onClose={onClose}
    >
      <Form onSubmit={save}>
        {/* The owner comes first so that a long paste cannot hide it: a player's sheet is public for good. */}
        {!who && (
          <>
            <div class="row">
              <SegmentedControl
                label={say("De quem é", "Whose it is")}
                value={owner}
                onChange={setOwner}
                options={[
                  ["player", say("Jogador", "Player")],
                  ["gm", say("Mestre", "GM")],
                ]}
              />
              <NumberField label={say("Cópias", "Copies")} min={1} value={copies} onChange={setCopies} />
            </div>
            <p class="hint">
              {owner === "gm"
                ? say("Só você vê esta ficha.", "Only you see this sheet.")
                : say(
                    "A mesa toda vê esta ficha. Para um vilão, marque Mestre.",
                    "The whole table sees this sheet. For a villain, choose GM.",
                  )}
            </p>
          </>
        )}
        <SegmentedControl
          hideLabel
          label={say("Como entrar com a ficha", "How to enter the sheet")}
          value={pasting}
          onChange={setPasting}
          options={[
            [true, say("Colar texto", "Paste text")],
            [false, say("Preencher", "Fill in")],
          ]}
        />
        {pasting ? (
          <StatBlock text={text} onChange={setText} />
        ) : (
          <SheetForm isNew={!who} sheet={filled} onChange={setFilled} />
        )}
        {!who && found.some(({ sheet }) => sheet.name === null) && (
          <TextField
            label={say("Nome", "Name")}
            required
            value={filled.name}
            onChange={(name) => setFilled({ ...filled, name })}
          />
        )}
        <div class="stack" aria-live="polite">
          {warnings.slice(0, maxShown).map((warning, index) => (
            <p key={index} class="warning">
              {explainNotation(warning, lang)}
            </p>
          ))}
        </div>
        {sheets.slice(0, maxShown).map((sheet, index) => (
          <CharacterCard key={index} withTraits who={previewOf({ ...sheet, name: sheet.name || "?" })} />
        ))}
        {sheets.length > maxShown && <p class="hint">+{sheets.length - maxShown}</p>}
        <Button look="button main" disabled={sheets.length === 0}>
          {who ? say("Salvar ficha", "Save sheet") : say("Pôr na mesa", "Add to the table")}
        </Button>
      </Form>
    </Dialog>
  );
}
