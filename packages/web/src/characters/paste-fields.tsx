import { limits } from "@sumula/domain";
import { decodeText } from "@sumula/notation";
import { useMemo, useState } from "preact/hooks";
import { useFalseWarnings } from "../packs/entries.tsx";
import { Button } from "../ui/button.tsx";
import { NumberField, SegmentedControl } from "../ui/fields.tsx";
import { FileField } from "../ui/file-field.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { type AskedRange, readPasted } from "./pasted-sheets.ts";

type Values = Record<string, number | undefined>;

export function usePaste() {
  const [text, setText] = useState("");
  const [values, setValues] = useState<Values>({});
  const isFalse = useFalseWarnings();
  const read = useMemo(() => readPasted(text, values, isFalse), [text, values, lang, isFalse]);
  return { ...read, text, setText, choose: (chosen: Values) => setValues((before) => ({ ...before, ...chosen })) };
}

type Paste = ReturnType<typeof usePaste>;

const maxSegments = 5;

function RangeField({ range, onChange }: { range: AskedRange; onChange(value: number | undefined): void }) {
  const { name, figure, min, max, value } = range;
  const what = figure === "pv" || figure === "pm" ? figure.toUpperCase() : figure;
  const label = name ? say(`${what} de ${name}`, `${what} of ${name}`) : what;
  const count = max - min + 1;
  if (count > maxSegments)
    return <NumberField {...{ label, min, max, value, onChange }} required hint={`${min}–${max}`} />;
  const options = Array.from({ length: count }, (_, index) => [min + index, String(min + index)] as const);
  return <SegmentedControl<number | undefined> {...{ label, value, options, onChange }} />;
}

function RangeQuestions({ ranges, choose }: Pick<Paste, "ranges" | "choose">) {
  const chooseAll = (end: "min" | "max") => choose(Object.fromEntries(ranges.map((range) => [range.key, range[end]])));
  return (
    <div class="question stack">
      <Paragraph
        pt="Há valores dados como faixa. Escolha cada um."
        en="Some figures are given as ranges. Choose each."
      />
      <div class="row">
        {ranges.map((range) => (
          <RangeField key={range.key} range={range} onChange={(value) => choose({ [range.key]: value })} />
        ))}
      </div>
      <div class="row">
        <Button look="button small" onPress={() => chooseAll("min")}>
          {say("Todos no mínimo", "All at the least")}
        </Button>
        <Button look="button small" onPress={() => chooseAll("max")}>
          {say("Todos no máximo", "All at the most")}
        </Button>
      </div>
    </div>
  );
}

export function PasteFields({ label, paste }: { label: string; paste: Paste }) {
  const [isUnreadable, setUnreadable] = useState(false);
  async function open([file]: File[]) {
    if (!file) return;
    const bytes = file.size > limits.fileBytes ? undefined : await file.arrayBuffer().catch(() => undefined);
    setUnreadable(!bytes);
    if (bytes) paste.setText(decodeText(new Uint8Array(bytes)));
  }
  const fileFault = say(
    "Não consegui ler o arquivo. O limite é 50 MB.",
    "The file could not be read. The limit is 50 MB.",
  );
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea
          rows={4}
          value={paste.text}
          placeholder="Marisol: F1 H3 R2 A1 PdF2; Aceleração, Dirigir"
          onInput={(event) => paste.setText(event.currentTarget.value)}
        />
      </label>
      <FileField
        label={say("Ou abra um arquivo: texto, CSV ou ator do Foundry", "Or open a file: text, CSV or Foundry actor")}
        onFiles={open}
      />
      <Warnings texts={[isUnreadable && fileFault, ...paste.faults]} />
      {paste.ranges.length > 0 && <RangeQuestions {...paste} />}
    </>
  );
}

export const EntryChoice = ({ pasting, onChange }: { pasting: boolean; onChange(pasting: boolean): void }) => (
  <SegmentedControl
    hideLabel
    label={say("Como entrar com a ficha", "How to enter the sheet")}
    value={pasting}
    onChange={onChange}
    options={[
      [true, say("Colar texto", "Paste text")],
      [false, say("Preencher", "Fill in")],
    ]}
  />
);
