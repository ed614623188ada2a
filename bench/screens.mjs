// What the screens of a served table wait for, measured over HTTP on loopback.
import { execFileSync } from "node:child_process";
import { client, follow, startServe, tokenIn } from "../test/support/http.mjs";
import { must, pageReader, readAsPage } from "./page.mjs";
import { inTurn, milliseconds } from "./timing.mjs";

const screens = 5;

export const residentMb = ({ pid }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

async function served(location) {
  const server = await startServe([location, "--json", "--port", "0", "--rate", "100000"]);
  const links = JSON.parse(server.stdout);
  const [url, tokens] = [new URL(links.gm).origin, [links.gm, links.players].map(tokenIn)];
  return { server, url, tokens, send: client(url, tokens[0]) };
}

async function opening(location) {
  const { server, send } = await served(location);
  const time = await milliseconds(() => must(send("GET /api/me")).then(() => readAsPage(send)));
  await server.stop();
  return { time };
}

/** Gives a function that plays a line, and returns when every screen has read its result. */
async function withScreens({ url, tokens: [gm], send }) {
  const { head } = await must(send("GET /api/me"));
  const heads = Array(screens).fill(head);
  let onRead = () => {};
  for (const index of heads.keys()) {
    const { token } = index === 0 ? { token: gm } : await must(send("POST /api/links", { role: "spectator" }));
    const read = pageReader(client(url, token), (seen) => {
      heads[index] = seen;
      onRead();
    });
    await follow(url, token, { query: `?after=${head}`, onEvent: ({ event }) => event || read() });
  }
  return async (lines) => {
    const { head } = await must(send("POST /api/lines", { lines }));
    while (heads.some((seen) => seen < head)) await new Promise((resolve) => (onRead = resolve));
  };
}

/** The medians of each figure, for each of two adventures that start with one session and end in the same duel. */
export async function screenTimes(locations) {
  // The first start builds the index.
  for (const location of locations) await opening(location);
  const opened = await inTurn(9, ...locations.map((location) => () => opening(location)));
  const tables = [];
  try {
    for (const location of locations) tables.push(await served(location));
    const sides = await Promise.all(
      tables.map(async (table) => {
        const play = await withScreens(table);
        const read = (path) => milliseconds(() => must(table.send(`GET /api/${path}`)));
        return async () => ({
          roll: await milliseconds(() => play("Left attacks Right")),
          undo: await milliseconds(() => play("undo")),
          chart: await read("series"),
          story: await read("story?session=1"),
          history: await read("audit?roll=20"),
        });
      }),
    );
    const medians = await inTurn(45, ...sides);
    return medians.map((one, index) => ({
      ...one,
      open: opened[index].time,
      memory: residentMb(tables[index].server),
    }));
  } finally {
    for (const { server } of tables) await server.stop();
  }
}
