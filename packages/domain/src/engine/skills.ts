import { stem } from "../model/names.ts";
import type { Character } from "../model/state.ts";
import type { Travel } from "../model/vocabulary.ts";
import { entriesOf, findEntry } from "./lookup.ts";
import { traitsOf } from "./owned-entries.ts";
import type { GameContext } from "./types.ts";

export const travelSkills: Record<Travel, string> = { foot: "Acrobacia", driving: "Dirigir", piloting: "Pilotagem" };

const sports = ["Esporte", "Sports"];
const machines = ["Máquinas", "Machines"];

/** The names of one skill, and those of the wider skill that covers it. */
const families = [
  { names: ["Acrobacia", "Acrobatics"], within: sports },
  { names: ["Dirigir", "Condução", "Driving"], within: machines },
  { names: ["Pilotagem", "Pilotar", "Piloting"], within: machines },
  { names: sports, within: [] },
  { names: machines, within: [] },
];

const stemsOf = () => ({
  families: families.map(({ names, within }) => ({ names: names.map(stem), within: within.map(stem) })),
  lists: new Set(["Especialização", "Perícia", "Skills", "Specialties"].map(stem)),
});

let stems: ReturnType<typeof stemsOf> | undefined;

/** They are worked out on first use, since removing the first accent loads Unicode's tables. */
const stemmed = () => (stems ??= stemsOf());

/** The stems of the names under which a sheet can list training in a skill. */
export function trainingFor(skill: string): string[] {
  const wanted = stem(skill);
  const family = stemmed().families.find(({ names }) => names.includes(wanted));
  return family ? [...family.names, ...family.within] : [wanted];
}

/** The skills that one line of a sheet names: "Esporte (2)", or "Especializações (Acrobacia, Dirigir)". */
function skillsIn(text: string): string[] {
  const [head = "", ...details] = text.split(/[()[\],;:]| e | and /).map(stem);
  return stemmed().lists.has(head) ? details : [head];
}

/** The ids of a skill's entry in a pack, and of the wider skills that cover it. */
export function entriesCovering({ rulebook }: Pick<GameContext, "rulebook">, skill: string): string[] {
  const entry = rulebook.sheets && findEntry(rulebook, "trait", skill);
  if (entry?.fromPack?.section !== "skills") return [];
  const covering = entriesOf(rulebook, "trait").filter(({ fromPack }) =>
    Object.keys(fromPack?.data.covers ?? {}).some((name) => findEntry(rulebook, "trait", name) === entry),
  );
  return [entry, ...covering].map(({ id }) => id);
}

export function isTrained(context: GameContext, who: Character, skill: string): boolean {
  const covering = entriesCovering(context, skill);
  if (covering.length > 0 && traitsOf(context, who).some(({ id }) => covering.includes(id))) return true;
  const accepted = trainingFor(skill);
  return who.profile.traits.some(
    ({ text, id }) => (id && accepted.includes(stem(id))) || skillsIn(text).some((name) => accepted.includes(name)),
  );
}
