// One link sends its costliest requests to a long campaign, and the waits of everybody else are measured.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { client, open } from "../test/support/http.mjs";
import { must } from "./page.mjs";
import { median } from "./timing.mjs";

/** How many of the noisy link's requests are under way at once. */
const atOnce = 8;
const pauseMs = 50;

const post = (path, body) => [`POST /api/${path}`, body];
const get = (path) => [`GET /api/${path}`];

/** Each kind gives the request for the nth try. The commits and rolls differ, so that no cache helps. */
function costlyRequests(head, mage, crowd) {
  const old = (n) => 1 + ((n * 7919) % head);
  const inTurn =
    (...requests) =>
    (n) =>
      requests[n % requests.length];
  const attack = { type: "Attack", character: mage, stat: "F", targets: crowd };
  return {
    "Previews of 499,000 blank lines, and of the longest lines": inTurn(
      post("preview", { lines: "\n".repeat(499_000) }),
      post("preview", { lines: `Mage attacks ${"Rat, ".repeat(1990)}Rat` }),
      post("preview", { lines: "a".repeat(990_000) }),
      post("preview", { command: { ...attack, targets: Array(25_000).fill(mage) } }),
    ),
    "Previews of disputes of old rolls": (n) => post("preview", { lines: `dispute #${old(n)}` }),
    "Rolls of 2,000 dice": () => post("lines", { lines: "Mage rolls 2000d" }),
    "Options and odds of a mage among 400 foes": inTurn(get("options"), post("odds", { command: attack })),
    "State, story, audit and chart at old commits": (n) =>
      get(`${["state?", "story?last=30&", "audit?last=150&", "series?"][n % 4]}at=${old(n)}`),
    "The whole story, audit and statistics": (n) => get(`${["audit", "story", "statistics"][n % 3]}?at=${head - n}`),
    "Exports in every format": (n) => get(`exports/${["html", "script", "csv", "md", "jsonl"][n % 5]}`),
    "`verify`, the chain, and the feed from the start": (n) =>
      get(["verify", `chain?after=${old(n)}`, "events"][n % 3]),
  };
}

const crowdedFight = `end
sheet Mage: F5 H5 R5 A5 PdF5; 100000 PV; 100000 PM; White Magic, Black Magic, Elemental Magic, Multiple Attack, Multiple Shot
npc 400x Rat: F1 H1 R1 A1 PdF1`;

/** Repeats `request` until told to stop. Each wait counts from when the request was due. */
async function waitsOf(request, signal) {
  const waits = [];
  while (!signal.aborted) {
    const due = performance.now() + pauseMs;
    await sleep(pauseMs);
    await must(request());
    waits.push(performance.now() - due);
  }
  return waits;
}

async function sendUntilStopped(url, token, requestAt, signal, statuses) {
  let count = 0;
  const loop = async () => {
    while (!signal.aborted) {
      const [route, body] = requestAt(count++);
      const response = await open(url, token, route, { body, signal });
      statuses.add(response.statusCode);
      await once(response.resume(), "close");
      if (response.statusCode === 429) await sleep(10);
    }
  };
  const ignoreAbort = (error) => {
    if (!signal.aborted) throw error;
  };
  await Promise.all(Array.from({ length: atOnce }, () => loop().catch(ignoreAbort)));
}

/** `gm` and `players` are tokens of the long campaign, and `elsewhere` the GM's tokens of other tables. */
export async function fairShares({ url, gm, players, elsewhere = [], seconds }) {
  const send = client(url, gm);
  await must(send("POST /api/lines", { lines: crowdedFight }));
  const { characters } = await must(send("GET /api/state"));
  const mage = characters.find(({ name }) => name === "Mage");
  const rats = characters.filter(({ name }) => name.startsWith("Rat"));
  const lines = `fight Mage vs ${rats.map(({ name }) => name).join(", ")}\ninitiative Mage[6] ${rats.map(({ name }) => `${name}[1]`).join(" ")}`;
  const { head } = await must(send("POST /api/lines", { lines }));
  const others = [
    ...[gm, ...elsewhere].map((token) => () => client(url, token)("POST /api/lines", { lines: "roll 1d" })),
    () => client(url, players)("GET /api/state"),
  ];
  const kinds = costlyRequests(
    head,
    mage.id,
    rats.map(({ id }) => id),
  );
  console.log("| The noisy link sends | Its answers | Others wait: median | Longest |\n| --- | --- | --- | --- |");
  for (const [title, requestAt] of [["Nothing"], ...Object.entries(kinds)]) {
    const link = await must(send("POST /api/links", { role: "player", characters: [mage.id] }));
    const [signal, statuses] = [AbortSignal.timeout(seconds * 1000), new Set()];
    const [waits] = await Promise.all([
      Promise.all(others.map((request) => waitsOf(request, signal))).then((each) => each.flat()),
      requestAt && sendUntilStopped(url, link.token, requestAt, signal, statuses),
    ]);
    await must(send(`DELETE /api/links/${link.link.id}`));
    const figures = [median(waits), Math.max(...waits)].map((wait) => `${Math.round(wait)} ms`);
    console.log(`| ${[title, [...statuses].sort().join(", "), ...figures].join(" | ")} |`);
  }
}
