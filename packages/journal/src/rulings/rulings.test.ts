import { Declaration } from "@sumula/domain";
import { describe, expect, test } from "vitest";
import { everyCommand } from "../../../../test/support/every-command.ts";
import { game } from "../../../../test/support/game.ts";

// Actions @1 to @5 and rolls #1 to #3. The order is Lia, Rato, Troll.
const brawl = (more = "") =>
  game(`
    ficha Lia: F3 H2 R4 A0 PdF0
    pdm Rato: F0 H1 R1 A0 PdF0
    pdm Troll: F3 H1 R5 A1 PdF0
    combate Lia contra Rato, Troll
    iniciativa Lia[6] Rato[4] Troll[1]
    ${more}`);

const statuses = async (table) => (await table.adventure.audit()).rolls.slice(3).map(({ status }) => status);

describe("a corrected roll", () => {
  const round = "Lia ataca Troll fa[2] fd[3]\nRato passa\nTroll ataca Lia fa[4] fd[1]";

  test("changes what followed from it, and the later dice stay", async () => {
    const table = await brawl(`${round}\ncontesta #4: bateu no copo\ncorrige #4 [6]: era um 6`);
    expect([await table.pv("Troll"), await table.pv("Lia")]).toEqual([16, 15]);
    expect(await table.state()).toMatchObject({ held: 0, disputes: [], encounter: { round: 2 } });
    expect((await table.roll(4)).history).toMatchObject([
      { what: "rolled", faces: [2], total: 7 },
      { what: "disputed", reason: "bateu no copo" },
      { what: "corrected", faces: [6], total: 14, reason: "era um 6" },
    ]);
    expect((await table.adventure.audit()).rulings).toMatchObject([
      {
        ruling: "correct",
        replayed: [6, 7, 8],
        totals: [{ roll: 4, before: 7, after: 14 }],
        changes: [{ what: "pv", name: "Troll", before: 23, after: 16 }],
      },
    ]);
  });

  test("leaves every earlier commit, and the state at each, as it was", async () => {
    const table = await brawl(round);
    const [at, state] = [await table.adventure.head(), await table.state()];
    const log = await table.adventure.store.read(1, at);
    await table.play("corrige #4 [6]");
    expect(await table.adventure.store.read(1, at)).toEqual(log);
    expect(await table.state({ at })).toEqual(state);
  });

  test.each([
    ["corrige #99 [1]", "no-such-roll"],
    ["corrige #4 [1 2]", "wrong-correction"],
    ["corrige #4 [1] dano[2 2]", "die-unused"],
    ["anula @99", "no-such-action"],
    ["mantém #4", "no-dispute"],
    ["restaura @6", "not-struck-out"],
    ["retoma", "nothing-held"],
    ["descarta", "nothing-held"],
    ["rerrola #4", "reroll-physical"],
    ["corrige @6 Rato ataca Lia", "not-your-turn"],
  ])("%s is refused", async (line, code) => expect(await (await brawl(round)).refusal(line)).toMatchObject({ code }));

  test("can be upheld, or rolled again by the program", async () => {
    const table = await brawl(`${round}\ncontesta #4\ncontesta #5\nmantém #4`);
    expect((await table.state()).disputes).toEqual([5]);
    await table.play("dados digitais\nrerrola #5");
    const roll = await table.roll(5);
    expect(roll).toMatchObject({ source: "program", counter: 1, disputed: false, status: "standing" });
    expect(roll.history.at(-1)).toMatchObject({ what: "rerolled", faces: roll.faces });
  });
});

describe("the held queue", () => {
  const missedTurn =
    "Lia ataca Rato fa[4] fd[1]\nTroll ataca Lia fa[4] fd[1]\nLia passa\ncorrige #4 [1]\ncorrige #5 [5]";

  test("holds the first action that is refused, with all after it, and says why", async () => {
    const table = await brawl(missedTurn);
    expect(await table.state()).toMatchObject({
      heldActions: [7, 8],
      heldBecause: { code: "not-your-turn", toAct: ["Rato"] },
    });
    expect(await statuses(table)).toEqual(["standing", "standing", "held", "held"]);
  });

  test("lets the missing turn be played in its place, and then resumes", async () => {
    const table = await brawl(`${missedTurn}\nRato ataca Lia fa[5] fd[1]\nretoma`);
    expect([await table.pv("Lia"), (await table.state()).held]).toEqual([12, 0]);
    await table.play("corrige #4 [2]");
    expect((await table.story()).filter((line) => /attacks|passes/.test(line))).toEqual([
      "Lia attacks Rato",
      "Rato attacks Lia",
      "Troll attacks Lia",
      "Lia passes",
    ]);
  });

  test("drops from the front, and no more than there are", async () => {
    const table = await brawl(missedTurn);
    expect(await table.refusal("descarta 3")).toMatchObject({ code: "too-few-held", held: 2 });
    await table.play("descarta");
    expect((await table.state()).heldActions).toEqual([8]);
    await table.play("descarta tudo");
    expect(await statuses(table)).toEqual(["standing", "standing", "struck-out", "struck-out"]);
  });

  test("gives the reason that holds now, and none once the first can be resumed", async () => {
    const table = await brawl(`${missedTurn}\nRato passa`);
    expect(await table.state()).toMatchObject({ held: 2, heldBecause: null });
    expect((await table.adventure.preview("Troll passa")).state.heldBecause).toMatchObject({ toAct: ["Lia"] });
    await table.play("Troll passa");
    expect((await table.state()).heldBecause).toMatchObject({ code: "not-your-turn", toAct: ["Lia"] });
  });

  test("takes back each drop with an undo, before any action that was played earlier", async () => {
    const table = await brawl(missedTurn);
    const before = await table.state();
    await table.play("descarta\ndescarta\nLia perde 1 PV\ndesfaz\ndesfaz");
    expect((await table.state()).heldActions).toEqual([8]);
    await table.play("desfaz");
    expect(await table.state()).toEqual(before);
    expect((await table.adventure.verify()).ok).toBe(true);
  });

  test("takes back a drop of 50 in one step, replaying none", async () => {
    const table = await brawl(`Lia passa\n${"> Chove.\n".repeat(49)}corrige #1 [1]`);
    const before = await table.state();
    expect(before.held).toBe(50);
    for (const line of ["desfaz", "restaura @30 tudo"]) {
      await table.play("descarta tudo");
      const { commits } = await table.adventure.play(line);
      expect(commits.map(({ command }) => command?.type)).toEqual(Array(50).fill("RestoreAction"));
      expect(await table.state()).toEqual(before);
    }
    const held = before.heldActions;
    for (const as of ["gm", "players"]) {
      const { rulings } = await table.adventure.audit({ as });
      expect(rulings.map(({ ruling }) => ruling)).toEqual(["correct", "drop", "restore", "drop", "restore"]);
      expect(rulings.at(-1)).toMatchObject({ actions: held, held, through: await table.adventure.head() });
      expect((await table.adventure.audit({ as, last: 2 })).rulings).toEqual(rulings.slice(-2));
    }
    expect((await table.adventure.verify()).ok).toBe(true);
  });

  test("lists a drop that is taken back once in each of its sessions, and other restorations each by itself", async () => {
    const table = await brawl(`Lia passa\n> Chove.\nsessão Dois\n> Venta.\ncorrige #1 [1]; refazer\nsessão Três`);
    const restored = async (session) =>
      (await table.adventure.audit({ session })).rulings.flatMap(({ ruling, actions }) =>
        ruling === "restore" ? [actions] : [],
      );
    const { heldActions } = await table.state();
    await table.play("descarta tudo\ndesfaz; refazer");
    for (const session of [undefined, 0, 1, 2]) expect(await restored(session)).toEqual([heldActions]);
    await table.play(`descarta tudo\n${heldActions.map((action) => `restaura @${action}; refazer`).join("\n")}`);
    expect(await restored()).toEqual([heldActions, ...heldActions.map((action) => [action])]);
  });

  test("restores what is left of a drop later, when an undo would strike out what was played since", async () => {
    const table = await brawl(`${missedTurn}\ndescarta tudo\nLia perde 1 PV\nLia perde 2 PV\ndesfaz`);
    expect([await table.pv("Lia"), (await table.state()).held]).toEqual([19, 0]);
    await table.play("restaura @8\nrestaura @7 tudo");
    expect((await table.state()).heldActions).toEqual([7, 8, 9]);
    expect(await table.refusal("restaura @7 tudo")).toEqual({ code: "not-struck-out", action: 7 });
    expect(await table.refusal("restaura @99 tudo")).toMatchObject({ code: "no-such-action" });
  });

  test("gives each restored action the table dice that it lacks", async () => {
    const table = await brawl(`${missedTurn}\ncorrige @8 Lia ataca Troll\nRato passa\ndescarta tudo\nsessão Hoje`);
    expect((await table.refusal("desfaz")).code).toBe("crosses-session");
    expect((await table.refusal("desfaz; refazer")).code).toBe("die-missing");
    await table.play("desfaz fa[5] fd[1]; refazer");
    expect([await table.pv("Troll"), (await table.state()).held]).toEqual([18, 0]);
    expect((await table.adventure.verify()).ok).toBe(true);
  });

  test("takes a retyped line behind its first action, but no dice with it", async () => {
    const table = await brawl(missedTurn);
    expect(await table.refusal("corrige @8 Lia ataca Troll fa[6] fd[1]")).toMatchObject({
      code: "still-held",
      action: 8,
      behind: 7,
    });
    await table.play("corrige @8 Lia ataca Troll\nRato passa\nretoma fa[6] fd[1]");
    expect((await table.story()).filter((line) => /attacks|passes/.test(line)).at(-1)).toBe("Lia attacks Troll");
  });

  test("is tried again by a further ruling, with a correction made while it was held", async () => {
    const table = await brawl(`${missedTurn}\ncorrige #6 [1]`);
    expect(await table.roll(6)).toMatchObject({ faces: [1], total: undefined, status: "held" });
    await table.play("corrige #4 [6]");
    expect([await table.pv("Lia"), (await table.state()).held]).toEqual([18, 0]);
  });
});

describe("striking out and restoring", () => {
  test("undoing an overkill gives back what was there, and then the action before", async () => {
    const table = await brawl("Rato perde 2 PV\nLia ataca Rato fa[6] fd[1]\nescudo\ndesfaz");
    expect([await table.pv("Rato"), (await table.state()).screen]).toEqual([3, true]);
    await table.play("desfaz");
    expect(await table.pv("Rato")).toBe(5);
    expect(await table.refusal("corrige #4 [1]")).toMatchObject({ code: "struck-out", action: 7 });
  });

  test("every type of action, done and undone, leaves the GM's table and the players' as they were", async () => {
    const { adventure, play } = await game("dados digitais");
    const tables = async () => {
      const { game: table, seen } = await adventure.position();
      return { table, seen };
    };
    const untried = new Set(Declaration.options.map(({ shape }) => shape.type.value));
    const types = new Set(untried);
    for (const line of everyCommand) {
      const before = await tables();
      const [{ command, action }] = (await adventure.play(line)).commits;
      if (!types.has(command.type)) continue;
      untried.delete(command.type);
      const after = await tables();
      await play("desfaz");
      expect(await tables(), line).toEqual(before);
      await play(`restaura @${action}`);
      expect(await tables(), line).toEqual(after);
    }
    expect([...untried]).toEqual([]);
  });

  test("actions go back to their own places, in whatever order they are restored", async () => {
    const table = await brawl(
      "Lia perde 15 PV\nLia recupera 20 PV\nLia perde 1 PV\nanula @6\nanula @7\nrestaura @6\nrestaura @7",
    );
    expect(await table.pv("Lia")).toBe(19);
  });

  test("there is nothing to undo in an empty adventure", async () => {
    expect(await (await game("escudo")).refusal("desfaz")).toEqual({ code: "nothing-to-undo" });
  });

  test("an action that is undone and declared again is flagged", async () => {
    const table = await brawl("Lia ataca Troll fa[1] fd[6]\ndesfaz\nLia ataca Troll fa[6] fd[1]");
    expect((await table.adventure.audit()).redeclared).toEqual([{ struck: 6, again: 7, by: "Lia" }]);
  });

  test("the same action in a later round is not", async () => {
    const round = "Lia passa\nRato passa\nTroll passa";
    const table = await brawl(`Lia ataca Troll fa[1] fd[6]\ndesfaz\n${round}\nLia ataca Troll fa[6] fd[1]`);
    expect((await table.adventure.audit()).redeclared).toEqual([]);
  });
});

describe("a retyped line", () => {
  test("keeps the character, under its new name and sheet", async () => {
    const table = await brawl("Lia ataca Troll fa[2] fd[3]\ncorrige @1 ficha Léa: F5 H2 R4 A0 PdF0");
    expect([await table.pv("Troll"), await table.pv("Léa")]).toEqual([21, 20]);
  });

  test("keeps the dice that still fit, and takes those that it gives under the same numbers", async () => {
    const table = await brawl("Lia ataca Troll fa[2] fd[3]\ncorrige @6 Lia ataca Rato fa[1]");
    expect([await table.pv("Troll"), await table.pv("Rato")]).toEqual([25, 3]);
    expect([await table.roll(4), await table.roll(-1)]).toMatchObject([
      { faces: [1] },
      { number: 5, by: "Rato", faces: [3] },
    ]);
  });

  test("names those who were there at the time", async () => {
    const table = await brawl("Lia perde 2 PV\nfim\naposenta Rato\ncorrige @6 Rato perde 1 PV");
    expect([await table.pv("Lia"), (await table.state()).held]).toEqual([20, 0]);
  });
});

describe("dice belong to steps", () => {
  const dodged = () =>
    game(`
      regras esquiva
      ficha Lia: F0 H4 R4 A0 PdF0
      pdm Troll: F4 H1 R5 A1 PdF0
      combate Lia contra Troll
      iniciativa Lia[1] Troll[6]
      Troll ataca Lia fa[5] esquiva[1]`);

  test("one that was never rolled is late; one that is not needed waits, and returns", async () => {
    const table = await dodged();
    expect(await table.refusal("corrige #4 [5]")).toMatchObject({ code: "die-missing", purpose: "fd", name: "Lia" });
    await table.play("corrige #4 [5] fd[2]");
    expect([await table.pv("Lia"), await table.roll(5)]).toMatchObject([16, { late: true, status: "standing" }]);
    await table.play("corrige #4 [1]");
    expect([await table.pv("Lia"), await table.roll(5)]).toMatchObject([20, { status: "unused" }]);
    await table.play("corrige #4 [6]");
    expect([await table.pv("Lia"), (await table.roll(-1)).number]).toEqual([16, 5]);
  });

  test("a die keeps its secrecy, whatever the screen is now", async () => {
    const table = await brawl("escudo\nLia ataca Troll fa[2] fd[3]\nsem escudo\ncorrige #5 [4]: era 4");
    const seen = await table.adventure.audit({ as: "players" });
    expect(seen.rolls[4]).toMatchObject({ secret: true, faces: undefined, total: undefined });
    expect(JSON.stringify(seen)).not.toContain("era 4");
  });

  test("a preview shows the change, stores nothing and stops at the first missing die", async () => {
    const table = await dodged();
    await table.play("dados digitais");
    const receipt = await table.adventure.receipt();
    expect(await table.adventure.preview("corrige #4 [5] fd[2]")).toMatchObject({
      changes: [{ what: "pv", before: 20, after: 16 }],
    });
    expect(await table.adventure.preview("corrige #4 [5]")).toMatchObject({ missing: { purpose: "fd", name: "Lia" } });
    expect(await table.adventure.preview("rerrola #4")).toMatchObject({ commits: [], missing: { roll: 4 } });
    expect(await table.adventure.receipt()).toBe(receipt);
  });

  test("an action that is waiting for a roll waits again, through narration and a ruling", async () => {
    const table = await brawl("Lia ataca Troll; pendente fa[2]\n> Suspense.\n> Mais.\nanula @7\ncorrige #4 [5]");
    expect((await table.state()).due).toMatchObject({ by: "Troll", purpose: "fd" });
    expect(await table.refusal("Rato passa")).toMatchObject({ code: "roll-due", name: "Troll" });
    await table.play("continua fd[1]");
    expect([await table.pv("Troll"), (await table.state()).due]).toEqual([18, null]);
  });
});

describe("a past game session", () => {
  const lastWeek = () => brawl("Lia ataca Troll fa[2] fd[3]\nfim\nsessão Hoje\nTroll perde 1 PV");

  test("is not replayed by accident", async () => {
    expect(await (await lastWeek()).refusal("corrige #4 [5]")).toEqual({ code: "crosses-session", actions: 3 });
  });

  test("ends just before the first action of this one", async () => {
    const table = await lastWeek();
    await table.play("desfaz");
    expect(await table.pv("Troll")).toBe(23);
    expect(await table.refusal("desfaz")).toEqual({ code: "crosses-session", actions: 1 });
  });

  test("does not get a struck-out action back by accident", async () => {
    const table = await brawl("Lia perde 1 PV\ndesfaz\nsessão Hoje");
    expect(await table.refusal("restaura @6")).toEqual({ code: "crosses-session", actions: 1 });
  });

  test("takes a ruling on record only, or replays when told to", async () => {
    const table = await lastWeek();
    await table.play("corrige #4 [3]; sem refazer\nanula #4; sem refazer");
    expect([await table.pv("Troll"), await table.roll(4)]).toMatchObject([
      22,
      { faces: [2], total: 7, status: "standing" },
    ]);
    await table.play("corrige #4 [5]; refazer");
    expect(await table.pv("Troll")).toBe(19);
  });

  test("can be picked by number or title in the story and the audit", async () => {
    const table = await lastWeek();
    await table.play("Lia testa H teste[1]");
    expect(await table.story({ session: "hoj" })).toEqual([
      "Troll: 23 → 22 PV (GM's adjustment)",
      "#6 Lia's test: [1] against 2 (H 2): success",
    ]);
    expect((await table.adventure.audit({ session: 1 })).rolls.map(({ number }) => number)).toEqual([6]);
    await expect(table.adventure.audit({ session: 2 })).rejects.toThrow('no session "2"');
  });
});

describe("the dice on a retyped line", () => {
  test("may follow a sheet, for a roll that a later action now needs", async () => {
    const table = await game(`
      regras morte
      ficha Lia: F0 H2 R4 A0 PdF0
      pdm Rato: F0 H1 R1 A0 PdF0
      combate Lia contra Rato
      iniciativa Lia[6] Rato[4]
      Lia ataca Rato fa[2] fd[2]
      corrige @2 ficha Lia: F4 H2 R4 A0 PdF0 morte[3]: faltou a Força`);
    expect(await table.pv("Rato")).toBe(0);
    expect(await table.roll(5)).toMatchObject({ purpose: "death", faces: [3], late: true });
  });

  test("may follow the scope, which a reason may mention freely", async () => {
    const table = await brawl("Lia passa\nsessão O poço");
    expect((await table.refusal("corrige @6 Lia ataca Troll fa[2] fd[1]: sem pressa; refazer")).code).toBe(
      "crosses-session",
    );
    await table.play("corrige @6 Lia ataca Troll; refazer fa[2] fd[1]: ela atacou");
    expect(await table.pv("Troll")).toBe(21);
  });

  test("are those never rolled, when replacing the old ones would leave one missing", async () => {
    const table = await game(`
      ficha Lia: F0 H1 R4 A0 PdF0
      pdm Troll: F0 H1 R5 A0 PdF0
      perseguição Troll atrás de Lia; distância 20
      iniciativa Lia[6] Troll[1]
      Lia corre fa[5] fd[4]`);
    expect((await table.refusal("corrige @5 Lia manobra Ziguezague distância[1 1] fd[2]")).code).toBe("die-missing");
    await table.play("corrige @5 Lia manobra Ziguezague distância[1 1] dano[3 3] fd[2]");
    const { rolls } = await table.adventure.audit();
    expect(rolls.slice(2).map(({ number, faces }) => [number, ...faces])).toEqual([
      [3, 5],
      [4, 4],
      [5, 1, 1],
      [6, 3, 3],
      [7, 2],
    ]);
    expect(await table.pv("Troll")).toBe(21);
  });

  test("take back a dodge by giving the FD alone", async () => {
    const table = await game(`
      regras esquiva
      ficha Lia: F0 H3 R4 A0 PdF0
      pdm Troll: F4 H1 R5 A0 PdF0
      combate Lia contra Troll
      iniciativa Lia[1] Troll[6]
      Troll ataca Lia fa[3] esquiva[1]
      corrige @6 Troll ataca Lia fd[2]`);
    expect(await table.pv("Lia")).toBe(17);
    expect((await table.roll(4)).status).toBe("unused");
  });

  test("leave a protection's type, after a colon, on the sheet", async () => {
    const table = await brawl("Lia ataca Troll fa[2] fd[1]");
    await table.play("corrige @3 pdm Troll: F3 H1 R5 A1 PdF0; Armadura Extra: Força: estava na ficha");
    expect(await table.pv("Troll")).toBe(22);
  });
});
