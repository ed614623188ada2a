import type { Event } from "@sumula/domain";
import { describeEvents, plainText, titleOf } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { Dice } from "../dice/die.tsx";
import { ReviewContext } from "../rulings/review-context.ts";
import { ShownStoryContext, useTableSession } from "../table-session/table-session.ts";
import { capitalised, LineText } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";
import { actionsIn } from "./entries.ts";
import { RollMarks } from "./roll-marks.tsx";

const maxRolls = 6;
const maxResults = 12;
const maxFaces = 4;
/** An action with one of these prepares the game or narrates it, and is no play. */
const preparations = new Set<Event["type"]>([
  "CharacterAdded",
  "CharacterRetired",
  "ConditionDefined",
  "Narrated",
  "PackInstalled",
  "PowerDefined",
  "RulesChosen",
  "SheetChanged",
]);
/** The screen shows these elsewhere. */
const shownElsewhere = new Set<Event["type"]>(["RollMade", "RollCalled", "OrderSet", "GapSet"]);

/** Shows the latest play in large type: its dice, if it had any, and what came of it. */
export function LatestRolls() {
  const { audit } = useTableSession();
  const story = useContext(ShownStoryContext);
  const review = useContext(ReviewContext);
  const latest = actionsIn(story).findLast(
    ({ events, names }) =>
      !events.some(({ type }) => preparations.has(type)) && describeEvents(events, names, lang).length > 0,
  );
  if (!latest) return null;
  const { events, names } = latest;
  const rolls = events.filter((event) => event.type === "RollMade").slice(-maxRolls);
  const told = describeEvents(
    events.filter(({ type }) => !shownElsewhere.has(type)),
    names,
    lang,
  );
  const deed = told.find(({ level }) => level === "deed");
  const attackers = new Set(events.flatMap((event) => (event.type === "AttackDeclared" ? event.character : [])));
  // The dice shown are the last ones, so the first of a crowd's attacks would be the wrong heading for them.
  const isCrowd = attackers.size > 1;
  const heading = isCrowd ? undefined : (deed ?? (rolls.length === 0 ? told[0] : undefined));
  const crowd = batchesOf([...attackers].map((id) => ({ name: names[id] ?? "?" })))
    .map(titleOfBatch)
    .join(", ");
  const title = isCrowd ? say(`Ataques de ${crowd}`, `Attacks by ${crowd}`) : say("Último lance", "Latest play");
  const results = told.filter((one) => one !== heading && one.level !== "scene");
  return (
    <section class="latest-rolls" aria-label={say("Último lance", "Latest play")} aria-live="polite">
      <h2>{heading ? <LineText line={heading.line} /> : title}</h2>
      {rolls.length > 0 && (
        <div class="large-rolls">
          {rolls.map((made) => {
            const { roll, faces = [undefined], total, success, critical, secret, by } = made;
            return (
              <button
                key={`${roll} ${faces}`}
                type="button"
                class={critical ? "large-roll critical" : "large-roll"}
                onClick={() => review({ roll })}
              >
                <small>{capitalised(plainText(titleOf(made, names[by ?? ""] ?? null, lang)))} </small>
                <span class="large-roll-faces">
                  <Dice faces={faces.slice(0, maxFaces)} />
                  {faces.length > maxFaces && "…"}{" "}
                  <b>{success === undefined ? total : success ? say("passou", "passed") : say("falhou", "failed")}</b>
                </span>
                {critical && <em> {say("Crítico!", "Critical!")}</em>}
                {secret && faces[0] && <small> {say("em segredo", "in secret")}</small>}
                <RollMarks roll={audit.rolls.findLast(({ number }) => number === roll)} />
              </button>
            );
          })}
        </div>
      )}
      {results.length > 0 && (
        <p class="results">
          {results.slice(-maxResults).map(({ line }, index) => (
            <span key={index}>
              <LineText line={line} />{" "}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
