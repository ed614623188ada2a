import { expect, test } from "vitest";
import { machines } from "../packages/domain/src/machines/check-turn.ts";
import { expectGenerated, langOf, marksOf, pages, table } from "./support/manual-pages.ts";
import { tables } from "./support/manual-tables.ts";

// `npx vitest run test/manual.test.ts -u` writes the tables and the drawings anew.

/** The transitions that change the phase, each with the guards that it must pass. */
function drawing({ states: { phase } }) {
  const arrows = Object.values(phase.states).flatMap((state) => {
    const labels = new Map();
    for (const [type, transitions] of [...state.transitions, ...(state.type === "final" ? [] : phase.transitions)]) {
      const to = transitions.at(-1).target?.[0].key ?? state.key;
      const guards = transitions.flatMap(({ guard, meta }) =>
        guard?.guards && !meta ? `not ${guard.guards}` : (guard?.guards ?? guard ?? []),
      );
      const key = `${to} ${guards}`;
      if (to !== state.key) labels.set(key, { to, guards, types: [...(labels.get(key)?.types ?? []), type] });
    }
    return [...labels.values()].map(
      ({ to, guards, types }) =>
        `  ${state.key} --> ${to}: ${types.join(", ")}${guards.length > 0 ? ` [${guards.join(", ")}]` : ""}`,
    );
  });
  return ["```mermaid", "stateDiagram-v2", `  [*] --> ${phase.config.initial}`, ...arrows, "```"].join("\n");
}

test("docs/architecture.md draws the turn machines", async () => {
  const drawings = { "fight machine": drawing(machines.fight), "chase machine": drawing(machines.chase) };
  expect(marksOf("architecture.md")).toEqual(Object.keys(drawings));
  await expectGenerated("architecture.md", (mark) => drawings[mark]);
});

const withTables = pages.filter((page) => marksOf(page).some((mark) => mark in tables));

test.each(["pt", "en"])("the manual in %s has each table once", (lang) => {
  const marks = withTables.filter((page) => langOf(page) === lang).flatMap(marksOf);
  expect(marks.toSorted()).toEqual(Object.keys(tables).toSorted());
});

test.each(withTables)("the tables of docs/%s are those of their sources", (page) =>
  expectGenerated(page, (mark) => table(tables[mark], langOf(page))),
);
