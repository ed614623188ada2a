import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { terminal } from "./support/terminal.ts";

const { cwd, sumula, spawned, json } = terminal();

const [iara, urso] = ["Iara: F2 H2 R2 A1 PdF0", "Urso: F1 H2 R2 A1 PdF2"];
const cast = `ficha ${iara}\npdm ${urso}\n`;
const fight = `${cast}combate Iara contra Urso\n`;
writeFileSync(join(cwd, "iara.txt"), iara);
writeFileSync(join(cwd, "two.txt"), `${iara}\n\n${urso}`);
writeFileSync(join(cwd, "fight.txt"), fight);
beforeAll(() => json(["play", "woods.sumula", "-"], `${fight}iniciativa Iara[6] Urso[1]\nUrso perde 9 PV`));

describe("odds", () => {
  test("are the same for sheets as text, in a file, and named from an adventure", async () => {
    const odds = await json(["odds", iara, urso]);
    // Iara's FA is 5 to 9 or 12, against an FD of 4 to 8 or 10.
    expect(odds).toMatchObject({ hit: expect.closeTo(21 / 36), meanDamage: expect.closeTo(67 / 36), stat: "F" });
    expect(odds.reply).toMatchObject({ hit: odds.hit, stat: "PdF" });
    expect(odds.win).toBeCloseTo(odds.lose, 10);
    expect(odds.win + odds.lose + odds.draw).toBeCloseTo(1, 10);
    expect(await json(["odds", "iara.txt", "urs", "--from", "woods.sumula"])).toEqual(odds);
  });

  test("count an optional rule", async () => {
    const nimble = "F1 H4 R2 A0 PdF0";
    const { hit: plain } = await json(["odds", iara, nimble]);
    const { hit: dodged } = await json(["odds", iara, nimble, "--rules", "esquiva"]);
    expect(dodged).toBeCloseTo((plain * 4) / 6, 10);
  });

  test("of a table are those of each choice as things stand", async () => {
    const { choices } = await json(["odds", "woods.sumula"]);
    expect(choices.map(({ by, stat, target }) => `${by} ${stat} ${target}`)).toEqual(["Iara F Urso", "Iara PdF Urso"]);
    expect(choices[0].knockOut).toBeCloseTo(21 / 36, 10);
    const chase = `${cast}perseguição Urso atrás de Iara; distância 20\niniciativa Iara[6] Urso[1]`;
    expect((await sumula(["odds", "-"], chase)).stdout).toMatch(/Choices for Iara · gap 20.*Run +41\.7% +\+0\.97/s);
  });

  test("are written as each language writes numbers", async () => {
    expect((await sumula(["odds", iara, urso])).stdout).toContain("hurts: 58.3% · mean damage: 1.86");
    expect((await sumula(["odds", iara, urso, "--lang", "pt"])).stdout).toContain("fere: 58,3% · dano médio: 1,86");
  });
});

describe("simulate", () => {
  // Its worker threads run a file that only the build has.
  const simulate = (args, input = "") => json(["simulate", ...args], input, spawned);

  test("gives the same result on any number of threads, and another for another seed", async () => {
    const forecast = (...flags) => simulate(["fight.txt", "--runs", "300", ...flags]);
    const alone = await forecast("--threads", "1");
    expect(alone.runs).toBe(300);
    expect(await forecast("--threads", "3")).toEqual(alone);
    expect((await forecast("--seed", "2")).rounds).not.toEqual(alone.rounds);
  });

  test("rolls anew the initiative that a script leaves to the program, and so agrees with the exact duel", async () => {
    const frail = (name) => `${name}: F9 H1 R1 A0 PdF0`;
    const exact = await json(["odds", frail("Iara"), frail("Urso")]);
    const script = `ficha ${frail("Iara")}\npdm ${frail("Urso")}\ncombate Iara contra Urso\niniciativa`;
    const { sides, draw } = await simulate(["-", "--runs", "2000"], script);
    for (const [{ low, high }, chance] of [
      [sides[0].win, exact.win],
      [draw, exact.draw],
    ]) {
      expect(chance).toBeGreaterThan(low);
      expect(chance).toBeLessThan(high);
    }
  });

  test("goes on from where an adventure stands, and stores nothing", async () => {
    const before = await json(["state", "woods.sumula"]);
    expect((await simulate(["woods.sumula", "--runs", "200"])).sides[0].win.low).toBeGreaterThan(0.9);
    expect(await json(["state", "woods.sumula"])).toEqual(before);
  });
});

test.each([
  [["odds", `${iara}; 9000 PV`, `${urso}; 9000 PV`], 1, /past the limit.*sumula simulate/],
  [["odds", "Iara", "Urso"], 1, /--from/],
  [["odds", "Iara", "Urzo", "--from", "woods.sumula"], 1, /Urso\?/],
  [["odds", "two.txt", urso], 1, /2 sheets/],
  [["odds", "F1-2 H1 R1 A1 PdF1", urso], 1, /F1-2/],
  [["odds", iara], 2, /opponent/],
  [["odds", "fight.txt"], 1, /Initiative/],
  [["odds", "woods.sumula", "--as", "players"], 1, /GM's sheets/],
  [["odds", "Iara", "Urso", "--from", "woods.sumula", "--as", "players"], 1, /no character/],
  [["simulate", "woods.sumula", "--as", "players"], 1, /GM's sheets/],
  [["simulate", "-"], 1, /No encounter/],
  [["simulate", "iara.txt"], 1, /Line 1/],
  [["simulate", "none.sumula"], 1, /Not found/],
  [["simulate", "fight.txt", "--runs", "0"], 2, /from 1 to/],
])("%j is refused", async (args, status, message) => {
  expect(await sumula(args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, "none.sumula"))).toBe(false);
});
