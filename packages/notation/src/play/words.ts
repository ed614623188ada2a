import {
  type Bilingual,
  type DamageType,
  type Difficulty,
  normaliseName,
  type OptionalRule,
  type Purpose,
  type Terrain,
  type Travel,
} from "@sumula/domain";

/** The first spelling in each language is the one that is written; all of them are understood. */
export type Spellings = Bilingual<string[]>;

const word = (pt: string, en: string): Spellings => ({ pt: pt.split("|"), en: en.split("|") });

/** A line that does not start with a name starts with one of these or of `rulings`. */
export const commandWords = {
  rules: word("regras|regra", "rules|rule"),
  sheet: word("ficha|fichas", "sheet|sheets"),
  npc: word("pdm|pdms", "npc|npcs"),
  change: word("altera", "change"),
  retire: word("aposenta", "retire"),
  spell: word("magia", "spell"),
  move: word("golpe", "move"),
  session: word("sessão", "session"),
  physical: word("dados físicos", "physical dice"),
  digital: word("dados digitais", "digital dice"),
  screen: word("escudo|com escudo", "screen"),
  noScreen: word("sem escudo", "no screen"),
  fight: word("combate", "fight"),
  initiative: word("iniciativa", "initiative"),
  roll: word("rola", "roll"),
  answer: word("continua", "continue"),
  end: word("fim", "end"),
  chase: word("perseguição", "chase"),
  obstacle: word("obstáculo", "obstacle"),
  rest: word("descanso", "rest"),
};

export const rulings = {
  dispute: word("contesta", "dispute"),
  uphold: word("mantém", "uphold"),
  correct: word("corrige", "correct"),
  reroll: word("rerrola|rerola", "reroll"),
  void: word("anula", "void"),
  restore: word("restaura", "restore"),
  undo: word("desfaz", "undo"),
  resume: word("retoma", "resume"),
  drop: word("descarta", "drop"),
  reveal: word("revela", "reveal"),
};

/** One of these follows a character's name. */
export const verbs = {
  attacks: word("ataca", "attacks"),
  shoots: word("atira em|atira no|atira na|atira", "shoots|shoots at"),
  passes: word("passa", "passes"),
  joins: word("entra com", "joins"),
  leaves: word("sai", "leaves"),
  gets: word("recebe", "gets"),
  removes: word("remove", "removes"),
  loses: word("perde", "loses"),
  regains: word("recupera", "regains"),
  tests: word("testa", "tests"),
  rolls: word("rola", "rolls"),
  runs: word("corre", "runs"),
  tries: word("manobra", "tries"),
  uses: word("usa", "uses"),
  focuses: word("concentra", "focuses"),
  becomes: word("fica", "is"),
  enables: word("ativa", "enables"),
  disables: word("desativa", "disables"),
  casts: word("conjura", "casts"),
  rests: word("descansa", "rests"),
};

export const connectives = {
  versus: word("contra", "vs|vs.|versus|against"),
  and: word("e", "and"),
  with: word("com", "with"),
  at: word("em|no|na", "at|on"),
  in: word("em|no|na", "in|on"),
  after: word("atrás de|atrás do|atrás da", "after"),
  for: word("por", "for"),
  or: word("ou", "or"),
  from: word("de|do arquivo|arquivo", "from|file"),
  rounds: word("rodadas|rodada", "rounds|round"),
  hours: word("horas|hora|h", "hours|hour"),
  all: word("tudo|todas", "all"),
  resist: word("resiste", "resist"),
};

export const clauses = {
  terrain: word("terreno", "terrain"),
  gap: word("distância", "gap"),
  escape: word("fuga em|fuga", "escape at|escape"),
  attacks: word("ataques", "attacks"),
  keepTerrain: word("sem mudar terreno|sem mudar o terreno", "keep terrain"),
  type: word("tipo|dano", "type|damage"),
  pending: word("pendente", "pending"),
  replay: word("refazer", "replay"),
  recordOnly: word("sem refazer", "record only"),
};

export const reactionWords = { dodge: word("esquiva", "dodge|dodges"), none: word("sem reação", "no reaction") };

export const diceLabels: Record<Purpose, Spellings> = {
  initiative: word("iniciativa", "initiative"),
  fa: word("fa", "fa"),
  fd: word("fd", "fd"),
  dodge: word("esquiva", "dodge"),
  test: word("teste", "test"),
  gap: word("distância", "gap"),
  damage: word("dano", "damage"),
  death: word("morte", "death"),
};

export const ruleWords: Record<OptionalRule | "alpha", Spellings> = {
  dodge: word("esquiva|esquivas", "dodge"),
  death: word("morte", "death"),
  scales: word("escalas|escala", "scales"),
  focus: word("concentrado|ataque concentrado", "focus"),
  "alpha-initiative": word("iniciativa alpha", "alpha initiative"),
  alpha: word("alpha", "alpha"),
  errata: word("errata", "errata"),
  basic: word("básicas", "basic"),
};

export const travelWords: Record<Travel, Spellings> = {
  foot: word("a pé", "on foot"),
  driving: word("dirigindo", "driving"),
  piloting: word("pilotando", "piloting"),
};

export const terrainWords: Record<Terrain, Spellings> = {
  open: word("aberto", "open"),
  closed: word("fechado", "closed"),
  tight: word("estreito", "tight"),
};

export const difficultyWords: Record<Difficulty, Spellings> = {
  easy: word("fácil", "easy"),
  normal: word("normal", "normal"),
  hard: word("difícil", "hard"),
};

export const damageWords: Record<DamageType, Spellings> = {
  corte: word("corte", "slashing"),
  perfuracao: word("perfuração", "piercing"),
  esmagamento: word("esmagamento", "crushing"),
  fogo: word("fogo", "fire"),
  frio: word("frio", "cold"),
  eletrico: word("elétrico", "electric"),
  quimico: word("químico", "chemical"),
  sonico: word("sônico", "sonic"),
  magia: word("magia", "magic"),
};

export const statWords = {
  F: word("F|força", "F|strength"),
  H: word("H|habilidade", "H|skill"),
  R: word("R|resistência", "R|resistance"),
  A: word("A|armadura", "A|armour|armor"),
  PdF: word("PdF|poder de fogo", "PdF|firepower"),
};

export const totalWords = { FA: word("FA", "FA"), FD: word("FD", "FD") };

export const poolWords = { pv: word("PV|PVs", "PV|HP"), pm: word("PM|PMs", "PM|MP") };

export const allOf = ({ pt, en }: Spellings): string[] => [...pt, ...en];

/** These words split a line into parts, so a name that contains one is quoted or matched whole. */
export const reserved = new Set(
  [...Object.values(verbs), ...Object.values(connectives), ...Object.values(difficultyWords)]
    .flatMap(allOf)
    .map((spelling) => normaliseName(spelling).split(" ")[0]),
);
