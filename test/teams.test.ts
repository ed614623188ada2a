import { completeLine } from "@sumula/notation";
import { forecastOf, Simulation } from "@sumula/odds";
import { expect, test } from "vitest";
import { decodeSnapshot, encodeSnapshot } from "../packages/journal/src/event-store/codecs/snapshot-codec.ts";
import { openAdventure, wordsOf } from "../packages/library/src/index.ts";
import { all, logsOf, openLog } from "./support/corpus.ts";
import { game } from "./support/game.ts";

const cast = `ficha Lia: F1 H2 R2 A1 PdF0
ficha Caio: F1 H2 R2 A1 PdF0
ficha Bento: F1 H2 R2 A1 PdF0
ficha Moto: F0 H0 R2 A1 PdF0
pdm 2x Lobo: F1 H2 R2 A0 PdF0`;

const hunt = `${cast}
escudo
perseguição Lobo* atrás de Lia em Moto, Bento | Caio; distância 4
iniciativa Lobo*[6] Lia[3] Caio[2] Bento[1]
Lobo* corre contra Caio fa[2] fd[1] fa[5] fd[1]`;

async function played(lines) {
  const { adventure } = await game();
  expect(await adventure.play(lines)).toMatchObject({ ok: true });
  return adventure;
}

const exported = async (adventure, format, options) =>
  (await all(adventure.export(format, { as: "gm", ...options }))).join("");
const team = (name, side, position, fate = null, heldWith = null) => ({ name, side, position, fate, heldWith });

test("both viewers get the whole track, and the gap of the nearest pair that is still in", async () => {
  const adventure = await played(hunt);
  for (const as of ["gm", "players"]) {
    expect((await adventure.state({ as })).encounter).toMatchObject({
      kind: "chase",
      gap: 3,
      pursuer: { name: "Lobo 1" },
      target: { name: "Lia", vehicle: "Moto" },
      sides: [
        ["Lobo 1", "Lobo 2"],
        ["Lia", "Bento", "Caio"],
      ],
      toRun: ["Lia"],
      track: [
        team("Lobo 1", "pursuer", 1),
        team("Lobo 2", "pursuer", 4, "holding", "Caio"),
        { ...team("Lia", "target", 4), vehicle: "Moto", riders: ["Bento"] },
        team("Caio", "target", 4, "caught", "Lobo 2"),
      ],
    });
  }
  expect(await adventure.verify()).toMatchObject({ ok: true });
});

test("one runner a side has positions and fates too, and none of the events of many teams", async () => {
  const adventure = await played(`${cast}
    perseguição Lobo 1 atrás de Lia; distância 4
    iniciativa Lobo 1[1] Lia[6]
    Lia corre fa[2] fd[1]
    Lobo 1 corre fa[6] fd[1]`);
  expect((await adventure.state()).encounter).toMatchObject({
    gap: 0,
    track: [team("Lobo 1", "pursuer", 5, "holding", "Lia"), team("Lia", "target", 5, "caught", "Lobo 1")],
  });
  const types = (await all(adventure.commits())).flatMap(({ events }) => events.map(({ type }) => type));
  expect(types.filter((type) => /Gap|Runner|Team/.test(type))).toEqual(["GapSet", "GapChanged", "GapChanged"]);
});

test("the story, the audit and the chart tell of each team", async () => {
  const adventure = await played(hunt);
  const story = (await all(adventure.story())).flatMap((passage) => wordsOf(passage, "en"));
  expect(story.join("\n")).toMatch(
    /Chase: Lobo 1 \| Lobo 2 after Lia and Bento \(Moto\) \| Caio.*Lobo 2 runs against Caio.*Lobo 2, position: 0 → 4\s+Lobo 2 catches Caio/s,
  );
  const chart = /<figure class="position".*?<\/figure>/.exec(await exported(adventure, "html"))[0];
  expect(chart.match(/class="trace"/g)).toHaveLength(4);
  await adventure.play("corrige #7 [3]");
  expect((await adventure.audit()).rulings[0].changes).toEqual(
    expect.arrayContaining([
      { what: "position", name: "Lobo 2", before: 4, after: 2 },
      { what: "fate", name: "Caio", before: "caught", after: null },
    ]),
  );
});

test.each(["pt", "en"])("the script in %s plays a chase and a race again", async (lang) => {
  const adventure = await played(`${hunt}
    fim
    ficha A|B: F1 H2 R2 A1 PdF0
    race Lia in Moto|Caio|A|B; closed; finish at 9; attacks FA-1
    initiative Lia[6] Caio[3] A|B[1]
    Lia tries Burst against A|B fa[4] fd[1]`);
  const again = await openAdventure();
  expect(await again.play(await exported(adventure, "script", { lang }))).toMatchObject({ ok: true });
  const { encounter } = await adventure.state();
  expect(encounter).toMatchObject({ kind: "race", finish: 9, track: [{ position: 7 }, {}, { name: "A|B" }] });
  expect((await again.state()).encounter).toEqual(encounter);
});

test("completion offers names after | and after the word for a rival, and a race's clauses", () => {
  const choices = (line) => completeLine(line, ["Lia", "Caio"], "pt").choices;
  expect(choices("corrida Lia|")).toEqual(["Lia", "Caio"]);
  expect(choices("corrida Lia | Caio; che")).toEqual(["chegada em"]);
  expect(choices("Lia manobra Arrancada c")).toEqual(["contra"]);
  expect(choices("Lia corre contra C")).toEqual(["Caio"]);
  expect(choices("Lia manobra Pé n")).toEqual(["Pé na Tábua"]);
});

test("a simulation counts wins by team, and keeps those that are already out", async () => {
  const forecast = async (lines) => {
    const { game: table } = await (await played(lines)).position();
    return forecastOf(table.encounter, new Simulation({ game: table }, 1).play(0, 20));
  };
  const chase = await forecast(hunt);
  const [first, holding, lia, caught] = chase.sides.map(({ win }) => win.rate);
  expect([holding, caught, first + lia, chase.draw.rate]).toEqual([1, 0, 1, 0]);
  const race = await forecast(`${cast}\najusta Lia: H12\ncorrida Caio | Lia | Bento`);
  expect([race.kind, ...race.sides.map(({ win }) => win.rate)]).toEqual(["race", 0, 1, 0]);
});

/** A chase as a snapshot of release 1.0.0 holds it. */
function asReleased({ teams, finish: _, ...chase }) {
  const runners = teams.map(({ id, vehicle, moved }) => ({ id, vehicle, moved }));
  return { ...chase, runners, gap: chase.escapeAt && teams[1].position - teams[0].position, won: null };
}

test("a released snapshot of a chase gives the state that its log replays to", async () => {
  let chases = 0;
  for (const name of logsOf(1)) {
    const adventure = await openLog(name);
    for (let n = await adventure.head(); n > 0; n -= 7) {
      const position = await adventure.position(n);
      if (position.game.encounter?.kind !== "chase") continue;
      const [table, seen] = [position.game, position.seen].map((one) => ({
        ...one,
        encounter: asReleased(one.encounter),
      }));
      expect(decodeSnapshot(encodeSnapshot({ ...position, game: table, seen }))).toEqual(position);
      chases++;
    }
  }
  expect(chases).toBeGreaterThan(20);
});
