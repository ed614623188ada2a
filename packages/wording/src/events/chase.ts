import { line, toned } from "../line.ts";
import { difficultyNames, nameOfSource, purposeNames, terrainNames, travelNames } from "../terms.ts";
import type { EventDescribers } from "./story-context.ts";

export const chaseDescribers = {
  ChaseStarted({ pursuers, targets, travel, terrain }, { who, all, say, lang }) {
    const party = ({ people, vehicle }: typeof pursuers) =>
      line`${all(people.map(({ id }) => id))}${vehicle && line` (${who(vehicle.id)})`}`;
    const [how, where] = [travelNames[travel][lang], terrainNames[terrain][lang]];
    return say("scene", {
      pt: line`Perseguição: ${party(pursuers)} atrás de ${party(targets)}; ${how}, terreno ${where}`,
      en: line`Chase: ${party(pursuers)} after ${party(targets)}; ${how}, ${where} terrain`,
    });
  },
  GapSet: ({ gap, escapeAt }, { say }) =>
    say("detail", {
      pt: line`distância ${toned("total", gap)}, fuga em ${escapeAt}`,
      en: line`gap ${toned("total", gap)}, escape at ${escapeAt}`,
    }),
  GapChanged: ({ from, to, cause }, { lang }) => ({
    level: "detail",
    line: line`${purposeNames.gap[lang]}: ${from} → ${toned("total", to)}${cause !== "correr" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`}`,
  }),
  ManoeuvreDeclared({ character, manoeuvre }, { who, say, lang }) {
    const [name, what] = [who(character), nameOfSource(manoeuvre, lang)];
    return say(
      "deed",
      manoeuvre === "correr"
        ? { pt: line`${name} corre`, en: line`${name} runs` }
        : { pt: line`${name} tenta ${what}`, en: line`${name} tries ${what}` },
    );
  },
  ContestDecided({ success, margin }, { say }) {
    if (!success) return say("detail", { pt: [toned("bad", "não consegue")], en: [toned("bad", "it fails")] });
    const by = margin === undefined ? { pt: "", en: "" } : { pt: ` por ${margin}`, en: ` by ${margin}` };
    return say("detail", {
      pt: line`${toned("good", "consegue")}${by.pt}`,
      en: line`${toned("good", "it succeeds")}${by.en}`,
    });
  },
  ChaseWon: null,
  TerrainChanged: ({ terrain }, { say }) =>
    say("detail", {
      pt: line`o terreno agora é ${terrainNames[terrain].pt}`,
      en: line`the terrain is now ${terrainNames[terrain].en}`,
    }),
  ObstacleMet: ({ character, difficulty }, { who, say }) =>
    say("deed", {
      pt: line`Obstáculo ${difficultyNames[difficulty].pt} diante de ${who(character)}`,
      en: line`A ${difficultyNames[difficulty].en} obstacle before ${who(character)}`,
    }),
  RunnerCollided: ({ character }, { who, say }) =>
    say("detail", {
      pt: line`${who(character)} ${toned("bad", "colide")}`,
      en: line`${who(character)} ${toned("bad", "crashes")}`,
    }),
  AttacksOpened: null,
} satisfies Partial<EventDescribers>;
