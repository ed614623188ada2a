import { makeLine, parseLine } from "@sumula/notation";
import { expect, test } from "vitest";
import { game } from "./support/game.ts";
import { blocksOf, marksOf, pages, textOf } from "./support/manual-pages.ts";
import { tables } from "./support/manual-tables.ts";

const names = ["Lia", "Bento", "Troll", "Moto", "Rato 1", "Rato 2"];
const load = (file) => (file.endsWith(".yaml") ? blocksOf("packs.md", "yaml")[0] : "Sapo: F1 H1 R1 A0 PdF0");
const context = { characters: names.map((name) => ({ id: name, name })), newId: () => "id", load };

const codeIn = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);

const rows = Object.entries(tables)
  .filter(([mark, [head]]) => mark.startsWith("tables/notation.yaml") && head.length === 3)
  .flatMap(([, [, ...rows]]) => rows.map(([pt, en]) => [codeIn(pt.pt), codeIn(en.en)]));

/** A sheet keeps its traits as they were typed, so only the rest of its line can be compared. */
function meaning(line) {
  const read = parseLine(line, context);
  expect(read, line).toMatchObject({ ok: true });
  const [command] = read.commands;
  if (command.type === "AdjustSheet")
    return JSON.stringify({ ...command, add: command.add?.length, drop: command.drop?.length });
  return makeLine(command.sheet ? { ...command, sheet: { ...command.sheet, traits: [] } } : command, (id) => id, "pt");
}

test("every line in the notation's tables means the same in both languages", () => {
  expect(rows.length).toBeGreaterThan(50);
  for (const [pt, en] of rows) expect(en.map(meaning)).toEqual(pt.map(meaning));
});

const cast = `pacote alpha
  pacote de casa.yaml
  regras esquiva, morte, concentrado
  ficha Lia: F2 H3 R2 A1 PdF1; 9 PV; 30 PM; Aceleração, Acrobacia, Ataque Especial II, Ataque Múltiplo, Paralisia, Tiro Carregável, Poder Oculto, Arena (mata), Parceiro, Deflexão, Energia Extra 2
  ficha Bento: F0 H3 R3 A1 PdF1; Arcano, Parceiro
  pdm Troll: F2 H2 R4 A1 PdF1; Tiro Múltiplo
  pdm Moto: F1 H0 R2 A1 PdF0
  pdm 2x Rato: F0 H1 R1 A0 PdF0
  golpe Rede: 1 PM; resiste R-1 ou indefeso por 2 rodadas
  Lia ganha 2x Cura Menor
  Lia ganha 3 PE`;
const fight = "combate Lia, Bento contra Troll, Rato*";
const liaFirst = `${fight}\niniciativa Lia[6] Bento[6] Troll[1] Rato*[1]`;
const foesFirst = `${fight}\niniciativa Lia[1] Bento[1] Troll[5] Rato*[6]`;
const chase = "perseguição Troll atrás de Lia; distância 8\niniciativa Lia[6] Troll[1]";

/** Roll #7 is a blow that does not hurt, and action @12 is an attack by Lia. */
const toDispute = `ficha Lia: F2 H3 R2 A1 PdF0
  pdm Troll: F2 H2 R4 A3 PdF0; Fúria
  pdm 2x Rato: F0 H1 R1 A0 PdF0
  combate Lia contra Troll, Rato*
  iniciativa Lia[6] Troll[2] Rato 1[1] Rato 2[1]
  Troll ataca Lia; extra fa[1] fd[6]
  ${"Lia ataca Troll; extra fa[1] fd[3]\n".repeat(5)}
  Lia ataca Troll fa[1] fd[3]
  Troll passa
  Rato 1 passa
  Rato 2 passa
  contesta #7`;

/** Moments of a game. Each example must be accepted at one of them. */
const scenes = [
  `${cast}\n${liaFirst}\nLia perde 1 PV`,
  cast,
  "",
  `${cast}\nvincula Moto a Lia\nvincula Troll a Lia como forma`,
  `${cast}\nvincula Troll a Lia como forma\nLia vira Troll`,
  `${cast}\n${fight}`,
  `${cast}\n${foesFirst}`,
  `${cast}\n${foesFirst}\nRato* passa`,
  `${cast}\n${foesFirst}\nRato* passa\nTroll ataca Lia; pendente fa[5]`,
  `${cast}\ncombate Lia contra Troll\niniciativa Lia[6] Troll[1]\nLia ativa Arena\nLia recebe F+2\nLia fica indefeso`,
  `${cast}\n${chase}`,
  `${cast}\nperseguição Troll | Rato* atrás de Lia | Bento; distância 8\niniciativa Lia[1] Bento[1] Troll[6] Rato*[1]`,
  `${cast}\nperseguição Rato* atrás de Lia | Bento; distância 8\niniciativa Lia[1] Bento[1] Rato*[6]`,
  toDispute,
  `${toDispute}\ndados digitais\nanula @12`,
];

/** A line starts with a name of the cast, or with one of these words and more. The name of a rule is no line. */
const lineStart =
  /^(?!iniciativa alpha)((Lia|Bento|Troll|Rato \d|Rato\*) (?!em |in )|(pdm|regras|rules|pacote|pack|perseguição|chase|corrida|race|iniciativa|initiative) )[^…]+$/;

const quoted = pages
  .filter((page) => marksOf(page).length > 0)
  .flatMap((page) => codeIn(textOf(page).replaceAll("\\|", "|")))
  .filter((code) => lineStart.test(code));

test("every line that the reference pages quote is accepted in some game", async () => {
  const adventures = [];
  for (const scene of scenes) {
    const { adventure } = await game();
    expect(await adventure.play(scene, { load }), scene).toMatchObject({ ok: true });
    adventures.push(adventure);
  }
  async function isAccepted(line) {
    for (const adventure of adventures) if ((await adventure.preview(line, { load })).ok) return true;
    return false;
  }
  const refused = [];
  for (const line of new Set([...rows.flat(2), ...quoted])) if (!(await isAccepted(line))) refused.push(line);
  expect(refused).toEqual([]);
});
