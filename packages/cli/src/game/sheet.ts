import { withPauses } from "@sumula/journal";
import { describeSheet, parseSheetsInSteps, type SheetOptions } from "@sumula/notation";
import { explainNotation, joined, line, toned } from "@sumula/wording";
import { readInput } from "../input.ts";
import { withProgress } from "../progress.ts";
import { printWarnings, refusalError } from "../refusals.ts";
import { characteristicsOf } from "../screens/layout.ts";
import { colourLine, type Terminal } from "../terminal.ts";

export async function sheet(terminal: Terminal, input: string, flags: SheetOptions): Promise<void> {
  const text = await readInput(terminal, input);
  const read = await withProgress(terminal, (progress) => withPauses(parseSheetsInSteps(text, { ...flags, progress })));
  if (!read.ok) throw refusalError(terminal, read.problem);
  const sheets = read.sheets.map(({ sheet: one, warnings }) => ({
    ...describeSheet(one),
    warnings: warnings.map((warning) => explainNotation(warning, terminal.lang)),
  }));
  for (const { warnings } of sheets) for (const warning of warnings) terminal.warn(warning);
  printWarnings(terminal, read.skipped);
  if (terminal.json) return terminal.printJson(sheets);
  for (const one of sheets) {
    const name = toned("name", one.name ?? terminal.say("(sem nome)", "(no name)"));
    const traits = (automated: boolean, pt: string, en: string) => {
      const texts = one.traits.filter((trait) => trait.automated === automated).map(({ text }) => text);
      return texts.length > 0 ? [line`  ${toned("dim", terminal.say(pt, en))} ${joined(texts, ", ")}`] : [];
    };
    const head = line`${name}: ${characteristicsOf(one)}; ${one.pv} PV, ${one.pm} PM${one.scale !== "ningen" && `; ${one.scale}`}`;
    const lines = [
      head,
      ...traits(true, "automático:", "automated:"),
      ...traits(false, "por conta da mesa:", "left to the table:"),
    ];
    await terminal.print(lines.map(colourLine));
  }
}
