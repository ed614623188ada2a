import type { Lang } from "@sumula/domain";
import { type Commit, eventIn, makeReceipt, NameIndex } from "@sumula/journal";
import type { Adventure, Preview, State } from "@sumula/library";
import { type Change, compareGames } from "@sumula/projections";
import { changeLine, describeEvents, purposeNames, replayedCount } from "@sumula/wording";
import { colourLine, colours, escapeControls } from "../terminal.ts";
import { heading } from "./layout.ts";
import { stateLines } from "./state.ts";
import { indented, storyLines } from "./story.ts";

export const receiptLine = (receipt: string, lang: Lang): string =>
  colours.dim(`${{ pt: "Recibo", en: "Receipt" }[lang]}: ${receipt}`);

const changeLines = (changes: readonly Change[], lang: Lang) =>
  changes.map((change) => indented(`${colours.yellow("Δ")} ${colourLine(changeLine(change, lang))}`));

/** A replayed action is shown again only if the ruling is about it or it needed new dice. */
function commitLines(commit: Commit, names: NameIndex, about: readonly number[], lang: Lang): string[] {
  names.add(commit);
  const isShown = !commit.again || commit.dice.length > 0 || about.includes(commit.action ?? 0);
  return isShown
    ? storyLines(describeEvents(commit.events, names.mentionedIn(commit.events), lang), commit.action)
    : [];
}

/** Describes commits that were just stored, with what each ruling changed and a receipt whenever an encounter ends. */
export async function* resultLines(
  adventure: Adventure,
  commits: readonly Commit[],
  lang: Lang,
): AsyncGenerator<string[]> {
  const gameAt = async (n: number) => (await adventure.position(n)).game;
  const [first] = commits;
  const names = new NameIndex(first ? Object.values((await gameAt(first.n - 1)).characters) : []);
  let ruling: Commit | undefined;
  for (const [index, commit] of commits.entries()) {
    if (!commit.again) ruling = eventIn(commit, "RulingMade") && commit;
    if (commit === ruling) for (const who of Object.values((await gameAt(commit.n)).characters)) names.name(who);
    const made = ruling && eventIn(ruling, "RulingMade");
    yield commitLines(commit, names, made?.ruling === "resume" ? [commit.action ?? 0] : (made?.actions ?? []), lang);
    if (ruling && !commits[index + 1]?.again) {
      const changes = compareGames(await gameAt(ruling.n - 1), await gameAt(commit.n), "gm");
      const replayed = commit.n - ruling.n;
      if (replayed > 0) yield [indented(colours.dim(replayedCount(replayed, lang)))];
      yield changeLines(changes, lang);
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
  const names = new NameIndex(now.characters);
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
    ...commits.flatMap((commit) => commitLines(commit, names, about, lang)),
    ...changeLines(changes, lang),
    "",
    ...(missing ? [colours.yellow(escapeControls(stopped[lang]))] : stateLines(state, lang, "brief")),
  ];
}
