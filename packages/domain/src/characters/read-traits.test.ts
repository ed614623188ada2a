import { expect, test } from "vitest";
import { currentRules, rulebookOf } from "../versions/rulebooks.ts";
import { likelyTrait, profileOf, readTrait } from "./read-traits.ts";

const idOf = (text) => readTrait(text, currentRules).id;

test.each([
  [
    "Aceleração",
    ["ACELERACAO", "aceleração.", "Acceleration", "Aceleração [1 pt]", "Aceleração - 1 ponto", "Aceleração 1pt"],
  ],
  ["Inculto", ["Inculta", "incultos", "Inculto (-1)", "Inculto -1"]],
  ["Ataque Múltiplo", ["ataques multiplos", "Ataque-Múltiplo"]],
  ["Pontos de Vida Extras", ["Ponto de Vida Extra", "PVs extras", "pontos vida extra"]],
  ["Resistência à Magia", ["Resistencia a magia", "Resistência a Magias"]],
  ["Cego", ["Cega", "Deficiência Física (cego)", "Deficiência Física: Cega"]],
])("%s however it is written, with no level", (name, spellings) => {
  expect(idOf(name)).toBeDefined();
  for (const text of spellings) expect(readTrait(text, currentRules)).toEqual({ text, id: idOf(name) });
});

test.each([
  ["Pontos de Vida Extras x3", 3],
  ["Pontos de Vida Extras ×3", 3],
  ["Pontos de Vida Extras x 3", 3],
  ["Pontos de Vida Extrasx3", 3],
  ["Pontos de Vida Extras (3x)", 3],
  ["Pontos de Vida Extras (x 3)", 3],
  ["Pontos de Vida Extras (3 vezes)", 3],
  ["Pontos de Vida Extras III (1)", 3],
  ["3x Pontos de Vida Extras", 3],
  ["3 Pontos de Vida Extras", 3],
  ["Pontos de Vida Extras (3)", 3],
  ["Pontos de Magia Extras [2 pts]", 2],
  ["Pontos de Vida Extras (+2)", undefined],
  ["Pontos de Vida Extras (10)", undefined],
  ["Magia Irresistível (3)", 3],
  ["Energia Extra (2 pontos)", 2],
  ["Energia Extra 2", 2],
  ["Energia Extra nível 2", 2],
  ["Ataque Especial X", 10],
  ["Ataque Especial (F) IV", 4],
  ["Ataque Especial (PdF IV)", 4],
  ["Ataque Especial (F, nível 4)", 4],
  ["Ataque Especial II (F, 3)", 2],
  ["Ataque Especial (F, 3)", undefined],
  ["Ataque Especial [3 pts]", undefined],
  ["Ataque Especial 3 pontos", undefined],
])("the level of %s is %s", (text, level) => {
  expect(idOf(text)).toBeDefined();
  expect(readTrait(text, currentRules).level).toBe(level);
});

test.each([
  ["Ataque Especial (Força; Perigosa e Preciso)", ["F", "perigoso", "preciso"]],
  ["Ataque Especial Amplo [Poder de Fogo]", ["PdF", "amplo"]],
  ["Armadura Extra (calor/fogo e corte)", ["fogo", "corte"]],
  ["Armadura Extra: Poder de Fogo", ["PdF"]],
  ["Vulnerabilidade a eletricidade", ["eletrico"]],
  ["Invulnerável (ácido) [3 pts]", ["quimico"]],
])("the options of %s", (text, options) =>
  expect(readTrait(text, currentRules).options.toSorted()).toEqual(options.toSorted()),
);

test.each(["Fúria do Mar", "Armadura Extra (prata)", "Deficiência Física (manco)", "Casco Duro", ""])(
  "%j is left to the table, and is no slip",
  (text) => {
    expect(readTrait(text, currentRules)).toEqual({ text });
    expect(likelyTrait(text, currentRules)).toBeUndefined();
  },
);

test.each([
  ["tiro carregavl", "Tiro Carregável"],
  ["Acelerassão (1 pt)", "Aceleração"],
  ["Ataqe Especial II (F)", "Ataque Especial"],
  ["ataque espcial perigoso", "Ataque Especial"],
])("%s is a near miss for %s", (text, name) => {
  expect(idOf(text)).toBeUndefined();
  expect(likelyTrait(text, currentRules)).toBe(name);
});

test("extra points raise a computed pool, and never a printed one", () => {
  const sheet = { name: "Zefa", F: 0, H: 0, R: 1, A: 0, PdF: 0 };
  const traits = ["Pontos de Vida Extras x2", "PV Extra", "Pontos de Magia Extras"];
  expect(profileOf({ ...sheet, traits }, currentRules)).toMatchObject({ maxPv: 35, maxPm: 15 });
  expect(profileOf({ ...sheet, traits, pv: 8 }, currentRules)).toMatchObject({ maxPv: 8, maxPm: 15 });
  expect(profileOf({ ...sheet, R: 0 }, currentRules)).toMatchObject({ maxPv: 1, maxPm: 1 });
});

test.each([
  "Invulnerabilidade (tudo menos magia)",
  "Invulnerabilidade a tudo, exceto fogo",
  "Armadura Extra (ataques não mágicos)",
  "Extra Armour (all but fire)",
])("%s is left to the table, not turned against what it excepts", (text) =>
  expect(readTrait(text, currentRules)).toEqual({ text }),
);

test.each([
  ["Sentidos Especiais (todos)", ["audicao-agucada", "radar", "ver-o-invisivel"], undefined],
  ["Sentidos Especiais (audição e faro aguçados)", ["audicao-agucada"], undefined],
  ["Sentidos Especiais: todos, exceto radar", ["audicao-agucada", "ver-o-invisivel"], ["radar"]],
  ["Special Senses (all)", ["audicao-agucada", "radar", "ver-o-invisivel"], undefined],
  ["Sentidos Especiais (faro e visão aguçados)", undefined, undefined],
  ["Resistência à Magia (+3)", ["+3"], undefined],
  ["Resistência à Magia +4", ["+4"], undefined],
  ["Resistência à Magia (+1)", undefined, undefined],
  ["Resistência à Magia (+3 pontos)", undefined, undefined],
])("the options of %s, today and under the first rules", (text, options, first) => {
  expect(readTrait(text, currentRules).options).toEqual(options);
  expect(readTrait(text, rulebookOf(1)).options).toEqual(first);
});
