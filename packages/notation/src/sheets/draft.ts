import { currentRules, likelyTrait, limits, type Scale, type Sheet, type Stat, stats } from "@sumula/domain";
import type { SheetRefusal, SheetWarning } from "./refusals.ts";
import { isTraitName } from "./trait-names.ts";

export type ReadSheet = Omit<Sheet, "name"> & { name: string | null };
export type SheetsRead =
  { ok: true; sheets: { sheet: ReadSheet; warnings: SheetWarning[] }[] } | { ok: false; problem: SheetRefusal };

export type Pool = "pv" | "pm";

const mostSkipsShown = 10;

/** Collects a sheet while it is read, from any format. Only the first refusal is reported. */
export class SheetDraft {
  name: string | null = null;
  readonly traits: string[] = [];
  readonly damage: NonNullable<Sheet["damage"]> = {};
  readonly warnings: SheetWarning[] = [];
  /** Refusals and warnings cite this line number. */
  line: number | undefined;
  #scale: Scale | undefined;
  #numbers: { [key in Stat | Pool]?: { value: number; text: string } } = {};
  #refusal: SheetRefusal | undefined;
  #skips = 0;

  constructor(line?: number) {
    this.line = line;
  }

  get refused(): boolean {
    return this.#refusal !== undefined;
  }

  refuse(refusal: SheetRefusal): void {
    this.#refusal ??= { ...refusal, ...(this.line && { line: this.line }) };
  }

  skip(text: string): void {
    if (!/[\p{L}\p{N}]/u.test(text) || ++this.#skips > mostSkipsShown) return;
    this.warnings.push({ code: "sheet-skipped", text: text.trim(), ...(this.line && { line: this.line }) });
  }

  has(key: Stat | Pool): boolean {
    return key in this.#numbers;
  }

  /** `value` is undefined where `text` does not give one whole number. */
  set(key: Stat | Pool, value: number | undefined, text: string): void {
    const limit = key === "pv" || key === "pm" ? "pool" : "characteristic";
    const least = key === "pv" ? 1 : 0;
    const before = this.#numbers[key];
    if (value === undefined) this.refuse({ code: "sheet-ambiguous", text });
    else if (value < least) this.refuse({ code: "sheet-too-low", text, least });
    else if (value > limits[limit]) this.refuse({ code: "sheet-limit", limit, text });
    else if (before && before.value !== value) this.refuse({ code: "sheet-twice", first: before.text, second: text });
    else this.#numbers[key] = { value, text };
  }

  setScale(scale: Scale): void {
    if (this.#scale && this.#scale !== scale) this.refuse({ code: "sheet-twice", first: this.#scale, second: scale });
    this.#scale = scale;
  }

  addTrait(text: string): void {
    if (text.length > limits.line) this.refuse({ code: "sheet-limit", limit: "line", text });
    else if (this.traits.length >= limits.participants)
      this.refuse({ code: "sheet-limit", limit: "participants", text });
    else this.traits.push(text);
  }

  finish(): ReadSheet | SheetRefusal {
    const { name, traits, damage } = this;
    const { F, H, R, A, PdF, pv, pm } = this.#numbers;
    const named = name ? { name } : {};
    if (name && name.length > limits.name) return { code: "sheet-limit", limit: "name", text: name };
    if (this.#refusal) return { ...this.#refusal, ...named };
    if (!F || !H || !R || !A || !PdF) {
      const missing = stats.filter((stat) => !this.has(stat));
      return { code: "sheet-missing", stats: missing, ...named, ...(this.line && { line: this.line }) };
    }
    const long = [damage.F, damage.PdF].find((text) => text && text.length > limits.line);
    if (long) return { code: "sheet-limit", limit: "line", text: long, ...named };
    if (this.#skips > mostSkipsShown)
      this.warnings.push({ code: "sheet-skipped-more", count: this.#skips - mostSkipsShown });
    for (const text of traits) {
      const likely = isTraitName(text) ? undefined : likelyTrait(text, currentRules);
      if (likely) this.warnings.push({ code: "sheet-near-miss", text, likely });
    }
    return {
      name,
      F: F.value,
      H: H.value,
      R: R.value,
      A: A.value,
      PdF: PdF.value,
      ...(pv && { pv: pv.value }),
      ...(pm && { pm: pm.value }),
      ...(this.#scale && { scale: this.#scale }),
      ...((damage.F || damage.PdF) && { damage }),
      ...(traits.length > 0 && { traits }),
    };
  }
}

/** Returns all the sheets or the first refusal, so that a file is never half read. */
export function collect(drafts: Iterable<SheetDraft>): SheetsRead {
  const sheets = [];
  for (const draft of drafts) {
    const sheet = draft.finish();
    if ("code" in sheet) return { ok: false, problem: sheet };
    sheets.push({ sheet, warnings: draft.warnings });
  }
  return sheets.length > 0 ? { ok: true, sheets } : { ok: false, problem: { code: "sheet-none" } };
}
