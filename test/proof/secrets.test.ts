import fc from "fast-check";
import { expect, test } from "vitest";
import { exportFormats, openAdventure } from "../../packages/library/src/index.ts";
import { game, surroundings } from "../support/game.ts";
import { forAll, plans, randomGame } from "../support/random-game.ts";
import { exported } from "./records.ts";

/** All that a viewer can read. Ids and times are the same in both games, and hashes are blanked. */
async function everything(adventure, as) {
  const views = {
    story: [],
    states: [],
    audit: await adventure.audit({ as }),
    statistics: await adventure.statistics({ as }),
  };
  for await (const passage of adventure.story({ as })) views.story.push(passage);
  for (let at = await adventure.head(); at > 0; at--) views.states.push(await adventure.state({ as, at }));
  views.verification = await adventure.verify({ as });
  for (const format of exportFormats) views[format] = await exported(adventure, format, { as });
  const blanked = Object.entries(views).map(([name, view]) => [
    name,
    JSON.stringify(view).replace(/[\da-f]{40,64}/g, "…"),
  ]);
  return Object.fromEntries(blanked);
}

async function expectAlike(one, other) {
  expect(await everything(other, "players")).toEqual(await everything(one, "players"));
  const [a, b] = [await everything(one, "gm"), await everything(other, "gm")];
  expect(a.jsonl).not.toEqual(b.jsonl);
}

const face = fc.integer({ min: 1, max: 5 });
const word = fc.stringMatching(/^Zq[a-z]{4,8}$/);
const secrets = fc.record({
  lurker: word,
  trait: word,
  reason: word,
  spell: word,
  H: fc.nat(2),
  R: fc.integer({ min: 1, max: 9 }),
  A: fc.nat(2),
  pv: fc.integer({ min: 200, max: 999 }),
  bonus: fc.integer({ min: 1, max: 3 }),
  faces: fc.array(face, { minLength: 7, maxLength: 7 }),
  hiddenDice: fc.integer({ min: 1, max: 9 }),
});

/** Whatever the secrets, Iara goes first, always hurts, and takes a blow of FA 14. */
function behindTheScreen({ lurker, trait, reason, spell, H, R, A, pv, bonus, faces, hiddenDice }, own) {
  const [initiative, fd, fa, corrected, test, undone, last] = faces;
  const F = 14 - H - fa - bonus;
  return `escudo
ficha Iara: F9 H9 R9 A0 PdF0; 300 PV
pdm Capelobo: F${F} H${H} R${R} A${A} PdF${R}; ${pv} PV; ${trait}
pdm ${lurker}: F${R} H${A} R${R} A${H} PdF0
magia ${spell}: ${bonus} PM; FA H+${bonus}d
${lurker} testa R teste[${test}]
${lurker} perde 1 PV
Capelobo recebe FA+${bonus}
combate Iara contra Capelobo
iniciativa Iara[${own[0]}] Capelobo[${initiative}]
Iara ataca Capelobo fa[${own[1]}] fd[${fd}]
Capelobo ataca Iara fa[${fa}] fd[${own[2]}]
contesta #5: ${reason}
corrige #5 [${corrected}]: ${reason}
Capelobo perde ${R} PV
corrige @12 Capelobo perde ${bonus} PV: ${reason}
Iara ataca Capelobo fa[${own[3]}] fd[${undone}]
desfaz: ${reason}
Iara ataca Capelobo fa[${own[3]}] fd[${last}]
altera ${lurker}: F${A} H${H} R${R} A0 PdF0; ${trait}
aposenta ${lurker}
dados digitais
rola ${hiddenDice}d+${pv}
Iara rola 2d
revela`;
}

test("sheets, names, rolls and reasons behind the screen leave no trace for players", async () => {
  const own = fc.array(face, { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(secrets, secrets, own, async (one, other, faces) => {
    fc.pre(one.pv !== other.pv);
    const [a, b] = [await game(behindTheScreen(one, faces)), await game(behindTheScreen(other, faces))];
    await expectAlike(a.adventure, b.adventure);
  });
  await fc.assert(property, { seed: 4, numRuns: 20 });
});

/** A random game whose GM's characters have secret pools, too deep to run out, and a secret trait. */
async function gameWith(plan, { pv, trait }) {
  const adventure = await openAdventure(undefined, surroundings(plan.seed + 1));
  const send = adventure.send.bind(adventure);
  let sent = 0;
  adventure.send = async (command) => {
    const { characters } = (await adventure.position()).game;
    // A character that is handed to the players is no secret any more.
    if (command.type === "SetOwner" || command.type === "LinkCharacter")
      return send({ type: "Narrate", text: "Chove." });
    const isSecret = command.sheet && (command.owner ?? characters[command.character]?.owner) === "gm";
    const sheet = {
      ...command.sheet,
      pv: 900_000 + pv,
      pm: 9000 + pv,
      traits: [...(command.sheet?.traits ?? []), trait],
    };
    return send(isSecret ? { ...command, sheet } : command, { id: `${trait}${sent++}` });
  };
  return randomGame(plan, { adventure, traits: plan.seed % 2 === 0 ? "alpha" : true });
}

test("nor do the GM's pools and traits in a random game", async () => {
  await forAll(12, [plans(), secrets, secrets], async (plan, one, other) => {
    fc.pre(one.pv !== other.pv);
    await expectAlike(await gameWith(plan, one), await gameWith(plan, other));
  });
});

test("no export holds a seed before it is revealed", async () => {
  const table = await game("dados digitais\nrola 1d\nescudo\nrola 1d");
  const [open, secret] = Object.values(await table.adventure.store.seeds());
  const shown = async () => {
    let text = "";
    for (const format of exportFormats) text += await exported(table.adventure, format, { as: "gm" });
    return [text.includes(open), text.includes(secret)];
  };
  expect(await shown()).toEqual([false, false]);
  await table.play("revela");
  expect(await shown()).toEqual([true, false]);
});
