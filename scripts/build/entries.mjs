import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools.mjs";

const present = (entries) =>
  Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(join(root, file))));

/** Each becomes dist/NAME.js. */
export const programs = present({
  cli: "packages/cli/src/index.ts",
  "simulate-worker": "packages/cli/src/odds/worker.ts",
});

/** Each becomes dist/NAME.js with its types, and has a line under `exports` in package.json. */
export const libraries = present({
  index: "packages/journal/src/index.ts",
  server: "packages/server/src/index.ts",
});
