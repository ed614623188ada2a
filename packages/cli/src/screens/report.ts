import type { Lang } from "@sumula/domain";
import { type Commit, eventIn, makeReceipt, NameIndex } from "@sumula/journal";
import type { Adventure, Preview, State } from "@sumula/library";
import { compareGames } from "@sumula/projections";
import { changeLine, counted, purposeNames, tell } from "@sumula/wording";
import { colours, harmless, paint } from "../terminal.ts";
import { board } from "./board.ts";
import { heading, indented, toldLines } from "./story.ts";

export const receiptLine = (receipt: string, lang: Lang): string =>
  colours.dim(`${{ pt: "Recibo", en: "Receipt" }[lang]}: ${receipt}`);

/** Of the actions that a ruling replays, only those that it is about, or that needed new dice, are told again. */
function commitLines(commit: Commit, roster: NameIndex, about: readonly number[], lang: Lang): string[] {
  roster.add(commit);
  const isNews = !commit.again || commit.dice.length > 0 || about.includes(commit.action ?? 0);
  return isNews ? toldLines(tell(commit.events, roster.mentionedIn(commit.events), lang), commit.action) : [];
}

/** Tells commits that were just stored, with what each ruling changed and a receipt whenever an encounter ends. */
export async function* reportLines(
  adventure: Adventure,
  commits: readonly Commit[],
  lang: Lang,
): AsyncGenerator<string[]> {
  const gameAt = async (n: number) => (await adventure.position(n)).game;
  const [first] = commits;
  const roster = new NameIndex(first ? Object.values((await gameAt(first.n - 1)).characters) : []);
  let ruling: Commit | undefined;
  for (const [index, commit] of commits.entries()) {
    if (!commit.again) ruling = eventIn(commit, "RulingMade") && commit;
    if (commit === ruling) for (const who of Object.values((await gameAt(commit.n)).characters)) roster.name(who);
    const made = ruling && eventIn(ruling, "RulingMade");
    yield commitLines(commit, roster, made?.ruling === "resume" ? [commit.action ?? 0] : (made?.actions ?? []), lang);
    if (ruling && !commits[index + 1]?.again) {
      const changes = compareGames(await gameAt(ruling.n - 1), await gameAt(commit.n), "gm");
      const replayed = commit.n - ruling.n;
      const tally = {
        pt: counted(replayed, "ação refeita", "ações refeitas"),
        en: `${counted(replayed, "action", "actions")} decided again`,
      };
      if (replayed > 0) yield [indented(colours.dim(tally[lang]))];
      yield changes.map((change) => indented(`${colours.yellow("Δ")} ${paint(changeLine(change, lang))}`));
    }
    if (!commit.again && eventIn(commit, "EncounterEnded")) {
      const [stored] = await adventure.store.read(commit.n, commit.n);
      const { adventure: id } = (await adventure.position()).ledger;
      if (stored)
        yield [indented(receiptLine(makeReceipt({ adventure: id, length: stored.n, hash: stored.hash }), lang))];
    }
  }
}

export function previewLines(
  { commits, changes, missing, state }: Extract<Preview, { ok: true }>,
  now: State,
  lang: Lang,
): string[] {
  const roster = new NameIndex(now.characters);
  const about = commits.flatMap((commit) => eventIn(commit, "RulingMade")?.actions ?? []);
  const die =
    missing &&
    ("roll" in missing
      ? `#${missing.roll}`
      : [purposeNames[missing.purpose][lang], missing.name].filter(Boolean).join(", "));
  const stopped = {
    pt: `A prévia para aqui: falta um dado (${die}).`,
    en: `The preview stops here: a die is missing (${die}).`,
  };
  return [
    heading({ pt: "Prévia: nada foi gravado", en: "Preview: nothing was stored" }[lang]),
    ...commits.flatMap((commit) => commitLines(commit, roster, about, lang)),
    ...changes.map((change) => indented(`${colours.yellow("Δ")} ${paint(changeLine(change, lang))}`)),
    "",
    ...(missing ? [colours.yellow(harmless(stopped[lang]))] : board(state, lang, "brief")),
  ];
}
