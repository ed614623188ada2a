// Installs what is committed, as a user would: outside the checkout, and with npm alone.
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "sumula-install-"));
const clone = join(scratch, "clone");
const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);

// The npm that started this test has put the checkout's tools and settings in the environment.
const inherited = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|npm_command$|INIT_CWD$|NODE_(ENV|PATH)$|VITEST)/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name))),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(checkout))
    .join(":"),
  npm_config_audit: "false",
  npm_config_fund: "false",
};

function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  expect(status, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`).toBe(0);
  return stdout;
}

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

const duel = "sheet Iara: F9 H9 R2 A1 PdF0\nnpc Rat: F0 H0 R0 A0 PdF0\nfight Iara vs Rat\n";

/** The demo, and what is loaded only on demand: the SQLite driver, the worker thread and the web table's files. */
function expectWorking(cwd, sumula, installed) {
  expect(run(cwd, sumula, "demo", "--lang", "en")).toMatch(/#\d+.*FA/);
  writeFileSync(join(cwd, "duel.txt"), duel);
  run(cwd, sumula, "play", "duel.sumula", "duel.txt");
  expect(JSON.parse(run(cwd, sumula, "state", "duel.sumula", "--json")).characters).toHaveLength(2);
  expect(JSON.parse(run(cwd, sumula, "simulate", "duel.txt", "--runs", "20", "--json")).sides[0].win.rate).toBe(1);
  expect(existsSync(join(installed, "dist/web/index.html"))).toBe(true);
}

beforeAll(() => {
  run(scratch, "git", "clone", "--quiet", checkout, clone);
  // A repository of its own, in case the checkout is shallow or on no branch.
  rmSync(join(clone, ".git"), { recursive: true });
  run(clone, "git", "init", "--quiet");
  run(clone, "git", "add", "--all");
  run(clone, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Snapshot");
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("on a fresh clone, npm start installs, builds and runs from the user's folder with a clean output", () => {
  const cwd = folder("start");
  writeFileSync(join(cwd, "iara.txt"), "Iara: F2 H3 R2 A1 PdF0");
  // Without --silent, npm itself prints the script's name on standard output.
  const start = (...args) => run(cwd, "npm", "--prefix", clone, "start", "--silent", "--", ...args);
  expect(JSON.parse(start("sheet", "iara.txt", "--json"))).toMatchObject([{ name: "Iara", H: 3 }]);
  expect(start()).toMatch(/#\d+.*FA/);
});

describe.each([
  ["npm pack", () => run(clone, "npm", "pack", "--pack-destination", scratch) && tarball],
  ["a git URL", () => `git+${pathToFileURL(clone)}`],
])("from %s", (name, make) => {
  let source = "";
  beforeAll(() => {
    source = make();
  });

  test("into a project, the command runs and a strict TypeScript program plays a fight", () => {
    const cwd = folder(`project from ${name}`);
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
    const tools = ["typescript", "@types/node"].map((tool) => `${tool}@${manifest.devDependencies[tool]}`);
    run(cwd, "npm", "install", source, ...tools);
    expectWorking(cwd, join(cwd, "node_modules/.bin/sumula"), join(cwd, "node_modules/sumula"));

    copyFileSync(new URL("install/fight.ts", import.meta.url), join(cwd, "fight.ts"));
    // Every entry of the package is imported, and its declarations are checked too.
    const entries = Object.keys(manifest.exports).filter((path) => !path.endsWith(".json"));
    const imports = entries.map((path, index) => `export * as entry${index} from "sumula${path.slice(1)}";\n`);
    writeFileSync(join(cwd, "entries.ts"), imports.join(""));
    const compilerOptions = {
      strict: true,
      module: "nodenext",
      target: "es2023",
      types: ["node"],
      skipLibCheck: false,
    };
    writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    run(cwd, join(cwd, "node_modules/.bin/tsc"));
    run(cwd, process.execPath, "entries.js");
    expect(JSON.parse(run(cwd, process.execPath, "fight.js"))).toEqual({ winners: ["Iara"], pv: [10, 0], rolls: 4 });
  });

  test("globally, the command runs", () => {
    const prefix = folder(`prefix from ${name}`);
    run(scratch, "npm", "install", "--global", "--prefix", prefix, source);
    const installed = join(prefix, "lib/node_modules/sumula");
    expect(lstatSync(installed).isDirectory()).toBe(true);
    expectWorking(prefix, join(prefix, "bin/sumula"), installed);
  });
});
