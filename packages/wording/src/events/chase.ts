import { line, toned } from "../line.ts";
import { difficultyNames, nameOfSource, purposeNames, terrainNames, travelNames } from "../terms.ts";
import type { EventDescribers } from "./story-context.ts";

export const chaseDescribers = {
  ChaseStarted({ pursuers, targets, travel, terrain }, { who, all, scene, lang }) {
    const party = ({ people, vehicle }: typeof pursuers) =>
      line`${all(people.map(({ id }) => id))}${vehicle && line` (${who(vehicle.id)})`}`;
    const [how, where] = [travelNames[travel][lang], terrainNames[terrain][lang]];
    return scene(
      line`Perseguição: ${party(pursuers)} atrás de ${party(targets)}; ${how}, terreno ${where}`,
      line`Chase: ${party(pursuers)} after ${party(targets)}; ${how}, ${where} terrain`,
    );
  },
  GapSet: ({ gap, escapeAt }, { detail }) =>
    detail(
      line`distância ${toned("total", gap)}, fuga em ${escapeAt}`,
      line`gap ${toned("total", gap)}, escape at ${escapeAt}`,
    ),
  GapChanged: ({ from, to, cause }, { lang }) => ({
    level: "detail",
    line: line`${purposeNames.gap[lang]}: ${from} → ${toned("total", to)}${cause !== "correr" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`}`,
  }),
  ManoeuvreDeclared({ character, manoeuvre }, { who, deed, lang }) {
    const [name, what] = [who(character), nameOfSource(manoeuvre, lang)];
    return manoeuvre === "correr"
      ? deed(line`${name} corre`, line`${name} runs`)
      : deed(line`${name} tenta ${what}`, line`${name} tries ${what}`);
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
