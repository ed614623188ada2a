import { expect, test } from "vitest";
import { game } from "../../../test/support/game.ts";
import { explain, wordsOf } from "./index.ts";

const as = "player";
const viewer = `as must be "gm" or "players", not 'player'`;

test.each([
  [(table) => table.state({ as }), viewer],
  [(table) => table.story({ as }).next(), viewer],
  [(table) => table.audit({ as }), viewer],
  [(table) => table.statistics({ as }), viewer],
  [(table) => table.verify({ as }), viewer],
  [(table) => table.commits({ as }).next(), viewer],
  [(table) => table.feed({ as }).next(), viewer],
  [(table) => table.project({ initial: 0, fold: () => 0 }, { as }), viewer],
  [(table) => table.export("csv").next(), `as must be "gm" or "players", not undefined`],
  [(table) => table.export("pdf", { as: "gm" }).next(), /^format must be "jsonl" or .*, not 'pdf'$/],
  [(table) => table.export("md", { as: "gm", lang: "pt-BR" }).next(), `lang must be "pt" or "en", not 'pt-BR'`],
  [async () => explain({ code: "nothing-held" }, "pt-BR"), "lang must be"],
  [async () => wordsOf({ events: [], names: {} }), "lang must be"],
  [(table) => table.play(undefined), "A script must be a string, not undefined"],
  [(table) => table.play("> Chove.", { id: 1041 }), "id must be a string, not 1041"],
  [(table) => table.play("> Chove.", { expected: "3" }), "expected must be a whole number, not '3'"],
  [(table) => table.play("> Chove.", { sender: { role: "gm", name: 7 } }), "sender.name must be a string"],
  [(table) => table.send({ type: "Undo" }, { sender: { role: "players" } }), `sender.role must be "gm" or "player"`],
  [(table) => table.preview("desfaz", { sender: { role: "player" } }), "sender.characters must be a list of ids"],
])("a wrong argument is named, and changes nothing: %s", async (call, message) => {
  const { adventure } = await game("pdm Urso: F3 H1 R6 A2 PdF2");
  const receipt = await adventure.receipt();
  const error = await call(adventure).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TypeError);
  expect(error.message).toMatch(message);
  expect(await adventure.receipt()).toBe(receipt);
});
