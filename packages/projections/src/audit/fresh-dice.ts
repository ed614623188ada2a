import type { Event, Id } from "@sumula/domain";
import { type Commit, collect, eventIn, type IndexRow, indexKeys } from "@sumula/journal";
import { namesIn, type Reading } from "../reading.ts";
import type { Audit } from "./audit.ts";
import { rulingRows } from "./rulings.ts";

// Two ways in which somebody can get other dice than those that first fell. The audit lists both.

/** The dice that were drawn for lines which were then refused, in commits after `since`. */
export async function spentDice({ log, index, as, session }: Reading, since = 0): Promise<Audit["spent"]> {
  const rows = (await (since > 0 ? index.all([indexKeys.spent], since) : index.every(indexKeys.spent))).filter(
    ({ value }) => Number(value) === (session ?? Number(value)),
  );
  const commits = await collect(
    log.each(
      rows.map(({ n }) => n),
      as,
    ),
  );
  return commits.map(({ n, dice }) => ({ commit: n, dice }));
}

const declaringEvents = new Set<Event["type"]>([
  "AttackDeclared",
  "ManoeuvreDeclared",
  "TraitUsed",
  "SpellCast",
  "FlightTried",
  "ObstacleMet",
  "RollMade",
  "RollCalled",
]);

/** Who did what in an action's first commit. Two actions with the same signature are one declared twice. */
function signatureOf({ events }: Commit): { text: string; who: Id | null } {
  const first = events.find(({ type }) => declaringEvents.has(type));
  const who = first && "character" in first ? first.character : first && "by" in first ? first.by : null;
  return { text: first ? `${first.type}:${who}` : "", who };
}

/** The actions that were struck out with their dice by these rulings, and then declared again before the round ended. */
export async function redeclaredAfter(reading: Reading, rulings: IndexRow[]): Promise<Audit["redeclared"]> {
  const { log, index, as, at, session } = reading;
  const found: { struck: number; again: number; who: Id | null }[] = [];
  const commitsOf = async (action: number, before: number) => {
    const rows = await index.all([indexKeys.action(action)]);
    return collect(
      log.each(
        rows.flatMap(({ n }) => (n <= before ? n : [])),
        as,
      ),
    );
  };
  let next = 0;
  for await (const start of log.each(
    rulings.map(({ n }) => n),
    as,
  )) {
    const strikes = ["void", "undo", "drop"].includes(eventIn(start, "RulingMade")?.ruling ?? "");
    if (start.n < next || !strikes) continue;
    const struck = new Map<string, number>();
    for await (const commit of log.commits(start.n, at, as)) {
      next = commit.n + 1;
      const made = eventIn(commit, "RulingMade");
      const changesStanding = made && !made.recordOnly && ["void", "undo", "drop", "restore"].includes(made.ruling);
      for (const action of changesStanding ? made.actions : []) {
        const commits = await commitsOf(action, commit.n);
        const { text } = signatureOf(commits[0] ?? commit);
        const hasDice = commits.some(({ dice }) => dice.some((die) => die.action === action));
        if (text && hasDice && made?.ruling !== "restore") struck.set(text, action);
        else struck.delete(text);
      }
      if (commit.action !== undefined && !commit.again) {
        const { text, who } = signatureOf(commit);
        const earlier = commit.events[0]?.type === "RollAnswered" ? undefined : struck.get(text);
        if (earlier && struck.delete(text)) found.push({ struck: earlier, again: commit.action, who });
        if (eventIn(commit, "RoundStarted")) struck.clear();
      }
      if (struck.size === 0) break;
    }
  }
  const [names, sessions] = [await namesIn(reading, found), await index.sessionsOf(found.map(({ again }) => again))];
  return found.flatMap(({ struck, again, who }) =>
    session === undefined || sessions.get(again) === session ? { struck, again, by: names.get(who) ?? null } : [],
  );
}

/** As `redeclaredAfter`, for the whole reading. A session's first action may repeat one that the session before struck out. */
export async function redeclaredIn(reading: Reading): Promise<Audit["redeclared"]> {
  const { index, session } = reading;
  const rows = await (session ? index.all([session - 1, session].map(indexKeys.rulingsOf)) : rulingRows(reading));
  return redeclaredAfter(
    reading,
    rows.filter(({ n }, place) => n !== rows[place - 1]?.n),
  );
}
