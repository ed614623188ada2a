import type { Lang } from "@sumula/domain";
import { type Commit, eventIn, makeReceipt, NameIndex } from "@sumula/journal";
import type { Adventure, Preview, State } from "@sumula/library";
import { type Change, compareGames } from "@sumula/projections";
import {
  changeLine,
  describeEvents,
  explainRefusal,
  plainText,
  purposeNames,
  replayedCount,
  replayNotice,
  rulingLine,
} from "@sumula/wording";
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

/** Joins a run of restorations that replay nothing into its last commit, so that taking back a drop is told once. */
function withRestorationsJoined(commits: readonly Commit[]): Commit[] {
  const restorationIn = (commit?: Commit) => {
    const made = commit && eventIn(commit, "RulingMade");
    return made?.ruling === "restore" && !made.recordOnly ? made : undefined;
  };
  let earlier: number[] = [];
  return commits.flatMap((commit, index) => {
    const [made, next] = [restorationIn(commit), restorationIn(commits[index + 1])];
    if (!made) return commit;
    const actions = [...earlier, ...made.actions];
    const joins = next && next.reason === made.reason;
    earlier = joins ? actions : [];
    return joins
      ? []
      : { ...commit, events: commit.events.map((event) => (event === made ? { ...made, actions } : event)) };
  });
}

/** What is said in place of a `retoma` that leaves the first held action held. */
function failedResumeLines(commit: Commit, next: Commit | undefined, lang: Lang): string[] | undefined {
  const made = eventIn(commit, "RulingMade");
  if (made?.ruling !== "resume" || next?.again || !commit.hindrance) return undefined;
  const failure = plainText(rulingLine({ ...made, replayed: [] }, lang));
  return [indented(colours.red(escapeControls(`✗ ${failure}. ${explainRefusal(commit.hindrance, lang)}`)))];
}

function dropHint([first, ...others]: readonly number[], lang: Lang): string {
  const all = others.length > 0;
  const hint = {
    pt: `Para trazer de volta: "desfaz" agora, ou "restaura @${first}${all ? " tudo" : ""}" depois.`,
    en: `To take that back: "undo" now, or "restore @${first}${all ? " all" : ""}" later.`,
  };
  return indented(colours.dim(hint[lang]));
}

/** Describes commits that were just stored, with what each ruling changed and a receipt whenever an encounter ends. */
export async function* resultLines(
  adventure: Adventure,
  stored: readonly Commit[],
  lang: Lang,
): AsyncGenerator<string[]> {
  const commits = withRestorationsJoined(stored);
  const gameAt = async (n: number) => (await adventure.position(n)).game;
  const [first] = stored;
  const names = new NameIndex(first ? Object.values((await gameAt(first.n - 1)).characters) : []);
  let ruling: Commit | undefined;
  for (const [index, commit] of commits.entries()) {
    if (!commit.again) ruling = eventIn(commit, "RulingMade") && commit;
    if (commit === ruling) for (const who of Object.values((await gameAt(commit.n)).characters)) names.name(who);
    const made = ruling && eventIn(ruling, "RulingMade");
    const about = made?.ruling === "resume" ? [commit.action ?? 0] : (made?.actions ?? []);
    yield failedResumeLines(commit, commits[index + 1], lang) ?? commitLines(commit, names, about, lang);
    if (ruling && !commits[index + 1]?.again) {
      const changes = compareGames(
        await gameAt(ruling.n - (made?.ruling === "restore" ? made.actions.length : 1)),
        await gameAt(commit.n),
        "gm",
      );
      const replayed = commit.n - ruling.n;
      if (replayed > 0) yield [indented(colours.dim(replayedCount(replayed, lang)))];
      yield changeLines(changes, lang);
      if (made?.ruling === "drop") yield [dropHint(made.actions, lang)];
    }
    if (!commit.again && eventIn(commit, "EncounterEnded")) {
      const [row] = await adventure.store.read(commit.n, commit.n);
      const { adventure: id } = (await adventure.position()).ledger;
      if (row) yield [indented(receiptLine(makeReceipt({ adventure: id, length: row.n, hash: row.hash }), lang))];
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
  const replay = replayNotice({ commits, missing }, lang);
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
    ...withRestorationsJoined(commits).flatMap(
      (commit, index, all) =>
        failedResumeLines(commit, all[index + 1], lang) ?? commitLines(commit, names, about, lang),
    ),
    ...(replay ? [indented(colours.dim(replay))] : []),
    ...changeLines(changes, lang),
    "",
    ...(missing ? [colours.yellow(escapeControls(stopped[lang]))] : stateLines(state, lang, "brief")),
  ];
}
