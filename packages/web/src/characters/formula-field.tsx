import type { Formula } from "@sumula/domain";
import { isNotationRefusal, parseFormula } from "@sumula/notation";
import { explainNotation, explainRefusal } from "@sumula/wording";
import { useDebounced } from "../ui/debounced.ts";
import { type Field, TextField } from "../ui/fields.tsx";
import { lang } from "../ui/words.tsx";

/** Reads a sum such as "1d+H+2". A blank text gives neither a formula nor a refusal. */
export function formulaIn(text: string): { formula?: Formula; refusal?: string } {
  if (!text.trim()) return {};
  const read = parseFormula(text);
  if (read.ok) return { formula: read.formula };
  const { problem } = read;
  return { refusal: isNotationRefusal(problem) ? explainNotation(problem, lang) : explainRefusal(problem, lang) };
}

export function FormulaField(field: Field<string>) {
  const { refusal } = formulaIn(useDebounced(field.value, 600));
  return (
    <>
      <TextField {...field} required hint="1d+2" />
      {refusal && (
        <p class="warning full-row" role="status">
          {refusal}
        </p>
      )}
    </>
  );
}
