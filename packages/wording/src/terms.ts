import { type Bilingual, currentRules, type Fate, type Lang, namesInId } from "@sumula/domain";
import {
  damageWords,
  diceLabels,
  difficultyWords,
  pointWords,
  ruleWords,
  type Spellings,
  terrainWords,
  travelWords,
} from "@sumula/notation";

const both = (pt: string, en = pt): Bilingual => ({ pt, en });

/** These things are called by the words that a line of play has for them. */
const namesOf = <K extends string>(words: Record<K, Spellings>) =>
  Object.fromEntries(
    Object.entries<Spellings>(words).map(([key, { pt, en }]) => [key, { pt: pt[0], en: en[0] }]),
  ) as Record<K, Bilingual>;

export const purposeNames = { ...namesOf(diceLabels), fa: both("FA"), fd: both("FD") };
export const ruleNames = namesOf(ruleWords);
export const terrainNames = namesOf(terrainWords);
export const travelNames = namesOf(travelWords);
export const difficultyNames = namesOf(difficultyWords);
export const damageNames = namesOf(damageWords);

export const encounterNames = {
  fight: both("Combate", "Fight"),
  chase: both("Perseguição", "Chase"),
  race: both("Corrida", "Race"),
};

export const fateNames: Record<Fate, Bilingual> = {
  caught: both("não escapou", "caught"),
  escaped: both("escapou", "escaped"),
  holding: both("alcançou", "holding"),
  down: both("caiu", "down"),
  left: both("saiu", "left"),
};

/** These sources of terms and causes of changes are not entries of the rules, so they are named here. */
const sources = new Map<string, Bilingual>(
  Object.entries({
    modifier: both("modificador", "modifier"),
    critical: both("crítico", "critical"),
    floor: both("mínimo 0", "floor of 0"),
    foe: both("H do oponente", "foe's H"),
    training: both("perícia", "skill"),
    "trained-easy": both("fácil, com perícia", "easy, trained"),
    "trained-normal": both("com perícia", "trained"),
    "trained-hard": both("difícil", "hard"),
    "untrained-easy": both("fácil, sem perícia", "easy, untrained"),
    "untrained-normal": both("sem perícia", "untrained"),
    "untrained-hard": both("difícil, sem perícia", "hard, untrained"),
    chase: both("perseguição", "chase"),
    distance: both("distância", "distance"),
    terrain: both("terreno", "terrain"),
    dodge: both("esquiva", "dodge"),
    scale: both("escala", "scale"),
    immune: both("imune", "immune"),
    "damage-type": both("outro tipo de dano", "other damage type"),
    perigoso: both("Perigoso", "Dangerous"),
    poderoso: both("Poderoso", "Powerful"),
    penetrante: both("Penetrante", "Penetrating"),
    preciso: both("Preciso", "Precise"),
    teleguiado: both("Teleguiado", "Homing"),
    lento: both("Lento", "Slow"),
    amplo: both("Amplo", "Wide"),
    paralisante: both("Paralisante", "Paralysing"),
    "perto-da-morte": both("Perto da Morte", "Near Death"),
    adjustment: both("ajuste do mestre", "GM's adjustment"),
    decision: both("decisão do mestre", "GM's decision"),
    spent: both("gasto", "spent"),
    healing: both("cura", "healing"),
    subtracted: both("dado subtraído", "subtracted die"),
    "group-die": both("dado do grupo", "group's die"),
    "quicker-foe": both("oponente mais ágil", "quicker foe"),
    ...namesOf(pointWords),
    rest: both("descanso", "rest"),
    sheet: both("nova ficha", "new sheet"),
    pace: both("ritmo da corrida", "race pace"),
    obstacle: both("obstáculo", "obstacle"),
    collision: both("colisão", "collision"),
  }),
);

/** Names a trait, spell, manoeuvre, condition or other source. The id of a table's own entry holds its names. */
export const nameOfSource = (source: string, lang: Lang): string =>
  (currentRules.entries.get(source)?.name ?? sources.get(source))?.[lang] ?? namesInId(source)[lang];

/** A trait that comes with another is written by a pack and not by the user, so its name is put in the reader's language. */
export const grantedText = ({ id, text }: { id?: string; text: string }, lang: Lang): string =>
  id ? text.replace(nameOfSource(id, "pt"), () => nameOfSource(id, lang)) : text;

/** Writes a name such as "Ataque Concentrado PdF 2" or "Preparando Tiro Carregável". */
export const nameOfEffect = (
  { id, level, options = [] }: { id: string; level?: number; options?: string[] },
  lang: Lang,
): string => [id, ...options].map((part) => nameOfSource(part, lang)).join(" ") + (level ? ` ${level}` : "");
