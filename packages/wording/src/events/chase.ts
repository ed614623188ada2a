import { type EventOf, type Lang, partiesIn, type Role } from "@sumula/domain";
import { joined, type Line, line, toned } from "../line.ts";
import { difficultyNames, nameOfSource, purposeNames, terrainNames, travelNames } from "../terms.ts";
import type { EventDescribers, StoryContext } from "./story-context.ts";

type Started = EventOf<"ChaseStarted" | "RaceStarted">;

function teamsLine(event: Started, role: Role, { who, all }: StoryContext): Line {
  const teams = partiesIn(event).filter((party) => party.role === role);
  return joined(
    teams.map(
      ({ people, vehicle }) => line`${all(people.map(({ id }) => id))}${vehicle && line` (${who(vehicle.id)})`}`,
    ),
    " | ",
  );
}

const groundOf = ({ travel, terrain }: Started) => ({
  pt: `${travelNames[travel].pt}, terreno ${terrainNames[terrain].pt}`,
  en: `${travelNames[travel].en}, ${terrainNames[terrain].en} terrain`,
});

const changeOf = ({ from, to, cause }: EventOf<"GapChanged" | "RunnerMoved">, lang: Lang) =>
  line`${from} → ${toned("total", to)}${cause !== "correr" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`}`;

export const chaseDescribers = {
  ChaseStarted(event, context) {
    const [pursuers, targets] = [teamsLine(event, "pursuer", context), teamsLine(event, "target", context)];
    return context.scene(
      line`Perseguição: ${pursuers} atrás de ${targets}; ${groundOf(event).pt}`,
      line`Chase: ${pursuers} after ${targets}; ${groundOf(event).en}`,
    );
  },
  RaceStarted(event, context) {
    const teams = teamsLine(event, "racer", context);
    return context.scene(
      line`Corrida: ${teams}; ${groundOf(event).pt}, chegada em ${event.finish}`,
      line`Race: ${teams}; ${groundOf(event).en}, finish at ${event.finish}`,
    );
  },
  GapSet: ({ gap, escapeAt }, { detail }) =>
    detail(
      line`distância ${toned("total", gap)}, fuga em ${escapeAt}`,
      line`gap ${toned("total", gap)}, escape at ${escapeAt}`,
    ),
  GapChanged: (event, { lang }) => ({
    level: "detail",
    line: line`${purposeNames.gap[lang]}: ${changeOf(event, lang)}`,
  }),
  RunnerMoved(event, { who, detail, lang }) {
    const [name, change] = [who(event.character), changeOf(event, lang)];
    return detail(line`${name}, posição: ${change}`, line`${name}, position: ${change}`);
  },
  RunnerJoined: ({ character, position }, { who, deed }) =>
    deed(
      line`${who(character)} entra na pista, na posição ${position}`,
      line`${who(character)} joins the track at position ${position}`,
    ),
  RunnerLeft: ({ character }, { who, deed }) =>
    deed(line`${who(character)} sai da pista`, line`${who(character)} leaves the track`),
  TeamOut({ character, fate, heldWith }, { who, scene }) {
    const name = who(character);
    if (fate === "holding")
      return scene(line`${name} alcança ${who(heldWith)}`, line`${name} catches ${who(heldWith)}`);
    if (fate === "escaped") return scene(line`${name} escapa`, line`${name} escapes`);
    // A catch is told once, with the pursuer's fate.
    return fate === "down" ? scene(line`${name} fica pelo caminho`, line`${name} is out of the running`) : [];
  },
  ManoeuvreDeclared({ character, manoeuvre, rival }, { who, deed, lang }) {
    const [name, what] = [who(character), nameOfSource(manoeuvre, lang)];
    const against = rival && line` ${{ pt: "contra", en: "against" }[lang]} ${who(rival)}`;
    return manoeuvre === "correr"
      ? deed(line`${name} corre${against}`, line`${name} runs${against}`)
      : deed(line`${name} tenta ${what}${against}`, line`${name} tries ${what}${against}`);
  },
  ContestDecided({ success, margin }, { detail }) {
    if (!success) return detail([toned("bad", "não consegue")], [toned("bad", "it fails")]);
    const by = margin === undefined ? { pt: "", en: "" } : { pt: ` por ${margin}`, en: ` by ${margin}` };
    return detail(line`${toned("good", "consegue")}${by.pt}`, line`${toned("good", "it succeeds")}${by.en}`);
  },
  ChaseWon: null,
  TerrainChanged: ({ terrain }, { detail }) =>
    detail(line`o terreno agora é ${terrainNames[terrain].pt}`, line`the terrain is now ${terrainNames[terrain].en}`),
  ObstacleMet: ({ character, difficulty }, { who, deed }) =>
    deed(
      line`Obstáculo ${difficultyNames[difficulty].pt} diante de ${who(character)}`,
      line`A ${difficultyNames[difficulty].en} obstacle before ${who(character)}`,
    ),
  RunnerCollided: ({ character }, { who, detail }) =>
    detail(line`${who(character)} ${toned("bad", "colide")}`, line`${who(character)} ${toned("bad", "crashes")}`),
  AttacksOpened: null,
} satisfies Partial<EventDescribers>;
