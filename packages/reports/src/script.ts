import {
  type ActionInput,
  type Command,
  currentVersion,
  type Declaration,
  decide,
  type EventOf,
  emptyGame,
  type GameState,
  isGroup,
  type Lang,
  type Reaction,
  rulebookOf,
  type TableDie,
} from "@sumula/domain";
import { type ActionRecord, type Commit, Failure, type NameIndex, pause, recordOf } from "@sumula/journal";
import { makeLine } from "@sumula/notation";
import { namesIn, type Reading, type StandingCommit, sessionsIn, standingCommits, storyOf } from "@sumula/projections";
import { describeEvents, plainText } from "@sumula/wording";
import type { ReportOptions } from "./options.ts";
import { printable } from "./printable.ts";

type Roll = EventOf<"RollMade">;

/** An action of the timeline that stands. */
interface Played {
  action: number;
  session: number;
  commits: Commit[];
}

/** In order of their start. Narration may come while a roll is due, and is then told after that action. */
async function* playedIn(commits: AsyncIterable<StandingCommit>): AsyncGenerator<Played> {
  const open: Played[] = [];
  for await (const commit of commits) {
    const { action, session, events } = commit;
    const [first] = open;
    if (first?.action === action) {
      first.commits.push(commit);
      continue;
    }
    const isWaiting = first?.commits.at(-1)?.events.at(-1)?.type === "RollCalled";
    if (!isWaiting || events[0]?.type !== "Narrated") yield* open.splice(0);
    open.push({ action, session, commits: [commit] });
  }
  yield* open;
}

/** Plays an action with the rolls that it made, to learn which of its reactions are still asked for. */
function replayAction(game: GameState, { declaration, choices, rules }: ActionRecord, rolls: Roll[]) {
  const reactions: Reaction[] = [];
  let [next, offers] = [0, 0];
  const answers: ActionInput = {
    die() {
      const { roll, faces } = rolls[next++] ?? {};
      return roll && faces ? { roll, faces } : undefined;
    },
    reaction({ blow, step, hindrances }) {
      offers++;
      if ([...hindrances.values()].every((hindrance) => hindrance)) return "none";
      const reaction = choices.get(step);
      if (reaction) reactions.push({ reaction, blow });
      return reaction;
    },
  };
  const outcome = decide(game, declaration, answers, rulebookOf(rules));
  if (!outcome.ok) return undefined;
  const waits = outcome.events.at(-1)?.type === "RollCalled";
  // A line that says nothing declines, unless it waits there or a dodge die could be taken for that blow's.
  const needsNone = waits || rolls.some(({ purpose }) => purpose === "dodge");
  const said = reactions.filter(({ reaction }) => needsNone || reaction !== "none");
  return { game: outcome.game, waits, reactions: offers === 1 ? said.map(({ reaction }) => ({ reaction })) : said };
}

function commandsOf(declared: Declaration, rolls: Roll[], reactions: Reaction[], waits: boolean): Command[] {
  const dice = rolls.map(({ purpose, faces = [], by }): TableDie => ({ purpose, faces, ...(by && { by }) }));
  const pace = waits ? "given" : "whole";
  if (declared.type !== "RollInitiative") return [{ ...declared, dice, reactions, pace }];
  // An initiative line has room for no other die, so the rest follow as an answer.
  const own = dice.filter(({ purpose }) => purpose === "initiative");
  const rest = dice.slice(own.length);
  const hasGroup = declared.characters?.some(isGroup);
  const characters = waits || hasGroup ? declared.characters : own.flatMap(({ by }) => by ?? []);
  // Each name or group of the line made one roll, in the order written.
  const inOrder = hasGroup ? own.map(({ purpose, faces }) => ({ purpose, faces })) : own;
  const line: Command = { type: "RollInitiative", characters, dice: inOrder, pace: rest.length > 0 ? "given" : pace };
  return rest.length > 0 ? [line, { type: "Answer", dice: rest, reactions, pace }] : [line];
}

async function* gmScript(reading: Reading, { lang }: ReportOptions): AsyncGenerator<string> {
  const { log, index, at, session: last = Number.POSITIVE_INFINITY } = reading;
  const { ledger } = await log.positionAt(at);
  let [game, screen, rolled] = [emptyGame(), false, 0];
  const lineOf = (command: Command, rules = currentVersion, names?: NameIndex) =>
    makeLine(command, (id) => game.characters[id]?.name ?? names?.get(id) ?? "?", lang, rulebookOf(rules));
  const recordOfAction = async (action: number) => recordOf(await log.commitsOfAction(action, at));
  const coming = (await sessionsIn(index)).slice(0, last).reverse();
  function* sessionsUpTo(session: number) {
    for (let next = coming.at(-1); next && next.number <= session; next = coming.at(-1)) {
      coming.pop();
      yield* ["", lineOf({ type: "StartSession", title: next.title })];
    }
  }
  /** Rolls that no longer stand are left out, so those under dispute may get other numbers. */
  const disputed = new Map(ledger.disputes.map(({ roll }) => [roll, 0]));

  yield lineOf({ type: "SetDice", physical: true });
  for await (const { action, session, commits } of playedIn(standingCommits({ ...reading, session: undefined }))) {
    if (session > last) break;
    yield* sessionsUpTo(session);
    const record = commits[0]?.again ? await recordOfAction(action) : recordOf(commits);
    const rolls = commits.flatMap(({ events }) => events).filter((event) => event.type === "RollMade");
    const played = record && replayAction(game, record, rolls);
    if (!played) throw new Failure({ code: "damaged", where: log.source.where, detail: `@${action}` });
    const theGms = rolls.filter(({ by }) => game.characters[by ?? ""]?.owner !== "player");
    if (theGms.length > 0 && theGms.some(({ secret }) => secret) !== screen) {
      screen = !screen;
      yield lineOf({ type: "SetScreen", screen });
    }
    yield* commandsOf(record.declaration, rolls, played.reactions, played.waits).map((command) =>
      lineOf(command, record.rules),
    );
    for (const [index, { roll }] of rolls.entries()) if (disputed.has(roll)) disputed.set(roll, rolled + index + 1);
    rolled += rolls.length;
    game = played.game;
    await pause();
  }
  yield* sessionsUpTo(Number.POSITIVE_INFINITY);
  for (const roll of disputed.values()) if (roll) yield lineOf({ type: "Dispute", roll });
  if (screen !== ledger.screen) yield lineOf({ type: "SetScreen", screen: ledger.screen });
  if (!ledger.physical) yield lineOf({ type: "SetDice", physical: false });
  for (const action of ledger.held) {
    const record = await recordOfAction(action);
    const line = record && lineOf(record.declaration, record.rules, await namesIn(reading, record.declaration));
    if (line) yield `# @${action} ${{ pt: "retida", en: "held" }[lang]}: ${line}`;
  }
}

const asPlayers: Record<Lang, string> = {
  pt: "# A cópia dos jogadores não tem as fichas do mestre: ela só narra a história.",
  en: "# The players' copy lacks the GM's sheets: it only narrates the story.",
};

async function* playersScript(reading: Reading, options: ReportOptions): AsyncGenerator<string> {
  const { lang } = options;
  yield asPlayers[lang];
  for await (const passage of storyOf(reading)) {
    if (passage.kind === "session") yield makeLine({ type: "StartSession", title: passage.title }, String, lang);
    else
      for (const { line } of describeEvents(passage.events, passage.names, lang))
        yield `> ${printable(plainText(line))}`;
  }
}

/** The timeline that stands as notation, with every die given. */
export async function* script(reading: Reading, options: ReportOptions): AsyncGenerator<string> {
  for await (const line of (options.as === "gm" ? gmScript : playersScript)(reading, options)) yield `${line}\n`;
}
