import { expect, test } from "vitest";
import { terminal } from "./support/terminal.ts";

const { prompt, json } = terminal();

const cast = "rules dodge\nphysical dice\nsheet Lia: F2 H3 R2 A1 PdF0\nnpc Troll: F3 H1 R3 A1 PdF0\n";

test("the prompt completes, asks for dice and reactions, and closes with a receipt", async () => {
  await json(["play", "fight.sumula", "-"], `${cast}fight Lia vs Troll\ninitiative Lia[1] Troll[6]`);
  const { type, exit } = prompt(["play", "fight.sumula"]);
  expect(await type("", "Troll ›")).toMatch(/Troll to act.*█+ 15\/15 PV.*hurts/s);
  await type("Lia passes\r", "It is Troll's turn");
  await type("tr", "tr");
  await type("\t", "Troll ");
  await type("attacks Lia\r", "Troll's FA, 1d?");
  await type("9\r", "from 1 to 6");
  expect(await type("5\r", "Does Lia react? 1 dodge")).toContain("#3 Troll's FA: H 1 + F 3 + [5] = 9");
  await type("1\r", "Lia's dodge, 1d?");
  await type("6\r", "Lia's FD, 1d?");
  expect(await type("2\r", "Lia ›")).toContain("Lia: 10 → 7 PV");
  await type("Lia attacks Troll\r", "Lia's FA, 1d?");
  await type("\x03", "Cancelled");
  await type("Lia regains 2d PV\r", "Lia's healing, 2d?");
  await type("\x03", "Cancelled");
  await type("preview correct #3 [1]\r", "Lia, PV: 7 → 10");
  await type("audit #3\r", "table die");
  await type("help paralysis\r", "Paralysis (spell)");
  await type("quit\r", "Receipt: ");
  expect(await exit()).toBe(0);
  expect(await json(["state", "fight.sumula"])).toMatchObject({
    characters: [{ pv: 7 }, { pv: 15 }],
    encounter: { toAct: ["Lia"] },
  });

  const again = prompt(["play", "fight.sumula"]);
  await again.type("", "Lia ›");
  await again.type("\x1b[A\x1b[A", "help paralysis");
  await again.type("\x15\x04", "Receipt: ");
  expect(await again.exit()).toBe(0);
});

test("a new adventure is offered the Alpha pack, which help and completion then know", async () => {
  const { type, exit } = prompt(["play", "new.sumula"]);
  await type("", "[Y/n]");
  await type("\r", "Pack installed: Alpha");
  await type("help elf\r", "Elf (race, automated)");
  await type("sheet Lia: F0 H3 R2 A0 PdF0; Arcane\r", "automated: Arcane");
  await type("Lia casts Harp", "Harp");
  await type("\t", "oon");
  await type("\x15quit\r", "Receipt: ");
  expect(await exit()).toBe(0);
});

test("it takes pasted sheets, and in a chase draws the track and lists the manoeuvres", async () => {
  await json(["play", "chase.sumula", "-"], cast);
  const { type, exit } = prompt(["play", "chase.sumula"]);
  await type("", "›");
  await type("npc\r", "full stop");
  await type("Hound, 4N\rF1, H2, R1, A0, PdF0\rVantagens: Aceleração\r.\r", "automated: Aceleração");
  const shown = await type("chase Hound after Lia; gap 12\rinitiative Lia[6] Hound[1]\r", "out of range");
  expect(shown).toMatch(/●━+◆┄+┫ gap 12 · escape at 36.*Zigzag +\d.*Vanish \(20 or more\)/s);
  await type("Lia tries Vanish\rLia runs\r", "The rest of the paste (1)");
  await type("quit\r", "Receipt: ");
  expect(await exit()).toBe(0);
});

test("it says whether held actions can be resumed, and asks what an undo in a past session should do", async () => {
  const fight = "fight Lia vs Troll\ninitiative Lia[6] Troll[5]\nLia passes\ncorrect #1 [1]";
  await json(["play", "held.sumula", "-"], `${cast}${fight}`);
  const { type, exit } = prompt(["play", "held.sumula"]);
  await type("", "Troll ›");
  await type("held\r", "cannot be resumed yet. It is Troll's turn");
  await type("Troll passes\r", "Lia ›");
  await type("held\r", "can now be resumed");
  await type("resume\r", "Troll ›");
  await type("session Today\r", "Session 1");
  await type("undo\r", "1 replay, 2 record only");
  await type("2\r", "on record only; nothing changes");
  await type("undo: by mistake\r", "1 replay, 2 record only");
  await type("replay\r", "is undone");
  await type("quit\r", "Receipt: ");
  expect(await exit()).toBe(0);
});
