import { createApi, ServedAdventure } from "@sumula/api";
import { openAdventure } from "@sumula/library";
import { serve } from "@sumula/server";
import { expect, onTestFinished, vi } from "vitest";
import { client, follow } from "../support/http.mjs";

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 2 });

export const party = `
  ficha Iara: F2 H3 R3 A1 PdF1
  ficha Caíque: F1 H2 R2 A1 PdF2
  pdm Urso: F3 H1 R6 A2 PdF2`;

/** Iara's turn; then Caíque's, then Urso's. */
export const fight = `${party}
  combate Iara, Caíque contra Urso
  iniciativa Iara[6] Caíque[4] Urso[1]`;

/** Stands in for `serve`. Its `url` is the API itself, which the test client calls directly. */
async function withoutSocket(adventure, options) {
  const source = await ServedAdventure.open(adventure);
  const { gm, players } = await source.links.standingTokens();
  const url = createApi({ source, lang: "en", baseUrls: () => [], ...options });
  return { url, gm: { token: gm }, players: { token: players }, close: () => source.endStreams() };
}

/** Starts an adventure in memory, with a client for each role. The player commands Iara. */
async function startTable(start, script = fight, options = {}, environment = {}) {
  const adventure = await openAdventure(undefined, environment);
  expect(await adventure.play(script)).toMatchObject({ ok: true });
  const errors = [];
  const server = await start(adventure, { rate: 10_000, onError: (error) => errors.push(error), ...options });
  onTestFinished(async () => {
    await server.close();
    await adventure.close();
    expect(errors).toEqual([]);
  });
  const { url } = server;
  const ids = Object.fromEntries((await adventure.state()).characters.map(({ name, id }) => [name, id]));
  const gm = client(url, server.gm.token);
  const invite = async (link) => (await gm("POST /api/links", link)).body;
  const { token, link } = await invite({ role: "player", name: "Bia", characters: [ids.Iara] });
  const tokens = { gm: server.gm.token, player: token, spectator: server.players.token };
  return {
    adventure,
    server,
    url,
    ids,
    tokens,
    link,
    errors,
    invite,
    gm,
    player: client(url, token),
    spectator: client(url, tokens.spectator),
    follow: (role, how) => follow(url, tokens[role], how),
  };
}

export const table = (...args) => startTable(withoutSocket, ...args);
export const listeningTable = (...args) => startTable(serve, ...args);
