import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { manifest, root } from "../tools.mjs";
import { pastBarrels } from "./barrels.mjs";
import { libraries, programs } from "./entries.mjs";
import { dist, prune, put, readText } from "./output.mjs";

const shebang = "#!/usr/bin/env node\n";

/** Nearly every command loads these. Inside the program they take half as long to start as from their many files. */
const inlined = [
  "commander",
  "fast-string-width",
  "fastest-levenshtein",
  "immer",
  "papaparse",
  "picocolors",
  "uuid",
  "xstate",
  "zod",
];

/** Inlined CommonJS asks for Node's own modules through `require`. */
const requireShim =
  'import { createRequire as requireAt } from "node:module";\nconst require = requireAt(import.meta.url);';

/** Node reads short, plain ASCII sooner. Names are kept, for the sake of a stack trace. */
const quickToRead = { minifyWhitespace: true, minifySyntax: true, lineLimit: 200, charset: "ascii" };

async function bundle(entryPoints, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: dist,
    // Chunks lie beside the entries, so that a URL made from import.meta.url means the same in any of them.
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    charset: "utf8",
    loader: { ".txt": "text", ".css": "text" },
    plugins: [pastBarrels()],
    metafile: true,
    write: false,
    logLevel: "warning",
    ...options,
  });
  const isEntry = ({ path }) => basename(path, ".js") in entryPoints;
  // Entries go last, so that none ever names a chunk that is not there yet.
  for (const { path, text: code } of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) {
    const text = code.includes("Dynamic require of") ? `${requireShim}\n${code}` : code;
    if (basename(path) === "cli.js") put(path, text.startsWith("#!") ? text : shebang + text, 0o755);
    else put(path, text);
  }
  return metafile;
}

/** The licence of every package that went into a bundle, those that others brought with them included. */
function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const name = folder.split("node_modules/").at(-1);
    const file = readdirSync(join(root, folder)).find((one) => /^licen[cs]e/i.test(one));
    if (!file) throw new Error(`${name} has no licence file, so it cannot be inlined`);
    return `== ${name} ==\n\n${readText(join(root, folder, file)).trim()}\n`;
  });
}

export async function buildCode() {
  const dependencies = Object.keys(manifest.dependencies);
  const [program] = await Promise.all([
    bundle(programs, {
      external: dependencies.filter((name) => !inlined.includes(name)),
      mainFields: ["module", "main"],
      ...quickToRead,
    }),
    // A library shares its dependencies with the program that uses it.
    bundle(libraries, { external: dependencies }),
  ]);
  put(join(dist, "THIRD-PARTY-LICENCES.txt"), licencesOf(program).join("\n"));
  const scripts = readdirSync(dist).filter((file) => file.endsWith(".js"));
  prune(dist, scripts);
}
