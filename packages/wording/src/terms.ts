import {
  type Bilingual,
  currentRules,
  type DamageType,
  type Difficulty,
  type Lang,
  type Purpose,
  type Terrain,
  type Travel,
} from "@sumula/domain";

const both = (pt: string, en = pt): Bilingual => ({ pt, en });

export const purposeNames: Record<Purpose, Bilingual> = {
  initiative: both("iniciativa", "initiative"),
  fa: both("FA"),
  fd: both("FD"),
  dodge: both("esquiva", "dodge"),
  test: both("teste", "test"),
  gap: both("distância", "gap"),
  damage: both("dano", "damage"),
  death: both("morte", "death"),
};

export const terrainNames: Record<Terrain, Bilingual> = {
  open: both("aberto", "open"),
  closed: both("fechado", "closed"),
  tight: both("estreito", "tight"),
};

export const travelNames: Record<Travel, Bilingual> = {
  foot: both("a pé", "on foot"),
  driving: both("dirigindo", "driving"),
  piloting: both("pilotando", "piloting"),
};

export const difficultyNames: Record<Difficulty, Bilingual> = {
  easy: both("fácil", "easy"),
  normal: both("normal"),
  hard: both("difícil", "hard"),
};

export const damageNames: Record<DamageType, Bilingual> = {
  corte: both("corte", "slashing"),
  perfuracao: both("perfuração", "piercing"),
  esmagamento: both("esmagamento", "crushing"),
  fogo: both("fogo", "fire"),
  frio: both("frio", "cold"),
  eletrico: both("elétrico", "electric"),
  quimico: both("químico", "chemical"),
  sonico: both("sônico", "sonic"),
  magia: both("magia", "magic"),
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
    rest: both("descanso", "rest"),
    sheet: both("nova ficha", "new sheet"),
    obstacle: both("obstáculo", "obstacle"),
    collision: both("colisão", "collision"),
  }),
);

/** Names a trait, spell, manoeuvre, condition or other source. A power defined at the table is its own name. */
export const nameOfSource = (source: string, lang: Lang): string =>
  (currentRules.entries.get(source)?.name ?? sources.get(source))?.[lang] ?? source;

/** Writes a name such as "Ataque Concentrado PdF 2" or "Preparando Tiro Carregável". */
export const nameOfEffect = (
  { id, level, options = [] }: { id: string; level?: number; options?: string[] },
  lang: Lang,
): string => [id, ...options].map((part) => nameOfSource(part, lang)).join(" ") + (level ? ` ${level}` : "");
