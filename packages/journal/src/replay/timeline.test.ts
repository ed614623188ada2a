import fc from "fast-check";
import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

test("the commits that stand are those that a list keeps when each ruling cuts it back", () => {
  const property = fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { size: "medium" }), (cuts) => {
    let kept = [];
    const commits = cuts.map((cut, index) => {
      const n = index + 2;
      if (cut === null || kept.length === 0) {
        kept.push(n);
        return { n, action: n, events: [] };
      }
      const to = kept[cut % kept.length] - 1;
      kept = kept.filter((one) => one <= to);
      return { n, events: [{ type: "Rewound", to }] };
    });
    const timeline = new Timeline(commits);
    const actions = commits.flatMap(({ action }) => action ?? []);
    const runs = timeline.runs(cuts.length + 1);
    expect(actions.filter((n) => timeline.stands(n))).toEqual(kept);
    expect(runs.flatMap(([from, to]) => actions.filter((n) => n >= from && n <= to))).toEqual(kept);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
