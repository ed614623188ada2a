import { openAdventure } from "@sumula/library";
import { serve } from "@sumula/server";
import { expect, onTestFinished, test } from "vitest";

test("the end of an audit keeps an earlier roll that is still disputed", async () => {
  const adventure = await openAdventure();
  await adventure.play(`${"rola 1d\n".repeat(5)}contesta #2\ncorrige #3 [1]\ncorrige #4 [1]`);
  const server = await serve(adventure);
  onTestFinished(() => server.close());
  const headers = { Authorization: `Bearer ${server.gm.token}` };
  const { rolls, rulings } = await (await fetch(`${server.url}api/audit?last=1`, { headers })).json();
  expect(rolls.map(({ number }) => number)).toEqual([2, 5]);
  expect(rulings.map(({ roll }) => roll)).toEqual([4]);
});
