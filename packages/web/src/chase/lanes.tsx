import type { EncounterState, TeamState } from "@sumula/projections";
import { fateNames, standingsOf, terrainNames, travelNames } from "@sumula/wording";
import { paletteOf } from "../characters/avatar.tsx";
import { lang, say } from "../ui/words.tsx";
import { Figure } from "./figure.tsx";

type OnTrack = Exclude<EncounterState, { kind: "fight" }>;

/** The position of the chequered line: a race's finish, or where a target would be clear of the leading pursuer. */
function lineOf(encounter: OnTrack): number | undefined {
  if (encounter.kind === "race") return encounter.finish;
  const { track, pursuer, gap, escapeAt } = encounter;
  const leader = track.find(({ name }) => name === pursuer.name);
  return leader && gap !== null && escapeAt !== null ? leader.position + escapeAt : undefined;
}

function figuresOf(encounter: OnTrack): string | undefined {
  if (encounter.kind === "race") return say(`Chegada em ${encounter.finish}`, `Finish at ${encounter.finish}`);
  const { gap, escapeAt } = encounter;
  return gap === null ? undefined : say(`Distância ${gap} · fuga em ${escapeAt}`, `Gap ${gap} · escape at ${escapeAt}`);
}

const outcomeOf = ({ fate, heldWith }: TeamState) =>
  fate && fateNames[fate][lang] + (fate === "holding" ? ` ${heldWith}` : "");

/** A lane for each team, in the order of the standings. */
export function Lanes({ encounter }: { encounter: OnTrack }) {
  const { kind, track, terrain, travel, toAct, next, winners } = encounter;
  const line = lineOf(encounter);
  const positions = track.map(({ position }) => position);
  const start = Math.min(...positions, ...(kind === "race" ? [0] : []));
  const shareOf = (position: number) => (position - start) / (Math.max(...positions, line ?? start) - start || 1);
  const [ground, way] = [terrainNames[terrain][lang], travelNames[travel][lang]];
  const sideNames = { pursuer: say("persegue", "pursues"), target: say("foge", "flees"), racer: undefined };
  return (
    <section class="lanes" aria-label={kind === "race" ? say("Classificação", "Standings") : say("Pista", "Track")}>
      <header>
        <span class="terrain-label">{say(`Terreno ${ground} · ${way}`, `${ground} terrain · ${way}`)}</span>
        <b>{figuresOf(encounter)}</b>
      </header>
      <ol>
        {standingsOf(track).map(({ team, place }) => {
          const { name, side, position, fate, vehicle, riders } = team;
          const marks = [
            side,
            fate && "out",
            !next && toAct.includes(name) && "to-run",
            winners.includes(name) && "won",
          ];
          const notes = [sideNames[side], vehicle, ...riders].filter(Boolean).join(" · ");
          return (
            <li key={name} class={marks.filter(Boolean).join(" ")} style={paletteOf(name)}>
              {kind === "race" && <b class="place">{place ? say(`${place}º`, `${place}.`) : "–"}</b>}{" "}
              <span class="team">
                <b>{name}</b> {notes && <small>{notes}</small>}
              </span>{" "}
              <span class="lane" style={{ "--share": shareOf(position) }}>
                {line !== undefined && <i style={{ "--share": shareOf(line) }} />}
                {fate ? <em>{outcomeOf(team)}</em> : <Figure travel={travel} />}
              </span>{" "}
              <b class="position">{position < 0 ? `−${-position}` : position}</b>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
