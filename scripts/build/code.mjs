import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "rolldown";
import { manifest, root } from "../tools.mjs";
import { dist, prune, put, readText } from "./output.mjs";

/** Each becomes dist/NAME.js. */
const programs = { cli: "packages/cli/src/index.ts", "simulate-worker": "packages/cli/src/odds/worker.ts" };

/** Each becomes dist/NAME.js with its types, and has a line under `exports` in package.json. */
export const libraries = { index: "packages/library/src/index.ts", server: "packages/server/src/index.ts" };

/** Nearly every command loads these. Inside the program they take half as long to start as from their many files. */
const inlined = [
  "@exodus/bytes",
  "@noble/hashes",
  "commander",
  "dequal",
  "fast-string-width",
  "fastest-levenshtein",
  "immer",
  "klona",
  "papaparse",
  "picocolors",
  "uuid",
  "xstate",
  "zod",
];

/** Gives the text of a file that is imported with `?raw`, as Vite does for the page and the tests. */
export const rawText = {
  name: "raw-text",
  resolveId: { filter: { id: /\?raw$/ }, handler: (source, importer) => join(dirname(importer), source) },
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readText(id.slice(0, -"?raw".length)), moduleType: "text" }),
  },
};

/** Writes the entries and their chunks, and returns the paths of the modules that went into them. */
async function bundle(input, external, options) {
  const { output } = await build({
    cwd: root,
    input,
    platform: "node",
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: { mainFields: ["module", "main"] },
    moduleTypes: { ".txt": "text" },
    plugins: [rawText],
    transform: { target: "node20.19" },
    write: false,
    // Chunks lie beside the entries, so that a URL made from import.meta.url means the same in any of them.
    output: { chunkFileNames: "[name]-[hash].js", comments: false, ...options },
  });
  // Entries go last, so that none ever names a chunk that is not there yet.
  for (const { fileName, code } of output.toSorted((a, b) => a.isEntry - b.isEntry)) {
    if (fileName === "cli.js") put(join(dist, fileName), `#!/usr/bin/env node\n${code}`, 0o755);
    else put(join(dist, fileName), code);
  }
  return output.flatMap(({ moduleIds }) => moduleIds);
}

/** The licence of every package that went into a bundle, those that others brought with them included. */
function licencesOf(modules) {
  const folders = modules.flatMap((file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name } = JSON.parse(readText(join(folder, "package.json")));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    if (!file) throw new Error(`${name} has no licence file, so it cannot be inlined`);
    return `== ${name} ==\n\n${readText(join(folder, file)).trim()}\n`;
  });
}

export async function buildCode() {
  const dependencies = Object.keys(manifest.dependencies);
  const external = dependencies.filter((name) => !inlined.includes(name));
  const quickToStart = {
    // Node reads short code sooner. Names are kept, for the sake of a stack trace.
    minify: { compress: true, mangle: false },
    // All that a program loads as it starts goes in one file, since each file costs Node about a millisecond.
    codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
  };
  const [, ...modules] = await Promise.all([
    // A library shares its dependencies with the program that uses it.
    bundle(libraries, dependencies),
    ...Object.entries(programs).map(([name, file]) => bundle({ [name]: file }, external, quickToStart)),
  ]);
  put(join(dist, "THIRD-PARTY-LICENCES.txt"), licencesOf(modules.flat()).join("\n"));
  const scripts = readdirSync(dist).filter((file) => file.endsWith(".js"));
  prune(dist, scripts);
}
