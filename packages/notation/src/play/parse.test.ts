import { explainNotation } from "@sumula/wording";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { completeLine } from "./complete.ts";
import { makeLine } from "./make.ts";
import { parseLine, retypedIn } from "./parse.ts";
import { isNotationRefusal } from "./refusals.ts";

const names = ["Lia", "Liana", "Anão Ferreiro", "Rato 1", "Rato 2", "Rei com Coroa", "Orzo, o Velho", "Escudo", "Moto"];
const context = { characters: names.map((name) => ({ id: name, name })), newId: () => "new" };
const read = (line) => {
  const result = parseLine(line, context);
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.commands[0];
};
const written = (command, lang) => makeLine(command, (id) => id, lang);
const refusal = (line, lang = "en") => {
  const { problem } = parseLine(line, context);
  return isNotationRefusal(problem) ? explainNotation(problem, lang) : problem.code;
};

describe("each line reads the same in both languages, and is written back as it was", () => {
  test.each([
    ["regras esquiva, iniciativa alpha", "rules dodge, alpha initiative", { rules: ["dodge", "alpha-initiative"] }],
    ["aposenta Rato 1", "retire Rato 1", { type: "RetireCharacter", character: "Rato 1" }],
    ["sessão A torre: parte 2", "session A torre: parte 2", { title: "A torre: parte 2" }],
    ["dados físicos", "physical dice", { physical: true }],
    ["sem escudo", "no screen", { screen: false }],
    ["> Ele diz: “fa[6]”; e sai.", "> Ele diz: “fa[6]”; e sai.", { text: "Ele diz: “fa[6]”; e sai." }],
    [
      "combate Lia, Liana contra Rato 1 contra Rato 2",
      "fight Lia, Liana vs Rato 1 vs Rato 2",
      { sides: [["Lia", "Liana"], ["Rato 1"], ["Rato 2"]] },
    ],
    [
      "iniciativa Lia[4], Rato 1",
      "initiative Lia[4], Rato 1",
      { characters: ["Lia", "Rato 1"], dice: [{ by: "Lia", faces: [4] }] },
    ],
    [
      "Lia atira em Rato 1; esquiva fa[5] esquiva[2]",
      "Lia shoots Rato 1; dodge fa[5] dodge[2]",
      { stat: "PdF", reactions: [{ reaction: "dodge" }] },
    ],
    [
      "Lia ataca Rato 1; tipo fogo; Rato 1 Deflexão 2",
      "Lia attacks Rato 1; type fire; Rato 1 Deflection 2",
      { damageType: "fogo", reactions: [{ reaction: "deflexao", by: "Rato 1", blow: 2 }] },
    ],
    [
      "Lia ataca Rato 1 com Paralisia 3 PM; pendente fa[2]",
      "Lia attacks Rato 1 with Paralysis 3 PM; pending fa[2]",
      { using: [{ pm: 3 }], pace: "given" },
    ],
    ["Rato 2 entra com Rato 1", "Rato 2 joins Rato 1", { ally: "Rato 1" }],
    [
      "Lia recebe F+2, FD-1 por 1 rodada",
      "Lia gets F+2, FD-1 for 1 round",
      {
        modifiers: [
          { on: "F", amount: 2 },
          { on: "FD", amount: -1 },
        ],
        rounds: 1,
      },
    ],
    ["Lia remove PdF+1", "Lia removes PdF+1", { type: "RemoveModifiers" }],
    ["Lia perde 3 PV", "Lia loses 3 PV", { pool: "pv", amount: -3 }],
    ["Lia testa H-1 teste[2]", "Lia tests H-1 test[2]", { stat: "H", modifier: -1 }],
    [
      "Lia testa Medicina difícil +1",
      "Lia tests Medicina hard +1",
      { skill: "Medicina", difficulty: "hard", modifier: 1 },
    ],
    ["rola 2d+2 teste[1 6]", "roll 2d+2 test[1 6]", { count: 2, modifier: 2, dice: [{ faces: [1, 6] }] }],
    [
      "perseguição Rato 1, Rato 2 atrás de Lia em Moto; pilotando; terreno estreito; distância 9; fuga em 40; ataques FA-2",
      "chase Rato 1, Rato 2 after Lia in Moto; piloting; terrain tight; gap 9; escape at 40; attacks FA-2",
      {
        targets: { people: ["Lia"], vehicle: "Moto" },
        travel: "piloting",
        terrain: "tight",
        gap: 9,
        escapeAt: 40,
        attackModifier: -2,
      },
    ],
    ["Lia manobra Pastorear; sem mudar terreno", "Lia tries Herd; keep terrain", { keepTerrain: true }],
    ["obstáculo Lia difícil distância[3 4]", "obstacle Lia hard gap[3 4]", { difficulty: "hard" }],
    ["Lia usa Poder Oculto A", "Lia uses Hidden Power A", { stat: "A" }],
    ["Lia ativa Parceiro com Liana", "Lia enables Partner with Liana", { partner: "Liana" }],
    [
      "Lia conjura Ataque Mágico em Rato 1 3 PM, Rato 2 1 PM",
      "Lia casts Magic Attack at Rato 1 3 PM, Rato 2 1 PM",
      { shares: [3, 1] },
    ],
    ["descanso 2 horas: Lia", "rest 2 hours: Lia", { hours: 2, characters: ["Lia"] }],
    [
      "magia Raio: 3 PM; FA H+2d+1; elétrico; resiste R-1 ou Paralisado por 2 rodadas",
      "spell Raio: 3 PM; FA H+2d+1; electric; resist R-1 or Paralysed for 2 rounds",
      {
        power: {
          pm: 3,
          fa: { stats: ["H"], dice: 2, bonus: 1 },
          resist: { modifier: -1, condition: "paralisado", rounds: 2 },
        },
      },
    ],
    ["continua; esquiva", "continue; dodge", { type: "Answer" }],
    [
      "contesta #7: caiu; e bateu: duas vezes",
      "dispute #7: caiu; e bateu: duas vezes",
      { roll: 7, reason: "caiu; e bateu: duas vezes" },
    ],
    [
      "corrige #7 [6] teste[3]; sem refazer: fica",
      "correct #7 [6] test[3]; record only: fica",
      { faces: [6], scope: "record", reason: "fica" },
    ],
    [
      "corrige @2 Lia ataca Rato 2; refazer: era o outro",
      "correct @2 Lia attacks Rato 2; replay: era o outro",
      { declaration: { targets: ["Rato 2"] }, scope: "replay" },
    ],
    ["anula @12", "void @12", { type: "VoidAction", action: 12 }],
    ["descarta tudo", "drop all", { count: "all" }],
    ["revela escudo", "reveal screen", { stream: "secret" }],
  ])("%s", (pt, en, facts) => {
    for (const line of [pt, en]) {
      expect(read(line)).toMatchObject(facts);
      expect([written(read(line), "pt"), written(read(line), "en")]).toEqual([pt, en]);
    }
  });
});

test.each([
  ["  LIA   ATACA   anao  FA [5]  ", { character: "Lia", targets: ["Anão Ferreiro"], dice: [{ purpose: "fa" }] }],
  ["lian passa", { character: "Liana" }],
  ["“Rei com Coroa”\u00a0recebe F\u22121", { character: "Rei com Coroa", modifiers: [{ amount: -1 }] }],
  ["Lia ataca Rei com Coroa com Ataque Especial II", { targets: ["Rei com Coroa"], using: [{ level: 2 }] }],
  ["combate Orzo, o Velho, Lia e Liana contra Escudo", { sides: [["Orzo, o Velho", "Lia", "Liana"], ["Escudo"]] }],
  ["Escudo passa", { type: "Pass", character: "Escudo" }],
  ["escudo", { type: "SetScreen" }],
  [
    "iniciativa Lia Anão Ferreiro Rato 2[3]",
    { characters: ["Lia", "Anão Ferreiro", "Rato 2"], dice: [{ by: "Rato 2" }] },
  ],
  ["regras alpha", { rules: ["dodge", "death", "scales", "focus", "alpha-initiative"] }],
  ["pdm 2x Sapo: F1 H1 R1 A0 PdF0", { owner: "gm", ids: ["new", "new"], numbered: true }],
  [
    "corrige @1 ficha Lia: F4 H2 R2 A0 PdF0; Vantagens: Voo: digitei errado",
    { declaration: { sheet: { F: 4, traits: ["Voo"] } }, reason: "digitei errado" },
  ],
  ["corrige @3 > Ela grita: corram!", { declaration: { text: "Ela grita: corram!" } }],
])("reads %s", (line, facts) => expect(read(line)).toMatchObject(facts));

test("a name may be shortened to a word that opens other lines", () => {
  const resolver = { ...context, characters: [{ id: "thug", name: "Golpe Baixo" }] };
  expect(parseLine("Golpe passa", resolver).commands).toMatchObject([{ type: "Pass", character: "thug" }]);
});

test("skips blank lines and comments", () => {
  expect(["", " \t", "# Lia passa"].map(read)).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["Lia ataca Rato", "Did you mean Rato 1 or Rato 2?"],
  ["Lia ataca Rtao 1", "Did you mean Rato 1?"],
  ["Lia ataca Mtoo", "Did you mean Moto?"],
  ["Lia ataca Ferreiro", "Did you mean Anão Ferreiro?"],
  ["Lia atca Rato 1", "Did you mean ataca?"],
  ["conbate Lia contra Rato 1", "Did you mean combate?"],
  ["Lia canta", '"canta" is not understood'],
  ["Lia ataca", "Missing a character's name"],
  ["combate Lia", "two sides"],
  ["Lia ataca Rato 1 fa[0]", "bad-face"],
  ["Lia ataca Rato 1 fa[3", "closing bracket"],
  ["Lia ataca Rato 1 [3]", "a label before the die"],
  ['Lia ataca "Rato 1', "closing quote"],
  ["Lia passa agora", "the end of the line"],
  ["Lia recebe F2", "such as F+2"],
  ["Lia perde 3", "such as 3 PV"],
  ["regras caos", "a rule"],
  ["perseguição Rato 1 atrás de Lia; voando", "on foot"],
  ["corrige #3", "the right die"],
  ["restaura #3", "such as @12"],
  ["corrige @3 desfaz", "a single action"],
  ["pdm de monstros.csv", "No file can be read"],
  ["pdm 501x Sapo: F1 H1 R1 A0 PdF0", "over-limit"],
  [`> ${"a".repeat(10_000)}`, "over-limit"],
])("refuses %s", (line, words) => expect(refusal(line)).toContain(words));

test("tells which action a line retypes", () => {
  expect(["Corrige @12 Lia passa", "corrige #12 [1]", "> @3"].map(retypedIn)).toEqual([12, undefined, undefined]);
});

test.each(["Lia testa Medicina (fácil)", "Lia tests Medicina, easy"])("%s names a difficulty", (line) => {
  expect(read(line)).toMatchObject({ skill: "Medicina", difficulty: "easy" });
});

test("any jumble of its own words is read or refused, in words", () => {
  const pieces =
    'Lia|Rato 1|ataca|usa|conjura|em|com|contra|corrige|@1|#2|[3]|fa[|]|"|;|:|,|2 PM|ficha|magia|FA|+|-1|por|iniciativa|perseguição|atrás de|rola|testa|descarta'.split(
      "|",
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 9 }), (parts) => {
      const result = parseLine(parts.join(" "), context);
      expect(result.ok || refusal(parts.join(" "), "pt")).toBeTruthy();
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["comb", "comb", ["combate"]],
  ["Lia at", "at", ["ataca", "atira em", "ativa"]],
  ["Lia ataca rato ", "rato ", ["Rato 1", "Rato 2"]],
  ["Lia ataca anao f", "anao f", ["Anão Ferreiro"]],
  ["Lia ataca rei", "rei", ['"Rei com Coroa"']],
  ["Lia manobra zig", "zig", ["Ziguezague"]],
  ["Lia conjura bola", "bola", ["Bola de Fogo"]],
  ["Lia ataca Rato 1; esq", "esq", ["esquiva"]],
])("completes %s", (line, typed, choices) => expect(completeLine(line, names, "pt")).toEqual({ typed, choices }));
