import {
  type Bilingual,
  type Event,
  type EventOf,
  type Id,
  type Lang,
  type Modifier,
  type Profile,
  stats,
} from "@sumula/domain";
import type { Names } from "../names.ts";
import { arithmeticOf, facesLine, termsLine, titleOf } from "./arithmetic.ts";
import { describeRule } from "./entries.ts";
import { counted, joined, type Line, line, listed, signed, toned } from "./line.ts";
import {
  damageNames,
  difficultyNames,
  nameOfEffect,
  nameOfSource,
  purposeNames,
  terrainNames,
  travelNames,
} from "./terms.ts";

/** One line of the story. A "scene" line marks a turning point, a "deed" opens an action, and a "detail" follows one. */
export interface Told {
  level: "scene" | "deed" | "detail" | "narration" | "note";
  line: Line;
  /** The number of the roll that it shows. */
  roll?: number;
}

interface Voice {
  lang: Lang;
  names: Names;
  who(id: Id | null | undefined): Line;
  all(ids: readonly Id[]): Line;
  say(level: Told["level"], both: Bilingual<Line>): Told;
}

const modifier = ({ on, amount }: Modifier) => `${on}${signed(amount)}`;

const sheetLine = ({ sheet, maxPv, maxPm }: Profile) =>
  `${stats.map((stat) => stat + sheet[stat]).join(" ")}; ${maxPv} PV, ${maxPm} PM`;

/** Nothing is ignored in silence: a sheet's traits are listed by who applies them. */
function traitLines({ traits }: Profile, { say }: Voice): Told[] {
  const texts = (automated: boolean) =>
    joined(
      traits.filter(({ id }) => (id !== undefined) === automated).map(({ text }) => toned("text", text)),
      ", ",
    );
  const [automated, manual] = [texts(true), texts(false)];
  return [
    ...(automated.length > 0
      ? [say("detail", { pt: line`automático: ${automated}`, en: line`automated: ${automated}` })]
      : []),
    ...(manual.length > 0
      ? [say("detail", { pt: line`por conta da mesa: ${manual}`, en: line`left to the table: ${manual}` })]
      : []),
  ];
}

const until = (lastRound: number | undefined, lang: Lang) =>
  lastRound ? { pt: ` até a rodada ${lastRound}`, en: ` through round ${lastRound}` }[lang] : "";

function blow(
  { target, outcome, margin, damage, changes = [] }: EventOf<"BlowResolved">,
  { who, say, names, lang }: Voice,
): Told {
  const name = who(target);
  if (outcome === "dodged")
    return say("detail", {
      pt: line`${name} ${toned("good", "se esquiva")}`,
      en: line`${name} ${toned("good", "dodges")}`,
    });
  if (outcome === "touched")
    return say("detail", {
      pt: line`o golpe pega em ${name}, sem dano`,
      en: line`the blow touches ${name}, with no damage`,
    });
  const why =
    changes.length > 0 && line` (${termsLine([{ source: "FA − FD", value: margin ?? 0 }, ...changes], names, lang)})`;
  if (outcome === "unhurt")
    return say("detail", {
      pt: line`${name} ${toned("good", "não sofre dano")}${why}`,
      en: line`${name} ${toned("good", "takes no damage")}${why}`,
    });
  if (damage !== undefined) {
    return say("detail", {
      pt: line`${name} sofre ${toned("bad", `${damage} de dano`)}${why}`,
      en: line`${name} takes ${toned("bad", `${damage} damage`)}${why}`,
    });
  }
  const by = margin === undefined ? "" : { pt: ` (margem ${margin})`, en: ` (margin ${margin})` }[lang];
  return say("detail", {
    pt: line`${name} ${toned("bad", "sofre dano")}${by}`,
    en: line`${name} ${toned("bad", "is hurt")}${by}`,
  });
}

export function rulingLine(made: Omit<EventOf<"RulingMade">, "type">, lang: Lang): Line {
  const roll = toned("number", `#${made.roll}`);
  const shown = made.actions.length > 8 ? [...made.actions.slice(0, 7), made.actions.at(-1)] : made.actions;
  const actions = joined(
    shown.map((action, index) => toned("number", `${index === 7 && made.actions.length > 8 ? "… " : ""}@${action}`)),
    ", ",
  );
  const faces = made.faces && line`: ${facesLine(made.from)} → ${facesLine(made.faces)}`;
  const what: Record<typeof made.ruling, Bilingual<Line>> = {
    uphold: { pt: line`Mantida a rolagem ${roll}`, en: line`Roll ${roll} is upheld` },
    correct: { pt: line`Corrigida a rolagem ${roll}${faces}`, en: line`Roll ${roll} is corrected${faces}` },
    reroll: { pt: line`Rolada de novo a rolagem ${roll}${faces}`, en: line`Roll ${roll} is rolled again${faces}` },
    rewrite: { pt: line`Corrigida a linha da ação ${actions}`, en: line`The line of action ${actions} is corrected` },
    void: { pt: line`Anulada a ação ${actions}`, en: line`Action ${actions} is struck out` },
    undo: { pt: line`Desfeita a ação ${actions}`, en: line`Action ${actions} is undone` },
    restore: { pt: line`Restaurada a ação ${actions}`, en: line`Action ${actions} is restored` },
    resume: { pt: line`Retomadas as ações retidas`, en: line`The held actions are tried again` },
    drop: { pt: line`Descartado da fila: ${actions}`, en: line`Dropped from the queue: ${actions}` },
  };
  const recordOnly =
    made.recordOnly && { pt: " (só em registro; nada muda)", en: " (on record only; nothing changes)" }[lang];
  return line`${what[made.ruling][lang]}${recordOnly}${because(made.reason)}`;
}

export const because = (reason: string | undefined): Line => (reason ? line` — “${toned("text", reason)}”` : []);

const streamNames = {
  open: { pt: "dos dados abertos", en: "of the open dice" },
  secret: { pt: "dos dados secretos", en: "of the secret dice" },
};

type Tellers = { [T in Event["type"]]: ((event: EventOf<T>, voice: Voice) => Told | Told[]) | null };

const tellers: Tellers = {
  RulesChosen({ rules }, { say, lang }) {
    const names = rules.map((rule) => describeRule(rule, lang).name).join(", ");
    return say("deed", { pt: line`Regras opcionais: ${names}`, en: line`Optional rules: ${names}` });
  },
  CharacterAdded({ character, profile, owner }, voice) {
    const whose = owner === "gm" ? { pt: " (do mestre)", en: " (the GM's)" }[voice.lang] : "";
    return [
      { level: "deed", line: line`${voice.who(character)}${whose}: ${sheetLine(profile)}` },
      ...traitLines(profile, voice),
    ];
  },
  CharacterRevealed: null,
  SheetChanged({ character, profile }, voice) {
    const [name, sheet] = [voice.who(character), sheetLine(profile)];
    return [
      voice.say("deed", { pt: line`Nova ficha de ${name}: ${sheet}`, en: line`${name}'s new sheet: ${sheet}` }),
      ...traitLines(profile, voice),
    ];
  },
  CharacterRetired: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} sai de cena`, en: line`${who(character)} is retired` }),
  PowerDefined: ({ power: { name, pm } }, { say }) =>
    say("deed", {
      pt: line`Poder da mesa: ${toned("text", name)} (${pm} PM)`,
      en: line`The table's own power: ${toned("text", name)} (${pm} PM)`,
    }),
  Narrated: ({ text }) => ({ level: "narration", line: [toned("text", text)] }),
  ModifierAdded(event, { who, say, lang }) {
    const [name, what] = [who(event.character), modifier(event.modifier) + until(event.lastRound, lang)];
    return say("deed", { pt: line`${name} recebe ${what}`, en: line`${name} gets ${what}` });
  },
  ModifierEnded(event, { who, say }) {
    const [name, what] = [who(event.character), modifier(event.modifier)];
    return say("detail", { pt: line`termina ${what} de ${name}`, en: line`${name}'s ${what} ends` });
  },
  EffectStarted: ({ character, effect }, { who, lang }) => ({
    level: "detail",
    line: line`${who(character)}: ${toned("critical", nameOfEffect(effect, lang))}${until(effect.lastRound, lang)}`,
  }),
  EffectEnded({ character, effect }, { who, say, lang }) {
    const [name, what] = [who(character), nameOfEffect(effect, lang)];
    return say("detail", { pt: line`${name}: termina ${what}`, en: line`${name}: ${what} ends` });
  },
  UseCounted: null,
  PoolChanged({ character, pool, from, to, cause }, { who, lang }) {
    const why = cause !== "damage" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`;
    return {
      level: "detail",
      line: line`${who(character)}: ${from} → ${toned(to < from ? "bad" : "good", to)} ${pool.toUpperCase()}${why}`,
    };
  },
  CharacterFell: ({ character }, { who, say }) =>
    say("detail", {
      pt: line`${who(character)} ${toned("bad", "cai")}`,
      en: line`${who(character)} ${toned("bad", "falls")}`,
    }),
  CharacterRose: ({ character }, { who, say }) =>
    say("detail", {
      pt: line`${who(character)} ${toned("good", "se levanta")}`,
      en: line`${who(character)} ${toned("good", "gets up")}`,
    }),
  Rested: ({ hours }, { say }) =>
    say("deed", { pt: line`Descanso de ${hours} horas`, en: line`${hours} hours of rest` }),
  RollCalled({ due }, { who, say, lang }) {
    const what = purposeNames[due.purpose][lang];
    if (!due.by) return say("detail", { pt: line`falta o mestre rolar`, en: line`waiting for the GM's roll` });
    return say("detail", {
      pt: line`falta ${who(due.by)} rolar ${what}`,
      en: line`waiting for ${who(due.by)}'s ${what}`,
    });
  },
  RollAnswered: null,
  RollMade: (event, { names, lang }) => ({
    level: "detail",
    roll: event.roll,
    line: line`${toned("number", `#${event.roll}`)} ${titleOf(event, names[event.by ?? ""] ?? null, lang)}: ${arithmeticOf(event, names, lang)}`,
  }),
  RollWaived: (event, { names, lang }) => ({
    level: "detail",
    line: line`${titleOf(event, names[event.by ?? ""] ?? null, lang)}: ${arithmeticOf(event, names, lang)}`,
  }),
  FightStarted({ sides }, { all, say }) {
    const each = sides.map((side) => all(side.map(({ id }) => id)));
    return say("scene", {
      pt: line`Combate: ${joined(each, " contra ")}`,
      en: line`Fight: ${joined(each, " against ")}`,
    });
  },
  FighterJoined: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} entra na luta`, en: line`${who(character)} joins the fight` }),
  FighterLeft: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} sai da luta`, en: line`${who(character)} leaves the fight` }),
  InitiativeAwaited: null,
  InitiativeRolled: null,
  OrderSet({ order }, { who, say }) {
    const steps = joined(
      order.map((step) => joined(step.map(who), " = ")),
      " › ",
    );
    return say("detail", { pt: line`ordem: ${steps}`, en: line`order: ${steps}` });
  },
  RoundStarted: ({ round }, { say }) => say("scene", { pt: line`Rodada ${round}`, en: line`Round ${round}` }),
  TurnGiven: null,
  TurnLost: ({ character }, { who, say }) =>
    say("detail", { pt: line`${who(character)} fica sem agir`, en: line`${who(character)} does not act` }),
  TurnPassed: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} passa`, en: line`${who(character)} passes` }),
  StepClosed: null,
  AttackDeclared({ character, stat, targets, using = [], damageType }, { who, all, say, lang }) {
    const means = [
      ...using.map((id) => nameOfSource(id, lang)),
      ...(damageType ? [damageNames[damageType][lang]] : []),
    ];
    const how = means.length > 0 && line` ${{ pt: "com", en: "with" }[lang]} ${listed(means, lang)}`;
    const verb = (stat === "F" ? { pt: "ataca", en: "attacks" } : { pt: "atira em", en: "shoots" })[lang];
    const said = line`${who(character)} ${verb} ${all(targets)}${how}`;
    return say("deed", { pt: said, en: said });
  },
  TraitUsed({ character, trait, targets, stat }, { who, all, say, lang }) {
    const what = trait
      ? toned("text", nameOfSource(trait, lang) + (stat ? ` (${stat})` : ""))
      : { pt: "um poder", en: "a power" }[lang];
    const at = targets.length > 0 && line` ${{ pt: "em", en: "at" }[lang]} ${all(targets)}`;
    return say("deed", { pt: line`${who(character)} usa ${what}${at}`, en: line`${who(character)} uses ${what}${at}` });
  },
  SpellCast({ character, spell, targets }, { who, all, say, lang }) {
    const what = toned("text", nameOfSource(spell, lang));
    return say("deed", {
      pt: line`${who(character)} conjura ${what} em ${all(targets)}`,
      en: line`${who(character)} casts ${what} at ${all(targets)}`,
    });
  },
  ReactionChosen({ character, reaction }, { who, say, lang }) {
    const what = nameOfSource(reaction, lang);
    return reaction === "dodge"
      ? []
      : say("detail", {
          pt: line`${who(character)} reage com ${what}`,
          en: line`${who(character)} reacts with ${what}`,
        });
  },
  BlowResolved: blow,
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
  EncounterEnded: ({ winners }, { all, say }) =>
    say(
      "scene",
      winners.length > 0
        ? { pt: line`Vitória de ${all(winners)}`, en: line`Victory for ${all(winners)}` }
        : { pt: line`Fim, sem vencedor`, en: line`It ends with no winner` },
    ),

  AdventureOpened: null,
  SeedCommitted: null,
  SeedRevealed: ({ stream, seed, reason }, { say }) =>
    say("note", {
      pt: line`Semente ${streamNames[stream].pt} revelada: ${seed}${because(reason)}`,
      en: line`Seed ${streamNames[stream].en} revealed: ${seed}${because(reason)}`,
    }),
  SeedAbandoned: ({ stream }, { say }) =>
    say("note", {
      pt: line`Semente ${streamNames[stream].pt} abandonada sem ser revelada`,
      en: line`Seed ${streamNames[stream].en} abandoned unrevealed`,
    }),
  DiceSpent: (_, { say }) =>
    say("note", { pt: line`Dados gastos numa linha recusada`, en: line`Dice spent on a refused line` }),
  DiceSet: ({ physical }, { say }) =>
    say(
      "note",
      physical
        ? { pt: line`Dados físicos: a mesa rola`, en: line`Physical dice: the table rolls` }
        : { pt: line`Dados digitais: o programa rola`, en: line`Digital dice: the program rolls` },
    ),
  ScreenSet: ({ screen }, { say }) =>
    say(
      "note",
      screen
        ? { pt: line`O mestre rola atrás do escudo`, en: line`The GM rolls behind the screen` }
        : { pt: line`O mestre rola em aberto`, en: line`The GM rolls in the open` },
    ),
  SessionStarted: (event, { lang }) => ({ level: "scene", line: sessionLine(event, lang) }),
  RollDisputed: ({ roll, reason }, { say }) =>
    say("note", {
      pt: line`Contestada a rolagem ${toned("number", `#${roll}`)}${because(reason)}`,
      en: line`Roll ${toned("number", `#${roll}`)} is disputed${because(reason)}`,
    }),
  RulingMade: (event, { lang }) => ({ level: "note", line: rulingLine(event, lang) }),
  Rewound: null,
  QueueChanged: ({ held: { length } }, { say }) =>
    length === 0
      ? []
      : say("note", {
          pt: line`${counted(length, "ação retida", "ações retidas")}`,
          en: line`${counted(length, "action", "actions")} held`,
        }),
};

export const sessionLine = ({ number, title }: { number: number; title: string }, lang: Lang): Line =>
  line`${{ pt: "Sessão", en: "Session" }[lang]} ${number}${title && line`: ${toned("text", title)}`}`;

function tellOne<T extends Event["type"]>(type: T, event: EventOf<T>, voice: Voice): Told[] {
  return [tellers[type]?.(event, voice) ?? []].flat();
}

/** Puts events into words. A roll that was called for is mentioned only while it is still awaited. */
export function tell(events: readonly Event[], names: Names, lang: Lang): Told[] {
  const who = (id: Id | null | undefined) => [toned("name", names[id ?? ""] ?? { pt: "alguém", en: "somebody" }[lang])];
  const voice: Voice = {
    lang,
    names,
    who,
    all: (ids) => listed(ids.map(who), lang),
    say: (level, both) => ({ level, line: both[lang] }),
  };
  return events.flatMap((event, index) =>
    event.type === "RollCalled" && index < events.length - 1 ? [] : tellOne(event.type, event, voice),
  );
}
