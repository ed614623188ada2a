import { currentRules, entriesOf, likelyTrait, readTrait, remembered, spellingsOf, stem } from "@sumula/domain";
import { withoutBrackets } from "./scanner.ts";

/**
 * These common traits are not automated. The reader needs their names to tell a list from prose and a wrapped name
 * from two names, and to avoid warning of a misspelling in a correct name.
 */
const tableTraits = `
  Adaptador, Aliado, Aliado Gigante, Alquimista, Aparência Inofensiva, Arcano, Área de Batalha, Boa Fama, Clericato,
  Elementalista, Familiar, Forma Alternativa, Imortal, Imunidade, Ligação Natural, Membros Elásticos, Memória Expandida,
  Mentor, Movimento Especial, Paladino, Patrono, Possessão, Riqueza, Sentidos Especiais, Separação, Telepatia,
  Técnica de Luta, Voo, Xamã, Levitação, Magia Branca, Magia Negra, Magia Elemental, Companheiro Animal,
  Audição Aguçada, Faro Aguçado, Visão Aguçada, Infravisão, Radar, Ver o Invisível, Visão de Raio X, Visão no Escuro,
  Ambiente Especial, Bateria, Código de Honra, Código dos Heróis, Código da Honestidade, Deficiência Física,
  Dependência, Fetiche, Insano, Interferência, Interferência Mágica, Má Fama, Maldição, Modelo Especial, Monstruoso,
  Armadura Extra, Vulnerabilidade, Invulnerabilidade, Poder Vergonhoso, Fobia, Mudo, Surdo,
  Humano, Anão, Elfo, Elfo Negro, Gnomo, Halfling, Meio-Elfo, Meio-Orc, Meio-Dragão, Meio-Abissal, Meio-Celestial,
  Meio-Gênio, Meio-Golem, Alien, Anfíbio, Centauro, Goblin, Kemono, Minotauro, Ogre, Troglodita, Anjo, Demônio, Fada,
  Licantropo, Construto, Androide, Ciborgue, Golem, Mecha, Nanomorfo, Robô Positrônico, Morto-Vivo, Esqueleto,
  Fantasma, Múmia, Vampiro, Zumbi, Youkai,
  Animais, Arte, Ciência, Crime, Esporte, Idiomas, Investigação, Manipulação, Máquinas, Medicina, Sobrevivência,
  Furtividade, Intimidação, Lábia, Rastreio, Montaria, Natação, Primeiros Socorros, Capa e Espada, Usos e Costumes`;

const tableNames = tableTraits.split(",").map((name) => name.trim());
const known = new Set(tableNames.map(stem));

export const traitNames = [...tableNames, ...entriesOf(currentRules, "trait").flatMap(spellingsOf)];
const qualified = [
  "Código de Honra",
  "Sentidos Especiais",
  "Imunidade",
  "Insano",
  "Aliado",
  "Maldição",
  "Vulnerabilidade",
  "Invulnerabilidade",
  "Armadura Extra",
  "Fobia",
  "Dependência",
].map(stem);
const level = /(?: (?:x ?\d+|\d+x?|[IVX]+|-\d+))+$/i;

export const traitOf = (text: string) => readTrait(text, currentRules);
export const isAutomated = (text: string) => traitOf(text).id !== undefined;

/** Tests whether the text names a trait, automated or not, with or without a level and brackets. */
export const isTraitName = remembered((text) => {
  if (text.length > 400) return false;
  const bare = (withoutBrackets(text).split(":")[0] ?? "").trim();
  if (!bare || bare.length > 80) return false;
  const name = stem(bare.replace(level, ""));
  if (known.has(name) || isAutomated(text)) return true;
  return / (?:d[aeo]s?|a|à|ao|contra) /.test(bare) && qualified.some((head) => name.startsWith(`${head} `));
});

export const nearMissOf = remembered((text) => (isTraitName(text) ? undefined : likelyTrait(text, currentRules)));

/** Tests for a trait's name that often qualifies a noun instead, as in "Arqueira Arcana". */
export const isAdjective = (text: string) => /^(?:arcan[oa]|monstruos[oa]|insan[oa]|imortal)(?: \(.*)?$/i.test(text);
