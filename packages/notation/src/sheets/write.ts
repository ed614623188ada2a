import { currentRules, profileOf, type Sheet, stats, supportOf, writtenTraits } from "@sumula/domain";
import type { ReadSheet } from "./draft.ts";
import { parseSheetLine } from "./read.ts";

const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;

function write(sheet: Sheet, name: string, format: (text: string) => string): string {
  const characteristics = stats.map((stat) => {
    const damage = stat === "F" || stat === "PdF" ? sheet.damage?.[stat] : undefined;
    return `${stat}${sheet[stat]}${damage ? ` (${format(damage)})` : ""}`;
  });
  const pools = [sheet.pv !== undefined && `${sheet.pv} PV`, sheet.pm !== undefined && `${sheet.pm} PM`];
  const parts = [
    characteristics.join(" "),
    pools.filter(Boolean).join(", "),
    sheet.scale && `escala ${sheet.scale}`,
    ...(sheet.traits ?? []).map(format),
    sheet.spells?.length && `Magias: ${sheet.spells.map(format).join("; ")}`,
  ];
  return `${name}: ${parts.filter(Boolean).join("; ")}`;
}

/** Writes one line that `parseSheetLine` reads back as the same sheet, with quotes only where it would be misread. */
export function makeSheet(sheet: Sheet): string {
  const quoted = (it: Sheet) => write(it, quote(it.name), quote);
  const safe = quoted(sheet);
  // On a line of play, a name like "3x Sapo" would be taken for copies.
  const names = /^\d|[:;,"#]/.test(sheet.name) ? [quote(sheet.name)] : [sheet.name, quote(sheet.name)];
  const readsBack = (line: string) => {
    const read = parseSheetLine(line);
    const back = read.ok ? read.sheets[0]?.sheet : undefined;
    return back !== undefined && quoted({ ...back, name: back.name ?? "" }) === safe;
  };
  return names.map((name) => write(sheet, name, (text) => text)).find(readsBack) ?? safe;
}

/** Describes a sheet for `sumula sheet --json`, with the pools worked out and the automated traits marked. */
export function describeSheet(read: ReadSheet, rulebook = currentRules) {
  const { name, F, H, R, A, PdF, scale = "ningen", damage = {} } = read;
  const profile = profileOf({ ...read, name: name ?? "?" }, rulebook);
  const traits = writtenTraits(profile).map((trait) => {
    const support = supportOf(trait);
    return { text: trait.text, automated: support === "automated", support };
  });
  const granted = profile.traits.filter(({ grantedBy }) => grantedBy).map(({ text }) => text);
  return {
    name,
    F,
    H,
    R,
    A,
    PdF,
    pv: profile.maxPv,
    pm: profile.maxPm,
    scale,
    damage,
    traits,
    ...(read.spells && { spells: read.spells }),
    ...(granted.length > 0 && { granted }),
  };
}
