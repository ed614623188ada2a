import { expect, test } from "vitest";
import { entries } from "../content/entries.ts";
import { currentRules, rulebookOf } from "./rulebooks.ts";

test("every version up to the current one is kept, and any other is refused", () => {
  for (let version = 1; version <= currentRules.version; version++) expect(rulebookOf(version).version).toBe(version);
  for (const version of [0, 1.5, currentRules.version + 1]) {
    expect(() => rulebookOf(version)).toThrow(
      expect.objectContaining({ refusal: { code: "unknown-rules-version", version } }),
    );
  }
});

test("the first version gains no entry: a new one needs `since`", () => {
  expect(rulebookOf(1).entries.size).toBe(95);
});

test("no entry waits for a version that has not been started", () => {
  expect([...currentRules.entries.keys()]).toEqual(Object.keys(entries));
});
