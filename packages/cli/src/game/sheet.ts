import { adviceOn, type Bilingual, currentRules } from "@sumula/domain";
import { withPauses } from "@sumula/journal";
import { describeSheet, parseSheetsInSteps, type SheetOptions, warningsUnder } from "@sumula/notation";
import { adviceText, explainNotation, supportNames, toned } from "@sumula/wording";
import { readInput } from "../input.ts";
import { withProgress } from "../progress.ts";
import { printWarnings, refusalError } from "../refusals.ts";
import { characteristicsOf } from "../screens/layout.ts";
import { colourLine, escapeControls, type Terminal } from "../terminal.ts";

export async function sheet(
  terminal: Terminal,
  input: string,
  { pack, ...flags }: SheetOptions & { pack?: string[] },
): Promise<void> {
  const rulebook = pack ? await (await import("./pack-rules.ts")).rulesWith(terminal, pack) : currentRules;
  const text = await readInput(terminal, input);
  const read = await withProgress(terminal, (progress) => withPauses(parseSheetsInSteps(text, { ...flags, progress })));
  if (!read.ok) throw refusalError(terminal, read.problem);
  const sheets = read.sheets.map(({ sheet: one, warnings }) =>
    Object.assign(describeSheet(one, rulebook), {
      advice: adviceOn({ ...one, name: "?" }, rulebook),
      warnings: warningsUnder(rulebook, warnings).map((warning) => explainNotation(warning, terminal.lang)),
    }),
  );
  for (const { warnings } of sheets) for (const warning of warnings) terminal.warn(warning);
  printWarnings(terminal, read.skipped);
  if (terminal.json) return terminal.printJson(sheets);
  const dim = (text: string) => colourLine([toned("dim", text)]);
  const listed = (label: Bilingual, texts: string[] = []) =>
    texts.length > 0 ? `  ${dim(`${label[terminal.lang]}:`)} ${escapeControls(texts.join(", "))}` : "";
  for (const one of sheets) {
    const name = colourLine([toned("name", one.name ?? terminal.say("(sem nome)", "(no name)"))]);
    const traits = Object.entries(supportNames).map(([support, label]) =>
      listed(
        label,
        one.traits.filter((trait) => trait.support === support).map(({ text }) => text),
      ),
    );
    const lines = [
      `${name}: ${characteristicsOf(one)}; ${one.pv} PV, ${one.pm} PM${one.scale === "ningen" ? "" : `; ${one.scale}`}`,
      ...traits,
      listed({ pt: "vem junto", en: "granted" }, one.granted),
      one.advice ? `  ${dim(adviceText(one.advice, terminal.lang))}` : "",
    ];
    await terminal.print(lines.filter(Boolean));
  }
}
