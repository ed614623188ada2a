// npm run bench -- [ROW…] [--write]
// Measures the rows that are named, or all of them. With --write, their lines in docs/performance.md are replaced.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem, type } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { manifest, root, run } from "../scripts/tools.mjs";
import { inside, insideBundle, rows, sizes } from "./rows.mjs";

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(rows, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(rows).join(", ")}.`);
  process.exit(2);
}
const chosen = Object.entries(rows).filter(([name]) => positionals.length === 0 || positionals.includes(name));

run(process.execPath, ["scripts/build.mjs", "--code"]);
const { build } = await import("esbuild");
const entryPoints = [join(root, "bench/inside.mjs")];
const external = Object.keys(manifest.dependencies);
await build({
  entryPoints,
  outfile: insideBundle,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external,
});

const lineOf = (name, { what, measured, figure, reach = "", met }) =>
  `| \`${name}\` | ${what} | ${measured} | **${figure}** | ${reach}${met ? "" : " (missed)"} |`;

const folder = mkdtempSync(join(tmpdir(), "sumula-bench-"));
const lines = new Map();
try {
  const needed = Object.entries(sizes).filter(([size]) => chosen.some(([, { needs }]) => needs.includes(size)));
  console.error("Playing the campaign…");
  const files = inside("files", { folder, sizes: Object.fromEntries(needed) });
  for (const [name, { measure }] of chosen) {
    lines.set(
      name,
      (await measure(files)).map((line) => lineOf(name, line)),
    );
    console.log(lines.get(name).join("\n"));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
const machine = `Machine: ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()}, Node ${process.versions.node}.`;
console.log(`\n${machine}`);

if (values.write) {
  const path = join(root, "docs/performance.md");
  const page = readFileSync(path, "utf8");
  const kept = (name) => page.split("\n").filter((line) => line.startsWith(`| \`${name}\` |`));
  const body = Object.keys(rows).flatMap((name) => lines.get(name) ?? kept(name));
  const table = ["| Row | What | Medians | Ratio | Aim |", "| --- | --- | --- | --- | --- |", ...body].join("\n");
  const block = `<!-- figures -->\n\n${table}\n\n${machine}\n\n<!-- end -->`;
  writeFileSync(
    path,
    page.replace(/<!-- figures -->[\s\S]*?<!-- end -->/, () => block),
  );
}
