import type { Lang } from "@sumula/domain";
import type { EncounterState, TeamState } from "@sumula/projections";
import { fateNames, standingsOf, terrainNames, travelNames } from "@sumula/wording";
import { colours, escapeControls } from "../terminal.ts";
import { columns } from "./layout.ts";

type OnTrack = Exclude<EncounterState, { kind: "fight" }>;

const trackWidth = 44;
const laneWidth = 32;

const markOf = (side: TeamState["side"]) =>
  ({ pursuer: colours.red("●"), target: colours.green("◆"), racer: colours.cyan("●") })[side];

const teamName = ({ name, vehicle }: Pick<TeamState, "name" | "vehicle">) =>
  escapeControls(vehicle ? `${name} (${vehicle})` : name);

const groundOf = ({ travel, terrain }: OnTrack, lang: Lang) =>
  colours.dim(
    `  ${travelNames[travel][lang]}, ${{ pt: `terreno ${terrainNames[terrain].pt}`, en: `${terrainNames[terrain].en} terrain` }[lang]}`,
  );

const figuresOf = (gap: number, escapeAt: number, lang: Lang) =>
  ({
    pt: `distância ${colours.bold(gap)} · fuga em ${escapeAt}`,
    en: `gap ${colours.bold(gap)} · escape at ${escapeAt}`,
  })[lang];

/** Draws the pursuer at the left edge, the target at the gap, and the escape line at the right. */
function road(chase: Extract<OnTrack, { kind: "chase" }>, lang: Lang): string[] {
  const { gap, escapeAt, pursuer, target } = chase;
  if (gap === null || escapeAt === null) return [groundOf(chase, lang)];
  const at = Math.min(trackWidth, Math.max(gap > 0 ? 1 : 0, Math.round((gap / escapeAt) * trackWidth)));
  const line = markOf("pursuer") + "━".repeat(at) + markOf("target") + colours.dim(`${"┄".repeat(trackWidth - at)}┫`);
  return [
    `  ${line} ${figuresOf(gap, escapeAt, lang)}`,
    `  ${markOf("pursuer")} ${teamName(pursuer)}  ${markOf("target")} ${teamName(target)}${groundOf(chase, lang)}`,
  ];
}

/** Draws a lane for each team, the furthest first, and last those who are out. A race's lanes end at its finish. */
function lanes(encounter: OnTrack, lang: Lang): string[] {
  const teams = standingsOf(encounter.track).map(({ team }) => team);
  const positions = teams.map(({ position }) => position);
  const isRace = encounter.kind === "race";
  const [start, end] = isRace ? [0, encounter.finish] : [Math.min(...positions), Math.max(...positions)];
  const rows = teams.map((team) => {
    const { side, position, fate, heldWith } = team;
    const at = Math.round(Math.max(0, Math.min(1, (position - start) / (end - start || 1))) * laneWidth);
    const ahead = colours.dim("┄".repeat(laneWidth - at) + (isRace ? "┫" : ""));
    const lane = fate ? colours.dim(`${"┄".repeat(at)}×`) : "━".repeat(at) + markOf(side);
    const outcome = fate
      ? fateNames[fate][lang] + (fate === "holding" ? ` ${escapeControls(heldWith ?? "")}` : "")
      : "";
    return [teamName(team), colours.bold(position), lane + ahead, colours.magenta(outcome)];
  });
  const figures = isRace
    ? `${{ pt: "chegada em", en: "finish at" }[lang]} ${encounter.finish}`
    : encounter.gap !== null && encounter.escapeAt !== null && figuresOf(encounter.gap, encounter.escapeAt, lang);
  return [...columns("lrll", rows), `${figures ? `  ${figures}` : ""}${groundOf(encounter, lang)}`];
}

/** Many teams stay drawn when it is over, since their lanes tell how each one ended. */
export function trackLines(encounter: EncounterState, lang: Lang): string[] {
  if (encounter.kind === "fight") return [];
  if (encounter.kind === "race" || encounter.track.length > 2) return lanes(encounter, lang);
  return encounter.over ? [] : road(encounter, lang);
}
