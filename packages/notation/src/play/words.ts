import {
  type Bilingual,
  type DamageType,
  type Difficulty,
  normaliseName,
  type OptionalRule,
  type Points,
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
  noRules: word("sem regras|sem regra", "no rules|no rule"),
  sheet: word("ficha|fichas", "sheet|sheets"),
  npc: word("pdm|pdms", "npc|npcs"),
  change: word("altera", "change"),
  adjust: word("ajusta", "adjust"),
  rename: word("renomeia", "rename"),
  hand: word("entrega", "hand"),
  condition: word("condição", "condition"),
  pack: word("pacote", "pack"),
  link: word("vincula", "link"),
  unlink: word("desvincula", "unlink"),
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
  race: word("corrida", "race"),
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

/** A verb has its spellings in the singular and then in the plural. Either may follow one name or several. */
const verb = (pt: string, ptPlural: string, en: string, enPlural: string) => ({
  ...word(`${pt}|${ptPlural}`, `${en}|${enPlural}`),
  singular: word(pt, en),
  plural: word(ptPlural, enPlural),
});

/** One of these follows a character's name. */
export const verbs = {
  attacks: verb("ataca", "atacam", "attacks", "attack"),
  shoots: verb(
    "atira em|atira no|atira na|atira",
    "atiram em|atiram no|atiram na|atiram",
    "shoots|shoots at",
    "shoot|shoot at",
  ),
  passes: verb("passa", "passam", "passes", "pass"),
  waits: verb("espera", "esperam", "waits", "wait"),
  flees: verb("foge", "fogem", "flees", "flee"),
  joins: verb("entra com", "entram com", "joins", "join"),
  leaves: verb("sai", "saem", "leaves", "leave"),
  gets: verb("recebe", "recebem", "gets", "get"),
  removes: verb("remove", "removem", "removes", "remove"),
  loses: verb("perde", "perdem", "loses", "lose"),
  regains: verb("recupera", "recuperam", "regains", "regain"),
  gains: verb("ganha", "ganham", "gains", "gain"),
  spends: verb("gasta", "gastam", "spends", "spend"),
  tests: verb("testa", "testam", "tests", "test"),
  rolls: verb("rola", "rolam", "rolls", "roll"),
  runs: verb("corre", "correm", "runs", "run"),
  tries: verb("manobra", "manobram", "tries", "try"),
  uses: verb("usa", "usam", "uses", "use"),
  focuses: verb("concentra", "concentram", "focuses", "focus"),
  becomes: verb("fica", "ficam", "is", "are"),
  enables: verb("ativa", "ativam", "enables", "enable"),
  disables: verb("desativa", "desativam", "disables", "disable"),
  casts: verb("conjura|lança", "conjuram|lançam", "casts", "cast"),
  turns: verb("vira", "viram", "becomes", "become"),
  rests: verb("descansa", "descansam", "rests", "rest"),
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
  rounds: word("rodadas|rodada|turnos|turno", "rounds|round|turns|turn"),
  hours: word("horas|hora|h", "hours|hour"),
  all: word("tudo|todas", "all"),
  resist: word("resiste", "resist"),
  to: word("para", "to"),
};

export const durationWords = {
  nextTurn: word(
    "até o próximo turno|até próximo turno|até seu próximo turno|até o seu próximo turno|até a próxima rodada",
    "until next turn|until the next turn",
  ),
  of: word("de|do|da", "of"),
  eachRound: word("por rodada|por turno|a cada rodada|a cada turno", "a round|per round|each round|a turn|per turn"),
};

export const conditionWords = {
  helpless: word("indefeso|indefesa", "helpless"),
  losesTurn: word("sem ação|sem ações", "no action|no actions"),
};

export const linkWords = { to: word("a|ao|à", "to"), asForm: word("como forma", "as a form") };

export const ownerWords = {
  player: word("aos jogadores|para os jogadores", "to the players|to players"),
  gm: word("ao mestre|para o mestre", "to the GM|to GM"),
};

export const clauses = {
  terrain: word("terreno", "terrain"),
  gap: word("distância", "gap"),
  escape: word("fuga em|fuga", "escape at|escape"),
  finish: word("chegada em|chegada", "finish at|finish"),
  attacks: word("ataques", "attacks"),
  keepTerrain: word("sem mudar terreno|sem mudar o terreno", "keep terrain"),
  type: word("tipo|dano", "type|damage"),
  damage: word("dano", "damage"),
  extra: word("extra", "extra"),
  free: word("sem custo", "free"),
  against: word("contra", "against"),
  surprise: word("surpresa", "surprise"),
  scale: word("escala", "scale"),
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

export const pointWords: Record<Points, Spellings> = {
  ...poolWords,
  pe: word("PE|PEs", "PE|XP"),
  temporaryPv: word("PV temporários|PVs temporários|PV temporário", "temporary PV|temporary HP|temporary PVs"),
};

export const allOf = ({ pt, en }: Spellings): string[] => [...pt, ...en];

/** These words split a line into parts, so a name that contains one is quoted or matched whole. */
export const reserved = new Set(
  [
    ...Object.values(verbs).map(({ singular }) => singular),
    ...Object.values(connectives),
    ...Object.values(difficultyWords),
  ]
    .flatMap(allOf)
    .map((spelling) => normaliseName(spelling).split(" ")[0]),
);
