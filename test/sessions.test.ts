import { collect } from "@sumula/journal";
import { expect, test } from "vitest";
import { game } from "./support/game.ts";
import { chance, forAll, plans, randomGame } from "./support/random-game.ts";

const actionsIn = (passages) => passages.filter(({ kind }) => kind === "action");

test("an action that fills a gap in an old session is in that session", async () => {
  const { adventure, play } = await game(`
    sessão Primeira
    ficha Lia: F3 H2 R9 A0 PdF0
    pdm Rato: F0 H0 R1 A0 PdF0
    combate Lia contra Rato
    iniciativa Lia[6] Rato[1]
    Lia ataca Rato fa[5] fd[1]
    sessão Segunda
    pdm Urso: F1 H1 R9 A0 PdF0
    combate Lia contra Urso
    sessão Terceira
    fim`);
  await play("corrige #4 [6]; refazer\nfim\nretoma");
  const sessions = actionsIn(await collect(adventure.story())).map(({ action, session }) => [action, session]);
  expect(sessions.slice(4)).toEqual([
    [5, 1],
    [6, 2],
    [9, 2],
    [7, 2],
    [8, 3],
  ]);
});

test("after any rulings, every reading has each action in one session, in the order of the timeline", () =>
  forAll(10, [plans(90)], async (plan) => {
    const luck = chance(plan.seed);
    const playedIn = new Map();
    const adventure = await randomGame(plan, {
      rulings: 0.2,
      async after({ adventure, before, position: { ledger } }) {
        const isNew = ledger.actions > before.ledger.actions && before.ledger.held.length === 0;
        if (isNew) playedIn.set(ledger.actions, ledger.session?.number ?? 0);
        if (luck.odds(0.15)) await adventure.play("sessão Noite");
      },
    });
    for (const as of ["gm", "players"]) {
      const story = await collect(adventure.story({ as }));
      const sessionOf = new Map();
      for await (const { kind, action, session } of adventure.feed({ as })) {
        if (kind !== "action") continue;
        expect(session).toBe(sessionOf.get(action) ?? playedIn.get(action) ?? session);
        sessionOf.set(action, session);
      }
      let heading = 0;
      for (const passage of story) {
        if (passage.kind === "session") heading = passage.number;
        else expect([passage.session, sessionOf.get(passage.action)]).toEqual([heading, heading]);
      }
      const { rolls } = await adventure.audit({ as });
      expect(rolls.map(({ session }) => session)).toEqual(rolls.map(({ action }) => sessionOf.get(action)));
      for (let session = 1; session <= heading; session++) {
        const inSession = (list) => list.filter((one) => one.session === session);
        expect(actionsIn(await collect(adventure.story({ as, session })))).toEqual(inSession(actionsIn(story)));
        expect((await adventure.audit({ as, session })).rolls).toEqual(inSession(rolls));
      }
      expect(await collect(adventure.story({ as, last: 7 }))).toEqual(story.slice(-7));
    }
  }));
