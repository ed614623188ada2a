// npm run bench -- [ROW…] [--write]
// Measures the rows that are named, or all of them. With --write, their lines in docs/performance.md are replaced.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir, totalmem, type } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../scripts/tools.mjs";
import { build, inside, rows, sizes } from "./rows.mjs";

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(rows, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(rows).join(", ")}.`);
  process.exit(2);
}
const chosen = Object.entries(rows).filter(([name]) => positionals.length === 0 || positionals.includes(name));

await build();

const lineOf = (name, { what, measured, figure, reach = "", met }) =>
  `| \`${name}\` | ${what} | ${measured} | **${figure}** | ${reach}${met ? "" : " (missed)"} | ${loadavg()[0].toFixed(1)} |`;

const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
const machine = `Machine: ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${memory}, ${type()}, Node ${process.versions.node}.`;

function write(measured, lines) {
  const path = join(root, "docs/performance.md");
  const page = readFileSync(path, "utf8");
  const figures = /<!-- figures -->[\s\S]*?<!-- end -->/;
  const old = figures.exec(page)[0].split("\n");
  const kept = (name) => old.filter((line) => new RegExp(`^\\| \`${name}\` +\\|`).test(line));
  const body = Object.keys(rows).flatMap((name) => (name === measured ? lines : kept(name)));
  const head = ["| Row | What | Medians | Ratio | Aim | Load |", "| --- | --- | --- | --- | --- | --- |"];
  const block = ["<!-- figures -->", [...head, ...body].join("\n"), machine, "<!-- end -->"].join("\n\n");
  writeFileSync(
    path,
    page.replace(figures, () => block),
  );
}

const folder = mkdtempSync(join(tmpdir(), "sumula-bench-"));
try {
  const needed = Object.entries(sizes).filter(([size]) => chosen.some(([, { needs }]) => needs.includes(size)));
  if (needed.length > 0) console.error("Playing the campaign…");
  const files = inside("files", { folder, sizes: Object.fromEntries(needed) });
  for (const [name, { measure }] of chosen) {
    const lines = (await measure(files, folder)).map((line) => lineOf(name, line));
    console.log(lines.join("\n"));
    if (values.write) write(name, lines);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
console.log(`\n${machine}`);
