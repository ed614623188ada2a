import { writeFileSync } from "node:fs";
import { checkNonce, writeNonceFile } from "@sumula/journal";
import { openAdventure } from "@sumula/library";
import { expect, onTestFinished, test } from "vitest";
import { cheatingHost } from "../support/cheating-host.ts";
import { exported, scratch, sumula } from "./records.ts";

const path = scratch();
let games = 0;

/** Lia rolls once at an honest host, in commit 3, and once at one that does as `cheat` says. */
async function gameWith(cheat) {
  const [store, gm, players, file] = ["sumula", "gm.jsonl", "jsonl", "json"].map((end) => path(`${games}.${end}`));
  games++;
  const adventure = await openAdventure(store, { create: true });
  onTestFinished(() => adventure.close());
  await adventure.play("ficha Lia: F1 H1 R1 A1 PdF1");
  const [{ id }] = (await adventure.state()).characters;
  const host = cheatingHost(adventure);
  const nonces = [];
  for (const nonce of ["first", "second"]) {
    const { receipt: seen, commits: expected } = await adventure.verify();
    const sender = { role: "player", characters: [id] };
    const { ok } = await adventure.send({ type: "RollDice", character: id, count: 1, nonce }, { sender, expected });
    nonces.push({ nonce, seen, dice: 1, accepted: ok });
    host.cheat = cheat;
  }
  await adventure.play("revela");
  const text = writeNonceFile({ receipt: (await adventure.verify()).receipt, nonces });
  writeFileSync(file, text);
  writeFileSync(gm, await exported(adventure, "jsonl", { as: "gm" }));
  writeFileSync(players, await exported(adventure, "jsonl", { as: "players" }));
  return { adventure, logs: [store, gm, players], players, file, text, nonces };
}

test.each([
  ["replaces the nonce", "nonce-replaced"],
  ["draws a die first", "nonce-moved"],
  ["changes the seed", "nonce-seed-changed"],
  ["claims a table die", "nonce-other-die"],
  ["rolls nothing", "nonce-not-rolled"],
])("a host that %s is caught in the store and in both exports", async (cheat, code) => {
  const { adventure, logs, file, text } = await gameWith(cheat);
  expect(await adventure.verify()).toMatchObject({ ok: true });
  expect(await adventure.verify({ nonces: text })).toEqual({ ok: false, problem: { code, commit: 4 } });
  for (const log of logs) {
    expect(await sumula(["verify", log, "--nonces", file])).toMatchObject({
      status: 1,
      err: expect.stringContaining("Commit 4: "),
    });
  }
});

test("an honest host passes", async () => {
  const { logs, file } = await gameWith("honest");
  for (const log of logs) {
    expect(await sumula(["verify", log, "--nonces", file])).toMatchObject({
      status: 0,
      out: expect.stringContaining("2 rolls used the player's nonce"),
    });
  }
});

test("a conflict is no flaw, and is listed as not proved", async () => {
  const { adventure, text } = await gameWith("writes first");
  expect(await adventure.verify({ nonces: text })).toMatchObject({
    ok: true,
    nonces: { used: 1, unused: 1 },
    unproven: [{ code: "unused-nonces", commits: [4] }],
  });
});

test("a host that denies the roll and then uses the nonce later is caught", async () => {
  const { adventure, nonces } = await gameWith("draws a die first");
  const text = writeNonceFile({ receipt: nonces[1].seen, nonces: [{ ...nonces[1], accepted: false }] });
  expect(await adventure.verify({ nonces: text })).toMatchObject({ problem: { code: "nonce-moved", commit: 4 } });
});

test("a secret die or another number of dice is not the player's roll, and a later copy of a nonce is no flaw", () => {
  const sent = { nonce: "a", seen: `00000000-1-${"0".repeat(40)}`, dice: 1, accepted: true };
  const rolled = (n, die) => ({
    n,
    dice: [{ source: "program", roll: n, nonce: "a", ...die }],
    events: [{ type: "RollMade", roll: n }],
  });
  expect(checkNonce(sent, [rolled(2, { secret: true })])).toEqual({ code: "nonce-other-die", commit: 2 });
  expect(checkNonce(sent, [rolled(2, { faces: [1, 1] })])).toEqual({ code: "nonce-other-die", commit: 2 });
  expect(checkNonce(sent, [rolled(2, { faces: [1] }), rolled(3, { faces: [1] })])).toBe("used");
});

test("a damaged or foreign file is refused with the cause, and accuses no commit", async () => {
  const { adventure, text, players } = await gameWith("honest");
  const refused = {
    "not-nonces": ["", "[]", "olá", await exported(adventure, "jsonl", { as: "players" })],
    "nonces-damaged": [text.slice(0, 200), text.replace("second", "secund"), text.replace('"dice": 1', '"dice": "1"')],
    "nonces-foreign": [(await gameWith("honest")).text],
    "newer-format": [text.replace('"format": 1', '"format": 2')],
  };
  for (const [code, texts] of Object.entries(refused)) {
    for (const nonces of texts)
      expect(await adventure.verify({ nonces })).toMatchObject({ problem: { code, commit: 0 } });
  }
  expect(await adventure.verify({ nonces: `\ufeff${text.replaceAll("\n", "\r\n")}` })).toMatchObject({ ok: true });
  expect((await sumula(["verify", players, "--nonces", path("absent")])).err).toContain("no such file");
});

test("after the secret seed is revealed, the players' copy says that it compared no secret face", async () => {
  const adventure = await openAdventure();
  await adventure.play("pdm Urso: F1 H1 R1 A1 PdF1\nescudo\nUrso rola 1d\nrevela escudo");
  const { out } = await sumula(["verify", "-"], await exported(adventure, "jsonl", { as: "players" }));
  expect(out).toContain(
    "this copy lacks the faces. All that was checked is that the revealed seed is the promised one",
  );
  expect(out).not.toContain("recomputed");
});
