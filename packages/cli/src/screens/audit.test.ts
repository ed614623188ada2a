import { stripVTControlCharacters } from "node:util";
import { collect } from "@sumula/journal";
import { expect, test } from "vitest";
import { game } from "../../../../test/support/game.ts";
import { auditLines } from "./audit.ts";

test("a ruling says in which session it was made, and which it changed if that is another", async () => {
  const { adventure } = await game(`
    rola 1d [1]
    corrige #1 [2]
    sessão Um
    rola 1d [1]
    corrige #2 [2]
    sessão Dois
    corrige #2 [3]; refazer
    corrige #1 [3]; refazer`);
  const lines = (await collect(auditLines(await adventure.audit(), "en"))).map(stripVTControlCharacters);
  expect(lines.flatMap((line) => line.split("UTC").slice(1))).toEqual([
    "",
    ", in session 1",
    ", in session 2, about session 1",
    ", in session 2, about the play before the first",
  ]);
});
