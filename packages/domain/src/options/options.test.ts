import { expect, test } from "vitest";
import { brawl, convoy, duel, galgoFirst, stalemate, woods } from "../../../../test/support/cast.ts";
import { characterNamed, playScene } from "../../../../test/support/scenes.ts";
import { decide } from "../decide.ts";
import { Command } from "../model/commands.ts";
import { currentRules } from "../versions/rulebooks.ts";
import { optionsOf, overriddenOptionsInSteps } from "./options.ts";
import { atOnce } from "./steps.ts";

const ones = { die: ({ count }) => ({ roll: 1, faces: Array(count).fill(1) }), reaction: () => "none" };

async function offered(script, name) {
  const { table } = await playScene(script);
  const options = optionsOf(table, characterNamed(table, name).id, currentRules);
  const named = (ids) => ids?.map((id) => table.characters[id].name);
  const label = ({ command, entry }) => [command.type, entry, command.stat].filter(Boolean).join(" ");
  return {
    table,
    labels: options.map(label),
    find: (wanted) => {
      const option = options.find((it) => label(it) === wanted);
      return { ...option, targets: named(option.targets) };
    },
  };
}

const everything =
  "Arcano, Ataque Especial II (amplo), Ataque Múltiplo, Tiro Carregável, Paralisia, Toque de Energia, Membros Extras, " +
  "Poder Oculto, Energia Extra 2, Invisibilidade, Parceiro, Arena, Poder Vingativo, Restrição de Poder";

test.each([
  ["between encounters", woods({ iara: everything })],
  ["before initiative", `${woods({ iara: everything })}\ncombate Iara contra Urso`],
  ["in a fight", `${brawl({ rules: "alpha", iara: everything })}\nOnça perde 10 PV morte[1]`],
  ["short of PM", `${brawl({ iara: everything })}\nIara ativa Restrição de Poder\nIara perde 10 PM`],
  ["before a contest", convoy(4, { galgo: everything })],
  ["among a chase's attacks", `${convoy(6, { rules: "alpha", galgo: everything, lebre: everything })}${stalemate}`],
])("%s, all that is offered is legal at every target and amount, and costs what it says", async (_, script) => {
  const { table } = await playScene(script);
  const offers = Object.keys(table.characters).flatMap((id) =>
    optionsOf(table, id, currentRules).map((option) => [id, option]),
  );
  expect(offers.length).toBeGreaterThan(3);
  for (const [id, { command, targets = [], pm = [], cost, refusal }] of offers) {
    const outcome = decide(table, Command.parse(command), ones, currentRules);
    expect(outcome.ok ? undefined : outcome.refusal, JSON.stringify(command)).toEqual(refusal);
    if (!outcome.ok) continue;
    const [before, after] = [table.characters[id], outcome.game.characters[id]];
    if (outcome.game.encounter?.round === table.encounter?.round) expect(before.pm - after.pm).toBe(cost?.pm ?? 0);
    const aimed = targets.map((target) =>
      command.partner ? { ...command, partner: target } : { ...command, targets: command.targets.map(() => target) },
    );
    const paid = pm.map((amount) =>
      command.using ? { ...command, using: [{ ...command.using[0], pm: amount }] } : { ...command, pm: amount },
    );
    for (const variant of [...aimed, ...paid]) expect(decide(table, variant, ones, currentRules).ok).toBe(true);
  }
});

test("a plain fighter may attack, shoot, pass, wait or flee, on its own turn only", async () => {
  expect((await offered(duel(), "Iara")).labels).toEqual(["Attack F", "Attack PdF", "Pass", "Wait", "Flee"]);
  expect((await offered(duel(), "Urso")).labels).toEqual([]);
});

test("one who waits keeps their options during the turns of others, but for waiting again", async () => {
  expect((await offered(`${duel()}\nIara espera`, "Iara")).labels).toEqual(["Attack F", "Attack PdF", "Pass", "Flee"]);
});

test("the GM is offered what is legal only as an extra action, or only for free", async () => {
  const { table } = await playScene(`${duel({ iara: "Arcano" })}\nIara perde 99 PM\nIara passa`);
  const offers = (overrides) =>
    atOnce(overriddenOptionsInSteps)(table, characterNamed(table, "Iara").id, currentRules, overrides);
  expect(offers({ free: true })).toEqual([]);
  expect(offers({ extra: true }).map(({ command }) => command.type)).toEqual(["Attack", "Attack"]);
  const both = offers({ extra: true, free: true });
  expect(both.find(({ entry }) => entry === "bola-de-fogo").pm).toContain(3);
  for (const { command, cost } of both) {
    expect([decide(table, Command.parse(command), ones, currentRules).refusal, cost]).toEqual([undefined, undefined]);
  }
});

test("initiative is offered to those who have yet to roll", async () => {
  const script = `${woods()}\ncombate Iara contra Urso\niniciativa Iara[3]`;
  expect((await offered(script, "Urso")).labels).toEqual(["RollInitiative"]);
  expect((await offered(script, "Iara")).labels).toEqual([]);
  expect((await offered(script, "Onça")).labels).toEqual([]);
});

test("an attack is aimed at foes first, and a helpful spell at the caster and friends", async () => {
  const { find } = await offered(`${brawl({ onca: "Magia Branca" })}\nIara passa`, "Onça");
  expect(find("Attack F").targets).toEqual(["Iara", "Urso"]);
  expect(find("CastSpell cura-magica").targets).toEqual(["Onça", "Urso", "Iara"]);
});

test("costs and amounts follow the character's burdens and what it has left", async () => {
  const iara = "Arcano, Ataque Especial II, Ataque Múltiplo, Poder Vingativo, Restrição de Poder";
  const { find, labels } = await offered(`${brawl({ iara })}\nIara ativa Restrição de Poder\nIara perde 6 PM`, "Iara");
  expect(find("Attack ataque-especial F")).toMatchObject({ cost: { pm: 4, pv: 1 } });
  expect(find("Attack ataque-especial F").several).toBeUndefined();
  expect(find("Attack ataque-multiplo F")).toMatchObject({ several: true });
  expect(find("Attack ataque-multiplo F").pm).toBeUndefined();
  expect(find("CastSpell explosao")).toMatchObject({ several: true, pm: [2, 4] });
  expect(labels).not.toContain("CastSpell inferno-de-gelo");
});

test("a defender is offered the plain roll and each possible reaction, at its real cost", async () => {
  const script = `${duel({ rules: "esquiva", iara: "Deflexão, Restrição de Poder" })}
    Iara ativa Restrição de Poder
    Iara passa
    Urso atira em Iara fa[3]; pendente`;
  const { labels, find } = await offered(script, "Iara");
  expect(labels).toEqual(["Answer", "Answer dodge", "Answer deflexao"]);
  expect(find("Answer deflexao").cost).toEqual({ pm: 4, pv: 0 });
  expect((await offered(script, "Urso")).labels).toEqual([]);
});

test("a runner sees its side's manoeuvres, with the requirement of those that the gap rules out", async () => {
  const { labels, find } = await offered(galgoFirst(3), "Galgo");
  expect(labels).toHaveLength(9);
  expect(find("DeclareManoeuvre encurralar").refusal).toBeUndefined();
  expect(find("DeclareManoeuvre fechada").refusal).toEqual({
    code: "gap-requirement",
    what: "fechada",
    gap: 3,
    max: 2,
  });
  expect((await offered(galgoFirst(3), "Lebre")).labels).toEqual([]);
});

test("a caster may end a spell that it keeps up on another, out of turn", async () => {
  const script = `${duel({ iara: "Arcano" })}\nIara conjura Proteção Mágica 2 PM em Urso`;
  expect((await offered(script, "Iara")).labels).toEqual(["SwitchOff protecao-magica"]);
});

test("a player is offered only the table's own attacks that the sheet lists", async () => {
  const script = `golpe Rabanada: FA F+1d\ngolpe Patada: FA F+2d\n${duel({ iara: "Rabanada" })}`;
  const { labels } = await offered(script, "Iara");
  expect(labels).toContain("UseTrait Rabanada");
  expect(labels).not.toContain("UseTrait Patada");
});

test("in a crowd of 500, every legal target is listed and no other", async () => {
  const crowd = Array.from({ length: 499 }, (_, i) => `Saúva ${i + 1}`);
  const script = `${woods({ iara: everything })}
    pdm 499x Saúva: F0 H0 R1 A0 PdF0
    combate Iara contra ${crowd.join(", ")}
    iniciativa Iara[6] ${crowd.map((name) => `${name}[1]`).join(" ")}
    Saúva 300 perde 5 PV
    Saúva 400 sai`;
  const { find } = await offered(script, "Iara");
  expect(find("Attack F").targets).toEqual(crowd.filter((name) => name !== "Saúva 300" && name !== "Saúva 400"));
  expect(find("CastSpell cura-magica").targets).toContain("Saúva 300");
});
