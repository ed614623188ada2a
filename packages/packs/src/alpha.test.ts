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

test("every entry is described in both languages, and every automated one has an example", () => {
  const lacking = packSections.flatMap((section) =>
    Object.entries(pack[section] ?? {}).flatMap(([name, { about, en, support = "automated" }]) => {
      const hasExample = examples.some((one) => one.section === section && one.name === name);
      return about?.pt && en && (hasExample || support !== "automated") ? [] : `${section}: ${name}`;
    }),
  );
  expect(lacking).toEqual([]);
});
