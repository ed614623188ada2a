import { explainNotation } from "@sumula/wording";
import { expect, test } from "vitest";
import { parseSheets } from "./read.ts";

const abilities = {
  forca: { value: 1 },
  habilidade: { value: "2" },
  resistencia: { value: 0 },
  armadura: { value: 4 },
  poderDeFogo: { value: 5 },
};
const plain = {
  name: "Zefa",
  type: "npc",
  system: { abilities, vida: { value: 3, max: 99 }, npc: { escala: "kami" } },
};
const zefa = { name: "Zefa", F: 1, H: 2, R: 0, A: 4, PdF: 5, pv: 1, pm: 1 };
const json = JSON.stringify;
const sheets = (text) => parseSheets(text).sheets.map(({ sheet }) => sheet);

test("works out the maxima, and takes no rank for a scale", () => expect(sheets(json(plain, null, 2))).toEqual([zefa]));

test("reads an array and JSON Lines", () => {
  expect(sheets(json([plain, plain]))).toEqual([zefa, zefa]);
  expect(sheets(`${json(plain)}\r\n\r\n${json(plain)}\n`)).toEqual([zefa, zefa]);
});

test("reads an actor pasted from a chat", () => expect(sheets(`\`\`\`json\n${json(plain)}\n\`\`\``)).toEqual([zefa]));

test("adds bonuses and a race's active effects, once", () => {
  const changes = [{ key: "system.abilities.resistencia.bonus", value: "+1" }];
  const [{ sheet, warnings }] = parseSheets(
    json({
      name: "Zefa",
      system: {
        abilities: { ...abilities, resistencia: { value: 1, bonus: 1 } },
        vida: { bonus: 4 },
        attributes: { tipoDeDano: { forca: { value: "Corte" }, poderDeFogo: { value: "" } } },
      },
      effects: [{ origin: "Actor.a.Item.b", changes }],
      items: [
        { name: "Anão", type: "vantagemUnica", effects: [{ changes }, { disabled: true, changes }] },
        { name: "Sono", type: "magia" },
        { name: "Corda", type: "objeto" },
      ],
    }),
  ).sheets;
  expect(sheet).toEqual({ ...zefa, R: 3, pv: 9, pm: 5, damage: { F: "Corte" }, traits: ["Anão"], spells: ["Sono"] });
  expect(warnings).toEqual([{ code: "sheet-skipped", text: "Corda" }]);
});

const withItems = (...items) => parseSheets(json({ ...plain, items })).sheets[0];
const bonus = (ability, rest) => ({ key: `system.abilities.${ability}.bonus`, value: 2, ...rest });

test.each([
  [{ changes: [bonus("forca", { mode: 2 })] }, 3],
  [{ system: { changes: [bonus("forca", { type: "add" })] }, duration: { value: null, units: "seconds" } }, 3],
  [{ system: { changes: [bonus("forca", { type: "subtract", value: "1" })] } }, 0],
])("reads the effects of old and new versions: %j", (effect, F) =>
  expect(withItems({ name: "Gigante", effects: [effect] })).toMatchObject({ sheet: { F }, warnings: [] }),
);

test.each([
  ["Arena", {}],
  ["Resistência à Magia", {}],
  ["Transe", { flags: { tresdetalpha: { combatOnly: true } } }],
  ["Bênção", { duration: { rounds: 3 } }],
  ["Bênção", { duration: { value: 3, units: "rounds" } }],
])("the bonus of %s is not permanent", (name, rest) => {
  const effect = { name: "H+2", system: { changes: [bonus("habilidade", { type: "add" })] }, ...rest };
  expect(withItems({ name, effects: [effect] })).toMatchObject({ sheet: { H: 2 }, warnings: [{ text: "H+2" }] });
});

test("a change that is no sum is left out, with a warning", () =>
  expect(
    withItems({ name: "Gigante", effects: [{ system: { changes: [bonus("forca", { type: "override" })] } }] }),
  ).toMatchObject({ sheet: { F: 1 }, warnings: [{ code: "sheet-skipped" }] }));

test("damage modifiers are protections", () => {
  const item = (name, kind, types) => ({ name, system: { damageModifiers: [{ kind, types }] } });
  const { sheet } = withItems(
    item("Vulnerabilidade", "vulnerabilidade", ["Elétrico", "Sônico"]),
    item("Casco", "armaduraExtra", ["Corte"]),
    item("Invulnerabilidade", "invulnerabilidade", []),
  );
  expect(sheet.traits).toEqual([
    "Vulnerabilidade (Elétrico, Sônico)",
    "Casco",
    "Armadura Extra (Corte)",
    "Invulnerabilidade",
  ]);
});

test.each([
  [json({ nome: "Zefa", poder: 1, habilidade: 2, resistencia: 3 }), "Victory"],
  [json({ name: "Zefa", stats: { P: 1, H: 2, R: 3 } }), "Victory"],
  [json({ name: "Zefa", system: { atributos: { poder: { value: 1 } } } }), "Victory"],
  [json({ system: { abilities: { ...abilities, armadura: {} } } }), "Armadura"],
  [json({ system: { abilities: { ...abilities, forca: { value: "1d" } } } }), '"forca 1d"'],
  [json({ name: "Zefa" }), '"system"'],
  [json(plain).slice(0, -9), "malformed"],
  [`${json(plain)}\n{"name`, "Line 2"],
])("refusal %#", (text, words) => expect(explainNotation(parseSheets(text).problem, "en")).toContain(words));
