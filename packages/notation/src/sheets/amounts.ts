/** Parses `12`, `1.200`, `1,200`, `1 200`, or a spreadsheet's `12,0`. */
export function wholeNumber(text: string): number | undefined {
  if (/^-?[1-9]\d{0,2}(?:[., ]\d{3}){1,5}$/.test(text)) return Number(text.replace(/[., ]/g, ""));
  const digits = /^(-?\d+)(?:[.,]00?)?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits) || 0;
}

export type Pool = "pv" | "pm";
export type Range = { min: number; max: number };
export type RangeEnd = keyof Range;

/** What a sheet gives for a characteristic or a pool. It is undefined if that is neither a whole number nor a range. */
export type Amount = number | Range | undefined;

/** Parses `1-2`, `10 a 15` or `1~3`. `3-1` is no range, since it may be a subtraction. */
export function rangeIn(text: string): Range | undefined {
  const ends = text
    .replace(/^(?:entre|between) (\S+) (?:e|and) /i, "$1-")
    .split(/\s?(?:[-~]|\.{2,3})\s?|\s(?:a|at[eé]|to)\s/i);
  const [min, max] = ends.map(wholeNumber);
  return ends.length === 2 && min !== undefined && max !== undefined && min <= max ? { min, max } : undefined;
}

export const amountIn = (text: string): Amount => wholeNumber(text) ?? rangeIn(text);

/** Reads the word that chooses an end of every range. */
export function rangeEndNamed(word: string): RangeEnd | undefined {
  if (/^m[ií]n(?:im[oa]s?|imum)?\.?$/i.test(word)) return "min";
  return /^m[aá]x(?:im[oa]s?|imum)?\.?$/i.test(word) ? "max" : undefined;
}

const scannedDigits = new Map(Object.entries({ l: "1", I: "1", O: "0", o: "0" }));

/** Gives what a text such as `Fl` or `1O PV` probably said before a scan took its digits for letters. */
export function likelySlip(text: string): { likely: string } | undefined {
  const likely = text.replace(/\b(PdF|PDF|[FHRA] ?|)([\dlIOo]+)\b/g, (whole, label: string, digits: string) =>
    label || /\d|^[lIO]+$/.test(digits) ? label + digits.replace(/\D/g, (it) => scannedDigits.get(it) ?? it) : whole,
  );
  return likely === text ? undefined : { likely };
}
