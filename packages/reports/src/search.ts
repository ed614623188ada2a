import { type Lang, normaliseName, type Purpose } from "@sumula/domain";
import { collect, pause } from "@sumula/journal";
import {
  type ActionPassage,
  type AuditOptions,
  type AuditStream,
  auditedRolls,
  auditStreamOf,
  type DatedRoll,
  endOfStory,
  type Passage,
  type Reading,
  rollNumbers,
  sessionsOf,
  storyOf,
} from "@sumula/projections";
import { describeEvents, type Line, plainText, rollChangeLine, rollLine } from "@sumula/wording";

/** Narrows a story or an audit to what meets all that is given. Case and accents do not count. */
export interface Search {
  /** A name, or its first words: "Rato" finds "Rato 2". */
  character?: string;
  /** A kind of roll. */
  purpose?: Purpose;
  /** Part of the sentences that tell of an action or a roll, in `lang`. */
  text?: string;
  lang?: Lang;
}

export const isSearch = ({ character, purpose, text }: Search): boolean => Boolean(character || purpose || text);

const isNamed = (name: string, wanted: string) => `${normaliseName(name)} `.startsWith(`${normaliseName(wanted)} `);

const mention = (lines: Line[], text: string) =>
  lines.some((line) => normaliseName(plainText(line)).includes(normaliseName(text)));

function passageMeets({ character, purpose, text, lang = "pt" }: Search, { events, names }: ActionPassage): boolean {
  const isCharacter = (id: string | null | undefined) => !character || isNamed(names[id ?? ""] ?? "", character);
  // To be next in turn is not to take part.
  const takesPart = (id: string) =>
    events.some((event) => event.type !== "TurnGiven" && JSON.stringify(event).includes(id));
  const meets = purpose
    ? events.some((event) => event.type === "RollMade" && event.purpose === purpose && isCharacter(event.by))
    : !character || Object.keys(names).some((id) => isCharacter(id) && takesPart(id));
  return (
    meets &&
    (!text ||
      mention(
        describeEvents(events, names, lang).map(({ line }) => line),
        text,
      ))
  );
}

const rollMeets = ({ character, purpose, text, lang = "pt" }: Search, { roll, names }: DatedRoll): boolean =>
  (!character || isNamed(roll.by ?? "", character)) &&
  (!purpose || roll.purpose === purpose) &&
  (!text || mention([rollLine(roll, names, lang), ...roll.history.map((one) => rollChangeLine(one, lang))], text));

/** The last `count` things that are found. It goes back a session at a time, and stops when it has enough. */
async function lastFound<T>(
  reading: Reading,
  count: number,
  find: (reading: Reading) => AsyncIterable<T>,
): Promise<T[]> {
  const sessions = reading.session === undefined ? await sessionsOf(reading) : [{ number: reading.session }];
  let found: T[] = [];
  for (const { number } of sessions.toReversed()) {
    if (found.length >= count) break;
    found = [...(await collect(find({ ...reading, session: number }))), ...found];
    await pause();
  }
  return found.slice(Math.max(0, found.length - count));
}

/** The story, or its `last` passages, narrowed by a search. A session's start is kept if anything in it is found. */
export async function* searchStory(reading: Reading, options: Search & { last?: number }): AsyncGenerator<Passage> {
  const { last } = options;
  async function* find(part: Reading): AsyncGenerator<Passage> {
    let start: Passage[] = [];
    for await (const passage of storyOf(part)) {
      if (passage.kind === "session") start = [passage];
      else if (passageMeets(options, passage)) yield* [...start.splice(0), passage];
    }
  }
  // A log has fewer passages than commits.
  if (last === undefined || last > reading.at) yield* isSearch(options) ? find(reading) : storyOf(reading);
  else yield* await (isSearch(options) ? lastFound(reading, last, find) : endOfStory(reading, last));
}

/** The audit. With a search, it has the rolls that are found and the rulings that touched them. */
export async function searchAudit(reading: Reading, options: Search & AuditOptions): Promise<AuditStream> {
  if (!isSearch(options)) return auditStreamOf(reading, options);
  const { roll, last } = options;
  async function* find(part: Reading): AsyncGenerator<number> {
    const numbers = (await rollNumbers(part)).filter((number) => number === (roll ?? number));
    for await (const dated of auditedRolls(part, numbers)) if (rollMeets(options, dated)) yield dated.roll.number;
  }
  return auditStreamOf(
    reading,
    options,
    await (last === undefined ? collect(find(reading)) : lastFound(reading, last, find)),
  );
}
