import { limits } from "@sumula/domain";
import { counted } from "@sumula/wording";
import { useState } from "preact/hooks";
import { characterWithId } from "../table-session/state-queries.ts";
import { bodyOf, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Field, Form, NumberField, SegmentedControl, TextField, Toggle } from "../ui/fields.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { CharacterCard } from "./card.tsx";
import { EntryChoice, PasteFields, usePaste } from "./paste-fields.tsx";
import type { Block } from "./pasted-sheets.ts";
import { refusalOf, usePreview } from "./preview.tsx";
import { blankSheet, linesAdding } from "./sheet.ts";
import { SheetFields, useSheetDraft } from "./sheet-fields.tsx";
import { PointsAdvice } from "./sheet-reading.tsx";

const pageSize = 12;

/** The owner comes first so that a long paste cannot hide it: a player's sheet is public for good. */
const OwnerField = ({ value, onChange }: Omit<Field<"player" | "gm">, "label">) => (
  <>
    <SegmentedControl
      label={say("De quem é", "Whose it is")}
      value={value}
      onChange={onChange}
      options={[
        ["player", say("Jogador", "Player")],
        ["gm", say("Mestre", "GM")],
      ]}
    />
    <p class="hint">
      {value === "gm"
        ? say("Só você vê esta ficha.", "Only you see this sheet.")
        : say(
            "A mesa toda vê esta ficha. Para um vilão, marque Mestre.",
            "The whole table sees this sheet. For a villain, choose GM.",
          )}
    </p>
  </>
);

export function NewSheetsDialog({ onClose }: { onClose(): void }) {
  const { state, play } = useTableSession();
  const [owner, setOwner] = useState<"player" | "gm">("player");
  const [pasting, setPasting] = useState(true);
  const [chosen, setChosen] = useState<Record<string, { name?: string; copies?: number }>>({});
  const [skipped, setSkipped] = useState<string>();
  const [shown, setShown] = useState(pageSize);
  const paste = usePaste();
  const draft = useSheetDraft(blankSheet);

  const filled: Block = { key: "", sheet: { ...draft.sheet, name: null }, warnings: [] };
  const blocks = (pasting ? paste.blocks : [filled]).map(({ key, sheet, warnings }) => {
    const { name = sheet.name ?? "", copies = 1 } = chosen[key] ?? {};
    return { key, name, copies, warnings, sheet: { ...sheet, name: name.trim() } };
  });
  const choose = (key: string, change: (typeof chosen)[string]) =>
    setChosen((before) => ({ ...before, [key]: { ...before[key], ...change } }));
  const visible = blocks.slice(0, shown);
  const wanted = blocks.filter(({ copies }) => copies > 0);

  // Leave to skip is given for the faults on the screen, and not for one that a later edit brings.
  const faults = pasting ? paste.faults.join() : "";
  const isSettled = pasting ? paste.isSettled : !draft.added.refusal;
  const isNamed = wanted.every(({ sheet }) => sheet.name);
  const isReady = isSettled && isNamed && wanted.length > 0 && (!faults || skipped === faults);

  // Numbered copies never clash, so the preview has a card for each block whatever its name.
  const trial = visible.map(({ sheet }) => ({ owner, numbered: true, sheet: { ...sheet, name: "Prévia" } }));
  const preview = usePreview(isSettled && trial.length > 0 ? { lines: linesAdding(trial) } : undefined);
  const cards = bodyOf(preview)?.state.characters.filter(({ id }) => !characterWithId(state, id)) ?? [];

  const save = async () =>
    isReady && (await play(linesAdding(wanted.map(({ sheet, copies }) => ({ owner, sheet, copies }))))) && onClose();

  const nameAndCopies = ({ key, name, copies }: (typeof blocks)[number]) => (
    <div class="row">
      <TextField label={say("Nome", "Name")} value={name} onChange={(name) => choose(key, { name })} />
      <NumberField
        label={say("Cópias", "Copies")}
        required
        min={0}
        max={limits.participants}
        value={copies}
        onChange={(copies) => choose(key, { copies })}
      />
    </div>
  );
  const unnamed = say("Dê um nome a esta ficha.", "Give this sheet a name.");
  const leftOut = say("Com 0 cópias, esta ficha fica de fora.", "With 0 copies, this sheet is left out.");
  const count = wanted.reduce((sum, { copies }) => sum + copies, 0);
  return (
    <Dialog title={say("Nova ficha", "New sheet")} onClose={onClose}>
      <Form onSubmit={save}>
        <OwnerField value={owner} onChange={setOwner} />
        <EntryChoice pasting={pasting} onChange={setPasting} />
        {pasting && (
          <PasteFields label={say("Cole uma ou mais fichas", "Paste one or more stat blocks")} paste={paste} />
        )}
        {faults && blocks.length > 0 && (
          <Toggle
            label={say(
              `Deixar de fora ${counted(paste.faults.length, "ficha", "fichas")} com erro`,
              `Leave out ${counted(paste.faults.length, "sheet", "sheets")} with a fault`,
            )}
            value={skipped === faults}
            onChange={(skip) => setSkipped(skip ? faults : undefined)}
          />
        )}
        <Warnings texts={[refusalOf(preview)]} />
        {visible.map((block, index) => {
          const { key, copies, warnings, sheet } = block;
          const card = cards[index];
          return (
            <fieldset key={key} class="stack sheet-block" aria-label={sheet.name || say("Sem nome", "Unnamed")}>
              {nameAndCopies(block)}
              {!pasting && <SheetFields draft={draft} />}
              <Warnings texts={copies === 0 ? [leftOut] : [!sheet.name && unnamed, ...warnings]} />
              {isSettled && copies > 0 && <PointsAdvice sheet={sheet} />}
              {card && copies > 0 && <CharacterCard withTraits who={{ ...card, name: sheet.name || "?" }} />}
            </fieldset>
          );
        })}
        {blocks.length > shown && (
          <Button onPress={() => setShown(shown + pageSize)}>
            {say(`Ver as outras (${blocks.length - shown})`, `See the others (${blocks.length - shown})`)}
          </Button>
        )}
        <Warnings
          texts={[
            blocks.slice(shown).some(({ sheet, copies }) => copies > 0 && !sheet.name) &&
              say("Uma das outras fichas está sem nome.", "One of the other sheets has no name."),
          ]}
        />
        {count > 1 && (
          <Paragraph look="hint" pt={`Entram ${count} personagens.`} en={`${count} characters will be added.`} />
        )}
        <Button look="button main" disabled={!isReady}>
          {say("Pôr na mesa", "Add to the table")}
        </Button>
      </Form>
    </Dialog>
  );
}
