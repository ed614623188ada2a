import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { manifest, root } from "../tools.mjs";
import { libraries, programs } from "./entries.mjs";
import { dist, prune, put } from "./output.mjs";

const shebang = "#!/usr/bin/env node\n";

export async function buildCode() {
  const entryPoints = { ...programs, ...libraries };
  const { outputFiles } = await build({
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
    external: Object.keys(manifest.dependencies),
    loader: { ".txt": "text", ".css": "text" },
    write: false,
    logLevel: "warning",
  });
  const isEntry = ({ path }) => basename(path, ".js") in entryPoints;
  // Entries go last, so that none ever names a chunk that is not there yet.
  for (const { path, text } of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) {
    if (basename(path) === "cli.js") put(path, text.startsWith("#!") ? text : shebang + text, 0o755);
    else put(path, text);
  }
  if (outputFiles.length > 0)
    prune(
      dist,
      readdirSync(dist).filter((file) => file.endsWith(".js")),
    );
}
