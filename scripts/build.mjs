// node scripts/build.mjs [--code] [--types] [--web] [--site] [--clean]
// Builds the parts that are named, or all of them, into dist. It is safe while the program runs, except with --clean.
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { dist } from "./build/output.mjs";
import { install } from "./tools.mjs";

const parts = {
  code: async () => (await import("./build/code.mjs")).buildCode(),
  types: async () => (await import("./build/types.mjs")).buildTypes(),
  web: async () => (await import("./build/web.mjs")).buildPage("web"),
  site: async () => (await import("./build/web.mjs")).buildPage("site"),
};

const flags = [...Object.keys(parts), "clean"].map((name) => [name, { type: "boolean" }]);
const { values } = parseArgs({ options: Object.fromEntries(flags) });
const named = Object.keys(parts).filter((name) => values[name]);
const chosen = named.length > 0 ? named : Object.keys(parts);

install();
if (values.clean) rmSync(dist, { recursive: true, force: true });
const results = await Promise.allSettled(chosen.map((name) => parts[name]()));
for (const [index, { status, reason }] of results.entries()) {
  if (status === "fulfilled") continue;
  console.error(`Could not build the ${chosen[index]}: ${reason.message.split("\n")[0]}`);
  process.exitCode = 1;
}
