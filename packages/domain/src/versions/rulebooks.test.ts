import { expect, test } from "vitest";
import { readTrait } from "../characters/read-traits.ts";
import { currentRules, rulebookAt, rulebookOf } from "./rulebooks.ts";

test("a trait is left to the table by the versions before its own", () => {
  const entries = { topete: { kind: "trait", since: 2, name: { pt: "Topete", en: "Quiff" } } };
  const ids = [1, 2, 3].map((version) => readTrait("Topete", rulebookAt(version, entries)).id);
  expect(ids).toEqual([undefined, "topete", "topete"]);
});

test("every version up to the current one is kept, and there is no other", () => {
  for (let version = 1; version <= currentRules.version; version++) expect(rulebookOf(version).version).toBe(version);
  expect([0, 1.5, currentRules.version + 1].map(rulebookOf)).toEqual([undefined, undefined, undefined]);
});

test("the first version gains no entry: a new one needs `since`", () => {
  expect(rulebookOf(1).entries.size).toBe(95);
});
