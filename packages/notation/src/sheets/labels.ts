import { remembered, type Scale, type Stat, scales, stats } from "@sumula/domain";
import type { Pool } from "./amounts.ts";
import { oneLine, plainOf, trimOf } from "./scanner.ts";

/** These patterns match text in lower case and without accents. */
export const statLabels: Record<Stat, string> = {
  F: "forca|strength|for|str|f",
  H: "habilidade|skill|ability|dexterity|hab|h",
  R: "resistencia|resistance|endurance|toughness|res|r",
  A: "armadura|armou?r|arm|a",
  PdF: "poder[ \\n_-]?(?:de[ \\n_-]?)?fogo|p\\. ?de fogo|fire[ _-]?power|p\\.d\\.f|pd ?f|pf|fp",
};

export const poolLabels: Record<Pool, string> = {
  pv: "p(?:on)?tos?\\s{1,4}de\\s{1,4}vida|pts\\.? de vida|(?:hit|health|life) points?|vida|health|life|p\\.v\\.?|(?:pv|hp)(?:'?s)?",
  pm: "p(?:on)?tos?\\s{1,4}(?:de\\s{1,4}(?:magia|mana)|heroicos?)|pts\\.? de magia|(?:magic|mana) points?|magia|mana|p\\.m\\.?|(?:pm|mp|ph)(?:'?s)?",
};

/** Matches the separator between a label and its number, as in `Força: 2` or `PV....20`. */
export const labelGap = " ?(?:[:=|;]\\s?\\|? ?|- |\\.{2,60} ?|\\n)?";

/** Matches the separator between a label and a number in brackets, as in `Força (2)` or `PV: [20]`. */
export const bracketGap = ":? ?[([](?=\\d{1,9}(?:(?: ?[-~] ?| a )\\d{1,9})?[)\\]])";

/** Things that a sheet counts and that are no traits, as in `Dinheiro 30`. */
export const tallyLabel =
  "p(?:on)?t(?:os?|s)\\.? de (?:heroi|heroismo|experiencia|acao|destino|sorte|honra|fama|sanidade)|(?:hero|experience|action|fate) points|experiencia|experience|exp|xp|pes?|dinheiro|money|ouro|gold|moedas?(?: de ouro)?|coins|pecas de ouro|tibares|tesouro|idade|age|anos|peso|weight|altura|height|iniciativa|initiative|deslocamento";

const spellsLabel = "magias(?: conhecidas| iniciais)?|spells";

const sections = {
  name: "nome(?: d[oa] personagem)?|personage(?:m|ns)|(?:character )?name|character|npc|pdm|criatura|monstro|creature|monster",
  traits:
    "(?:des)?vantage(?:m|ns)(?: unicas?| regiona(?:l|is)| raciais)?|(?:des)?vant|desv|pericias?|especializac(?:ao|oes)|kits?(?: de personagem)?|racas?|poderes(?: d[eo] kit)?|tracos|(?:unique )?(?:dis)?advantages?|skills|traits?|race|perks|flaws|powers",
  stats: "caracteristicas|atributos|estatisticas|ficha|stats|stat block|statistics|characteristics|attributes|sheet",
  points: "pontos(?: de personagem)?|pontuacao|pts|total(?: de pontos)?|(?:character )?points",
  scale: "escala(?: de poder)?|scale",
  damage: "tipos? de dano|dano|damage(?: types?)?",
  notes: `${spellsLabel}|itens|items|equipamentos?|equipment|inventario|inventory|dinheiro|money|tesouro|treasure|historia|historico|history|background|descricao|description|aparencia|personalidade|taticas?|tactics|notas?|notes?|obs|observac(?:ao|oes)|experiencia|xp|pes?|jogadora?|player|idade|age|fonte|source`,
};

export type Field = Stat | Pool | keyof typeof sections | "damageF" | "damagePdF";

const whole = (source: string) => new RegExp(`^(?:${source})$`);
const damageOf = (stat: Stat) =>
  `(?:${sections.damage}) (?:d[aeo] )?\\(?(?:${statLabels[stat]})\\)?|(?:${statLabels[stat]}) (?:${sections.damage})`;

const fields: [Field, RegExp][] = [
  ...stats.map((stat): [Field, RegExp] => [stat, whole(statLabels[stat])]),
  ["pv", whole(`(?:${poolLabels.pv})(?: max(?:imos?)?)?`)],
  ["pm", whole(`(?:${poolLabels.pm})(?: max(?:imos?)?)?`)],
  ["name", whole(sections.name)],
  ["traits", whole(`(?:${sections.traits})(?:(?: e | and |, | ?[/&] ?)(?:${sections.traits})){0,3}`)],
  ["stats", whole(sections.stats)],
  ["points", whole(sections.points)],
  ["scale", whole(sections.scale)],
  ["damageF", whole(damageOf("F"))],
  ["damagePdF", whole(damageOf("PdF"))],
  ["damage", whole(sections.damage)],
  ["notes", whole(sections.notes)],
];
const anyField = new RegExp(fields.map(([, { source }]) => source).join("|"));

/**
 * Finds the field that a label or a column heading names, as in "Força (F)", "Vantagens e Desvantagens" or "Perícia 2".
 */
export const fieldOf = remembered((label): Field | undefined => {
  if (label.length > 60) return undefined;
  const plain = trimOf(oneLine(plainOf(label).replaceAll("_", " ")), " *", " .:*");
  const find = (text: string) =>
    anyField.test(text) ? fields.find(([, pattern]) => pattern.test(text))?.[0] : undefined;
  const exact = find(plain);
  if (exact) return exact;
  const bare = /^([^([]+)[([][^()[\]]*[)\]]$/.exec(plain)?.[1];
  if (bare) return find(bare.trim());
  return /\d$/.test(plain) && find(trimOf(plain, "", " 0123456789")) === "traits" ? "traits" : undefined;
});

/** Tells the label of a list of spells from the other labels of notes. */
export const labelsSpells = (label: string): boolean =>
  fieldOf(label) === "notes" && new RegExp(spellsLabel).test(plainOf(label));

export const isStat = (field: Field | undefined): field is Stat => stats.some((stat) => stat === field);

const scaleWords: Record<Scale, RegExp> = {
  ningen: /^(n|ningen)$/,
  sugoi: /^(s|sugoi)$/,
  kiodai: /^(ki|k[iy]odai)$/,
  kami: /^(ka|kami)$/,
};

export const scaleOf = (word: string) => scales.find((scale) => scaleWords[scale].test(word.toLowerCase()));

export const meansEmpty = (text: string) =>
  /^(?:nenhuma?s?|nada|nao (?:tem|possui)|none|n\/a|[-.?]*)$/.test(plainOf(text));
