import { stem } from "../model/names.ts";
import { type DamageType, damageTypes } from "../model/vocabulary.ts";

const spellings: Record<DamageType, string[]> = {
  corte: ["corte", "cortante", "slashing", "cutting"],
  perfuracao: ["perfuração", "perfurante", "piercing"],
  esmagamento: ["esmagamento", "contusão", "impacto", "crushing", "bludgeoning"],
  fogo: ["fogo", "calor", "fire", "heat"],
  frio: ["frio", "gelo", "cold", "ice"],
  eletrico: ["elétrico", "eletricidade", "electric", "lightning"],
  quimico: ["químico", "ácido", "chemical", "acid"],
  sonico: ["sônico", "som", "sonic", "sound"],
  magia: ["magia", "mágico", "magic"],
};

const byStem = new Map(damageTypes.flatMap((type) => spellings[type].map((word) => [stem(word), type] as const)));

export const damageTypeNamed = (word: string): DamageType | undefined => byStem.get(stem(word));

/** The damage types that a text names, such as "corte e fogo". */
export const damageTypesIn = (text: string): DamageType[] => [
  ...new Set(
    stem(text)
      .split(" ")
      .flatMap((word) => byStem.get(word) ?? []),
  ),
];
