import type { GameEvent } from "@sumula/domain";
import { plainText, tell, titleOf } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { Die } from "../dice/die.tsx";
import { useWords } from "../page/preferences.ts";
import { capitalised, Wording } from "../page/wording.tsx";
import { ReviewContext } from "../rulings/review.ts";
import { useSeat } from "../seat/seat.ts";
import { Marks } from "./marks.tsx";
import { actionsIn } from "./series.ts";

const mostRolls = 6;
const mostFaces = 4;
const outcomes = new Set<GameEvent["type"]>([
  "BlowResolved",
  "CharacterFell",
  "EffectStarted",
  "GapChanged",
  "ContestDecided",
  "RunnerCollided",
]);

/** The latest action with dice, large enough to read from across the table. */
export function Spotlight() {
  const { lang, say } = useWords();
  const { story, audit } = useSeat();
  const review = useContext(ReviewContext);
  const latest = actionsIn(story).findLast(({ events }) => events.some(({ type }) => type === "RollMade"));
  if (!latest) return null;
  const { events, names } = latest;
  const rolls = events.filter((event) => event.type === "RollMade").slice(-mostRolls);
  const deed = tell(events, names, lang).find(({ level }) => level === "deed");
  const results = tell(
    events.filter(({ type }) => outcomes.has(type)),
    names,
    lang,
  );
  return (
    <section class="spotlight" aria-label={say("Último lance", "Latest play")} aria-live="polite">
      <h2>{deed ? <Wording line={deed.line} /> : say("Último lance", "Latest play")}</h2>
      <div class="throws">
        {rolls.map((made) => {
          const { roll, faces = [undefined], total, success, critical, secret, by } = made;
          return (
            <button
              key={`${roll} ${faces}`}
              type="button"
              class={critical ? "throw critical" : "throw"}
              onClick={() => review({ roll })}
            >
              <small>{capitalised(plainText(titleOf(made, names[by ?? ""] ?? null, lang)))} </small>
              <span class="thrown">
                {faces.slice(0, mostFaces).map((face, index) => (
                  <Die key={index} face={face} />
                ))}
                {faces.length > mostFaces && "…"}{" "}
                <b>{success === undefined ? total : success ? say("passou", "passed") : say("falhou", "failed")}</b>
              </span>
              {critical && <em> {say("Crítico!", "Critical!")}</em>}
              {secret && faces[0] && <small> {say("em segredo", "in secret")}</small>}
              <Marks roll={audit.rolls.findLast(({ number }) => number === roll)} />
            </button>
          );
        })}
      </div>
      {results.length > 0 && (
        <p class="results">
          {results.slice(-mostRolls).map(({ line }, index) => (
            <span key={index}>
              <Wording line={line} />{" "}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
