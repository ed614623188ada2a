import { describe, expect, test, vi } from "vitest";
import { openAdventure } from "../packages/library/src/index.ts";
import { duel } from "./support/cast.ts";
import { expectSameAsReleased, logNames, openLog, releasedVersions } from "./support/corpus.ts";
import { game } from "./support/game.ts";

// These mocks are the edits that a release with the next version of the rules would make.

const next = await vi.hoisted(async () => {
  const { currentVersion } = await vi.importActual("../packages/domain/src/versions/current-version.ts");
  return currentVersion + 1;
});

vi.mock("../packages/domain/src/versions/current-version.ts", () => ({ currentVersion: next }));

vi.mock("../packages/domain/src/content/entries.ts", async (original) => {
  const { entries } = await original();
  const later = (kind, pt, more) => ({ kind, since: next, name: { pt, en: pt }, ...more });
  const switched = { by: "gm", on() {} };
  // Each of these names makes an abbreviation in the corpus fit a second entry.
  const rivals = Object.entries(entries).map(([id, { kind, name, spell, manoeuvre }]) => [
    `${id}-maior`,
    later(kind, `${name.pt} Maior`, { spell, manoeuvre }),
  ]);
  return {
    entries: {
      ...Object.fromEntries(rivals),
      ...entries,
      // Tables in the corpus made powers with these two names.
      rede: later("trait", "Rede", { switched }),
      raio: later("spell", "Raio", { spell: entries.sono.spell }),
      "escudo-largo": later("trait", "Escudo Largo", { always: { changes: () => [{ on: "FD", add: 1 }] } }),
      // Three changes: to what an entry adds, to whether players see it, and to who may use it.
      arena: { ...entries.arena, active: { endsOn: [], changes: () => [{ on: "H", add: 3 }] } },
      paralisado: { ...entries.paralisado, active: { ...entries.paralisado.active, visible: undefined } },
      invisibilidade: { ...entries.invisibilidade, switched: { ...entries.invisibilidade.switched, by: "gm" } },
    },
  };
});

vi.mock("../packages/domain/src/versions/superseded.ts", async (original) => {
  const { superseded } = await original();
  const { entries } = await vi.importActual("../packages/domain/src/content/entries.ts");
  const changed = ["arena", "paralisado", "invisibilidade"].map((id) => ({ id, until: next - 1, entry: entries[id] }));
  return { superseded: [...superseded, ...changed] };
});

describe("under a later version of the rules, which adds entries and changes some", () => {
  test.each(logNames)("the log %s verifies and reads as it did", (name) => expectSameAsReleased(name));

  test("a new action is decided by the new rules", async () => {
    const table = await game(duel({ iara: "Arena", urso: "Escudo Largo" }));
    await table.play("Iara ativa Arena\nIara ataca Urso fa[1] fd[1]");
    expect([(await table.roll(-2)).total, (await table.roll(-1)).total]).toEqual([3 + 3 + 2 + 1, 1 + 2 + 1 + 1]);
  });

  test.each(releasedVersions)("a ruling decides the actions of rules %i by their own rules", async (version) => {
    const adventure = await openLog(`rules-${version}/players`);
    const before = await adventure.state();
    const [{ number, faces }] = (await adventure.audit()).rolls.filter(({ status }) => status === "standing");
    const { commits } = await adventure.send({ type: "CorrectRoll", roll: number, faces, scope: "replay" });
    expect(new Set(commits.flatMap(({ again, rules }) => (again ? rules : [])))).toEqual(new Set([version]));
    expect((await adventure.state()).characters).toEqual(before.characters);
    expect(await adventure.verify()).toMatchObject({ ok: true });
  });

  test("new commits and snapshots carry the number that makes an older release refuse or skip them", async () => {
    const adventure = await openAdventure();
    await adventure.play("> Chove.\n".repeat(64));
    const { store } = adventure;
    expect(new Set((await store.read(1, 65)).map((stored) => JSON.parse(stored.public).format))).toEqual(
      new Set([next]),
    );
    expect([await store.snapshot(65, String(next - 1)), await store.snapshot(65, String(next))]).toMatchObject([
      undefined,
      { n: 64 },
    ]);
  });
});

test("an old action that is typed anew may use what the newer rules add", async () => {
  const adventure = await openLog("rules-1/players");
  const [{ action }] = (await adventure.audit()).rolls.filter(
    ({ status, purpose }) => status === "standing" && purpose === "fa",
  );
  const result = await adventure.play(`corrige @${action} Lia fica surpresa; refazer`);
  expect(result.commits.find((commit) => commit.again)).toMatchObject({ action, rules: result.commits[0].rules });
  expect(await adventure.verify()).toMatchObject({ ok: true });
});
