import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { rawText } from "../scripts/build/code.mjs";
import { localEnvironment, manifest, root, run } from "../scripts/tools.mjs";
import { postgres, withDatabase } from "./database.mjs";
import { screenTimes } from "./screens.mjs";
import { bestiary } from "./sheets.mjs";
import { inTurn } from "./timing.mjs";

const insideBundle = join(root, "node_modules/.cache/bench/inside.mjs");

/** Builds the program, and the jobs of inside.mjs. */
export async function build() {
  run(process.execPath, ["scripts/build.mjs", "--code"]);
  const rolldown = await import("rolldown");
  await rolldown.build({
    input: join(root, "bench/inside.mjs"),
    platform: "node",
    plugins: [rawText],
    external: (id) => id.replace(/^((@[^/]+\/)?[^/]+).*/, "$1") in manifest.dependencies,
    output: { file: insideBundle, codeSplitting: false },
  });
}

// Settings such as NODE_EXTRA_CA_CERTS slow the start of `node -e 0` too, which would flatter every ratio.
const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_"));
const env = { ...Object.fromEntries(inherited), NODE_ENV: "production" };

function node(args, options) {
  const began = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, args, { encoding: "utf8", env, ...options });
  const time = performance.now() - began;
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { time, output };
}

export const inside = (job, settings) => JSON.parse(node([insideBundle, job, JSON.stringify(settings)]).output[1]);

const cli = join(root, "dist/cli.js");

/** A whole command, from outside: its time and its peak memory. */
function sumula(args, input = "") {
  const stdio = ["pipe", "ignore", "pipe", "pipe"];
  const { time, output } = node(["--require", join(root, "bench/peak.cjs"), cli, ...args], { stdio, input });
  return { time, memory: Number(output[3]) / 1024 };
}

/** In the order in which the campaign reaches them. Each ends with so many exchanges of the duel. */
export const sizes = {
  small: { exchanges: 3 },
  night: { actions: 120, exchanges: 40 },
  short: { events: 1000, exchanges: 1 },
  tenth: { actions: 10_000, exchanges: 10 },
  fifth: { actions: 20_000, exchanges: 40 },
  large: { actions: 100_000, exchanges: 10 },
  years: { actions: 100_000, exchanges: 40 },
  long: { events: 1_000_000, exchanges: 1 },
};

const ms = (time) =>
  time < 1
    ? `${(1000 * time).toFixed(0)} µs`
    : time < 1000
      ? `${time.toFixed(time < 10 ? 2 : 0)} ms`
      : `${(time / 1000).toFixed(2)} s`;
const units = { time: ms, memory: (size) => `${size.toFixed(0)} MB`, bytes: (size) => `${size.toFixed(0)} B` };

/** One line of the table: `ours` over `other`, which should be at most `most`. */
const ratio = (what, [other, ours], most, key = "time") => ({
  what,
  measured: `${units[key](ours[key])} against ${units[key](other[key])}`,
  figure: `${(ours[key] / other[key]).toFixed(2)}×`,
  reach: most && `at most ${most}×`,
  met: !most || ours[key] / other[key] <= most,
});

const timeAndMemory = (what, medians, mostTime, mostMemory) => [
  ratio(`${what}: time`, medians, mostTime),
  ratio(`${what}: memory`, medians, mostMemory, "memory"),
];

const tenfold = (name, args, mostMb) => ({
  needs: ["tenth", "large"],
  async measure({ tenth, large }) {
    const sides = [tenth, large].map(
      ({ file }) =>
        () =>
          sumula([name, file, ...args]),
    );
    const medians = await inTurn(3, ...sides);
    const [time, memory] = timeAndMemory(`\`${name}\` at 100,000 actions, against 10,000`, medians, 11, 2);
    return [time, mostMb ? underMb(`\`${name}\` at 100,000 actions: memory`, medians[1].memory, mostMb) : memory];
  },
});

const command = (where, inMemory) => ({
  needs: ["short", "long"],
  async measure({ short, long }) {
    const sides = [short, long].map(
      (size) => () => inside("command", { file: size.file, inMemory, fresh: size === short }),
    );
    return [ratio(`One command at 1,000,000 events, against 1,000, ${where}`, await inTurn(7, ...sides), 1.2)];
  },
});

const duelling = (reaches) => ({
  needs: [],
  async measure() {
    const cwd = join(root, "bench/rival");
    const install = ["install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--omit=peer"];
    if (!existsSync(join(cwd, "node_modules/boardgame.io"))) run("npm", install, { cwd, env: localEnvironment() });
    const settings = { moves: Object.keys(reaches).map(Number), warmUp: 2000 };
    const rival = () => JSON.parse(node([join(cwd, "duel.cjs"), JSON.stringify(settings)]).output[1]);
    const [theirs, ours] = await inTurn(3, rival, () => inside("duel", settings));
    const rate = (moves, time) => Math.round((1000 * moves) / time).toLocaleString("en");
    return Object.entries(reaches).map(([moves, least]) => ({
      what: `Attacks a second over ${Number(moves).toLocaleString("en")} moves, against boardgame.io`,
      measured: `${rate(moves, ours[moves])} against ${rate(moves, theirs[moves])}`,
      figure: `${(theirs[moves] / ours[moves]).toFixed(1)}×`,
      reach: `at least ${least}×`,
      met: theirs[moves] / ours[moves] >= least,
    }));
  },
});

const screenFigures = {
  open: "Opening the page on a server just started",
  roll: "A roll reaching five screens",
  undo: "An undo reaching five screens",
  chart: "The chart",
  story: "The first session's story",
  history: "An early roll's history",
};

const underMb = (what, size, most) => ({
  what,
  measured: units.memory(size),
  figure: units.memory(size),
  reach: `under ${most} MB`,
  met: size < most,
});

async function screenLines(store, locations) {
  const medians = await screenTimes(locations);
  const timesOf = (key) => medians.map((one) => ({ time: one[key] }));
  return [
    ...Object.entries(screenFigures).map(([key, what]) =>
      ratio(`${what} at 100,000 actions, against 200, on ${store}`, timesOf(key), 1.5),
    ),
    underMb(`The server's memory after all of those, on ${store}`, medians[1].memory, 200),
  ];
}

const screensOnPostgres = (sides) =>
  withDatabase((url) => {
    const locations = sides.map((_, index) => `${url}?adventure=a${index}`);
    for (const [index, { file }] of sides.entries()) inside("copy", { from: file, to: locations[index] });
    return screenLines("PostgreSQL", locations);
  });

const attacks = ["Left attacks Right", "Right attacks Left"];

/** Gives a function that plays a duel's next attack in a process of its own. */
function oneLinePlay(file) {
  let calls = 0;
  return () => sumula(["play", file, "-"], attacks[calls++ % 2]);
}

const idleLines = (what, store, [none, ...crowds], keys) =>
  ["not met", "fought"].flatMap((how, index) =>
    keys.map((key) =>
      ratio(
        `${what} among 3,000 idle characters whom the players have ${how}, against none, on ${store}: ${key}`,
        [none, crowds[index]],
        1.5,
        key,
      ),
    ),
  );

/** Each side has a database of its own, so that its bytes can be counted. */
const idleOnPostgres = (locations = []) =>
  locations.length < 3
    ? withDatabase((url) => idleOnPostgres([...locations, url]))
    : idleLines("An attack", "PostgreSQL", inside("idle", { locations }), ["time", "bytes"]);

const idle = {
  needs: [],
  async measure(_, folder) {
    const locations = ["none", "unmet", "fought"].map((name) => join(folder, `idle-${name}.sumula`));
    return [
      ...idleLines("An attack", "SQLite", inside("idle", { locations, halfway: true }), ["time", "bytes"]),
      ...idleLines("A one-line `play`", "SQLite", await inTurn(7, ...locations.map(oneLinePlay)), ["time"]),
      ...(postgres ? await idleOnPostgres() : []),
    ];
  },
};

const under = (what, figure, reach, met, measured = figure) => ({ what, measured, figure, reach, met });

const site = {
  needs: ["night", "fifth"],
  async measure({ night, fifth }, folder) {
    run(process.execPath, ["scripts/build.mjs", "--site"]);
    const exported = join(folder, "fifth.jsonl");
    sumula(["export", fifth.file, "--as", "gm", "--out", exported]);
    const { siteFigures } = await import("./site.mjs");
    const { bytes, rolls, verify } = await siteFigures([night.file, fifth.file], exported, folder);
    return [
      under("The site's first visit, in gzip", `${Math.round(bytes / 1000)} kB`, "under 1,000 kB", bytes < 1_000_000),
      ...["200", "20,000"].map((size, index) => {
        const { time, whole } = rolls[index];
        const what = `A roll showing on the site at ${size} actions, slowed 4×`;
        return under(what, ms(time), "under 150 ms", time < 150, `${ms(time)}; the next turn in ${ms(whole)}`);
      }),
      under(
        "The page's longest stall while the site verifies 20,000 actions, slowed 4×",
        ms(verify.longest),
        "under 200 ms, with progress",
        verify.longest < 200 && verify.steps > 1,
        `${verify.steps} steps of progress in ${ms(verify.time)}`,
      ),
    ];
  },
};

/** Those that write come after those that read the same files. */
export const rows = {
  replay: {
    needs: ["tenth"],
    async measure({ tenth }) {
      const [{ parse, replay }] = await inTurn(5, () => inside("replay", tenth));
      const share = parse / replay;
      const measured = `${ms(replay)} against ${ms(parse)}`;
      const what = "Rate of replay, against `JSON.parse` alone";
      return [{ what, measured, figure: `${Math.floor(100 * share)}%`, reach: "at least 60%", met: share >= 0.6 }];
    },
  },
  memory: command("in memory", true),
  sqlite: command("on SQLite", false),
  sheets: {
    needs: [],
    async measure() {
      const stdio = ["pipe", "ignore", "ignore"];
      const sides = [1, 10].map(bestiary).map((input) => () => node([cli, "sheet", "-"], { stdio, input }));
      const medians = await inTurn(3, ...sides.map((side) => () => ({ time: side().time })));
      const each = medians[1].time / 10;
      const what = "`sheet` on 10 MB of stat blocks";
      return [
        {
          what: `${what}: time a megabyte`,
          measured: ms(each),
          figure: ms(each),
          reach: "under 1 s",
          met: each < 1000,
        },
        ratio(`${what}, against 1 MB`, medians, 11),
      ];
    },
  },
  start: {
    needs: ["small"],
    async measure({ small }) {
      const sides = [
        ["-e", "0"],
        [cli, "state", small.file],
      ].map((args) => () => ({ time: node(args).time }));
      return [ratio("`state` at 10 actions, against `node -e 0`", await inTurn(21, ...sides), 4)];
    },
  },
  state: {
    needs: ["small", "large"],
    async measure({ small, large }) {
      const sides = [small, large].map(
        ({ file }) =>
          () =>
            sumula(["state", file]),
      );
      return timeAndMemory("`state` at 100,000 actions, against 10", await inTurn(11, ...sides), 1.5, 2);
    },
  },
  pack: {
    needs: ["small"],
    async measure({ small }) {
      const sides = ["", "pack alpha\n"].map((opening, index) => {
        const file = `${small.file}.${index}`;
        rmSync(file, { force: true });
        sumula(["play", file, "-"], `${opening}sheet Left: F3 H2 R3 A1 PdF0; Elf\n${"Left rolls 1d\n".repeat(200)}`);
        return () => sumula(["state", file]);
      });
      return [ratio("`state` with the Alpha pack, against none", await inTurn(21, ...sides), 1.2)];
    },
  },
  verify: tenfold("verify", []),
  export: tenfold("export", ["--format", "jsonl", "--as", "gm"]),
  audit: tenfold("audit", [], 150),
  correct: {
    needs: ["small", "large"],
    async measure({ small, large }) {
      let face = 0;
      const correct =
        ({ file, rolls }) =>
        () =>
          sumula(["play", file, "-"], `correct #${rolls.at(-1)} [${(face++ % 5) + 1}]`);
      const what = "Correcting the 20th action from the end at 100,000 actions, against the 6th at 10";
      return [ratio(what, await inTurn(7, correct(small), correct(large)), 2)];
    },
  },
  play: {
    needs: ["small", "large"],
    async measure({ small, large }) {
      const sides = [small, large].map(({ file }) => oneLinePlay(file));
      return timeAndMemory("A one-line `play` at 100,000 actions, against 10", await inTurn(11, ...sides), 1.5, 2);
    },
  },
  screens: {
    needs: ["night", "years"],
    measure: async ({ night, years }) => [
      ...(postgres ? await screensOnPostgres([night, years]) : []),
      ...(await screenLines("SQLite", [night.file, years.file])),
    ],
  },
  site,
  idle,
  duel: duelling({ 10000: 1 }),
  "long-duel": duelling({ 50000: 1 }),
};
