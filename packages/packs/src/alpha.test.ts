import { packSections } from "@sumula/domain";
import { expect, test } from "vitest";
import { playScene } from "../../../test/support/scenes.ts";
import { bundledPacks, readPack } from "./index.ts";

const read = readPack(bundledPacks.alpha);
if (!read.ok) throw new Error(JSON.stringify(read.refusal));
const { pack, examples } = read;

const usual = "duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0";

/**
 * An example is a scene. Its line `duelo SHEET contra SHEET` starts a fight in which Iara is to act against Bruto.
 * One with no sheet at all has the usual duel.
 */
const sceneOf = (example) =>
  (/^(duelo|ficha|pdm) /m.test(example) ? example : `${usual}\n${example}`).replace(
    /^duelo (.+) contra (.+)$/m,
    "ficha Iara: $1\npdm Bruto: $2\ncombate Iara contra Bruto\niniciativa Iara[6] Bruto[1] => turn Iara",
  );

test.each(examples)("$section: $name", async ({ example }) => {
  expect(example).toContain("=>");
  await playScene(sceneOf(example), { type: "InstallPack", pack });
});

test.each([
  [
    "a sustained spell holds the PM that were paid for it",
    `ficha Iara: F0 H3 R4 A1 PdF0; Magia Elemental, Elementalista (terra)
    Iara conjura Garras de Atavus => Iara 17 PM
    Iara perde 10 PM
    descanso 8 horas => Iara 17 PM
    Iara desativa Garras de Atavus
    Iara conjura Garras de Atavus; sem custo
    descanso 8 horas => Iara 20 PM`,
  ],
  [
    "casting a sustained spell again at no cost frees none of its PM",
    `Iara conjura Força Mágica 6 PM em Bruto; extra fa[1] fd[1] => Iara 34 PM
    Iara conjura Força Mágica 2 PM em Bruto fa[1] fd[1]
    Iara recupera 9 PM => Iara 34 PM`,
  ],
  [
    "under the death rule, one whom a vorpal blow fells still tests A",
    `regras morte
    duelo F2 H3 R8 A1 PdF0; Arma +1 (Vorpal) contra F2 H1 R1 A1 PdF0
    Iara ataca Bruto fa[6] fd[1] morte[1] teste[5] => against 1; Bruto is morto`,
  ],
  [
    "a sense that an effect lends counts as one on the sheet does",
    `regras esquiva
    duelo F1 H1 R2 A1 PdF0 contra F2 H5 R2 A1 PdF0; Anfíbio, Cego
    Bruto ativa Anfíbio
    Iara ataca Bruto fa[1] esquiva[1] => against 3`,
  ],
  [
    "a modifier for dodges changes no other roll when the dodge rule is in use",
    `regras esquiva
    duelo F1 H2 R2 A1 PdF0; Visão Ruim contra F2 H5 R3 A1 PdF0; Zumbi
    Bruto testa R teste[1] => against 3
    Iara ataca Bruto fa[1] esquiva[1] => FA 4; against 1`,
  ],
  [
    "the damage that the GM sets takes the place of what a spell's steps take",
    `Iara conjura Bomba de Vento em Bruto; dano 3 teste[5] dano[6] => Bruto 7 PV`,
  ],
  [
    "the damage that the GM sets in a chase leaves a poison's loss as it is",
    `ficha Iara: F1 H1 R2 A1 PdF1
    pdm Bruto: F1 H3 R2 A1 PdF0
    Bruto fica Envenenado
    perseguição Iara atrás de Bruto; distância 6
    iniciativa Iara[1] Bruto[6]
    Bruto corre fa[1] fd[5]
    Iara corre fa[1] fd[5]
    Iara atira em Bruto; dano 3 fa[1] fd[1] => Bruto 6 PV`,
  ],
  [
    "a spell for one target is kept up for each that it was cast on, and one for several at its highest cost",
    `ficha Iara: F0 H3 R8 A1 PdF0; Arcano
    ficha Bento: F0 H1 R2 A1 PdF0
    pdm Bruto: F1 H1 R4 A1 PdF0
    Iara conjura Proteção Mágica Superior 1 PM
    Iara conjura Proteção Mágica Superior 5 PM em Bento
    Iara conjura Marcha da Batalha 2 PM
    Iara conjura Marcha da Batalha 4 PM em Bento => Iara 28 PM
    combate Iara contra Bruto
    iniciativa Iara[6] Bruto[1]
    Iara passa
    Bruto passa => Iara 18 PM`,
  ],
  [
    "each casting of a sustained spell on another target, and each summoning, holds its own PM",
    `ficha Iara: F0 H3 R8 A1 PdF0; Arcano
    ficha Bento: F0 H1 R2 A1 PdF0
    Iara conjura Garras de Atavus
    Iara conjura Garras de Atavus em Bento
    Iara conjura Criatura Mágica 5 PM
    Iara conjura Criatura Mágica 1 PM
    Iara conjura Praga de Kobolds 5 PM teste[3] => Iara 19 PM
    descanso 8 horas => Iara 19 PM
    Iara desativa Criatura Mágica
    descanso 8 horas => Iara 25 PM`,
  ],
  [
    "a pack's doubled cost adds to the program's",
    `ficha Iara: F0 H3 R8 A1 PdF0; Elfo Negro (branca), Restrição de Poder
    Iara fica Luz do Dia
    Iara ativa Restrição de Poder
    Iara conjura Luz => Iara 37 PM`,
  ],
  [
    "the attack that a spell repeats leaves its caster's focus",
    `regras concentrado
    duelo F3 H3 R8 A1 PdF0; Arcano contra F1 H1 R9 A0 PdF0
    Iara conjura A Aporrinhação de Nimb em Bruto fa[1] fd[3]
    Bruto passa
    Iara concentra F fa[1] fd[3] => Iara is concentracao`,
  ],
  [
    "a barrier of wind is no help in a contest, and a crash does not hurt a ghost",
    `ficha Iara: F0 H3 R8 A1 PdF0; Arcano
    pdm Bruto: F1 H2 R4 A1 PdF0; Fantasma
    Iara conjura Barreira de Vento
    perseguição Bruto atrás de Iara; distância 8
    iniciativa Iara[1] Bruto[6]
    Bruto corre fa[3] fd[3] => FD 6
    obstáculo Bruto distância[1 1] dano[6 6] fd[1] => Bruto 20 PV`,
  ],
  [
    "a test's label may name a damage type in any of its spellings",
    `ficha Iara: F0 H3 R1 A1 PdF0; Golem
    Iara tests R against magic => passes`,
  ],
  [
    "a bow's bane does nothing in melee",
    `duelo F2 H2 R3 A1 PdF2; Arco +1 (Flagelo (mortos-vivos)) contra F2 H1 R6 A2 PdF1; Zumbi
    Iara ataca Bruto; extra fa[1] fd[1] => FA 5
    Iara atira em Bruto fa[1] fd[1] => FA 7`,
  ],
  [
    "a caster who ends a spell that it shares with others ends it on all",
    `Iara conjura Nevoeiro de Sszzaas em Bruto
    Iara desativa Nevoeiro de Sszzaas => Iara is not Nevoeiro de Sszzaas; Bruto is not Nevoeiro de Sszzaas`,
  ],
  [
    "what a caster sustains ends when it is retired",
    `ficha Iara: F0 H3 R8 A1 PdF0; Arcano
    ficha Bento: F0 H1 R2 A1 PdF0
    Iara conjura Garras de Atavus em Bento
    Iara conjura Criatura Mágica 3 PM
    aposenta Iara => Bento is not Garras de Atavus; Criatura 1 has gone`,
  ],
])("%s", (_, scene) => playScene(sceneOf(scene.replace(/^ +/gm, "")), { type: "InstallPack", pack }));

test("every entry is described in both languages, and every automated one has an example", () => {
  const lacking = packSections.flatMap((section) =>
    Object.entries(pack[section] ?? {}).flatMap(([name, { about, en, support = "automated" }]) => {
      const hasExample = examples.some((one) => one.section === section && one.name === name);
      return about?.pt && en && (hasExample || support !== "automated") ? [] : `${section}: ${name}`;
    }),
  );
  expect(lacking).toEqual([]);
});
