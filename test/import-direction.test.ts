import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const pure = ["projections", "notation", "odds"];
const mayUse = {
  domain: [],
  projections: ["domain"],
  notation: ["domain"],
  odds: ["domain"],
  journal: ["domain", ...pure],
  server: ["domain", ...pure, "journal"],
  cli: ["domain", ...pure, "journal", "server"],
  web: ["domain", "projections", "notation"],
};
const packages = Object.keys(mayUse);

const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const scratch = mkdtempSync(join(tmpdir(), "sumula-imports-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Lints one file for each entry of `sources` in each package, and lists those that `rule` rejects, by package. */
function rejected(rule, sources) {
  const root = mkdtempSync(join(scratch, "project-"));
  for (const file of ["biome.json", ".gitignore"])
    copyFileSync(new URL(`../${file}`, import.meta.url), join(root, file));
  for (const name of packages) {
    const folder = join(root, "packages", name, "src");
    mkdirSync(folder, { recursive: true });
    for (const [file, source] of Object.entries(sources)) writeFileSync(join(folder, `${file}.ts`), source);
  }
  const args = [biome, "lint", "--reporter=github", "--max-diagnostics=none", "packages"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  const errors = stdout.split("\n").filter((line) => line.startsWith("::error") && line.includes(rule));
  const isRejected = (name, file) =>
    errors.some((line) => line.replaceAll("\\", "/").includes(`${name}/src/${file}.ts`));
  return byPackage((name) => Object.keys(sources).filter((file) => isRejected(name, file)));
}

const byPackage = (make) => Object.fromEntries(packages.map((name) => [name, make(name)]));

test.each([
  ["a static import", (name) => `import { thing } from "@sumula/${name}";\nthing();\n`],
  ["a dynamic import", (name) => `await import("@sumula/${name}");\n`],
  ["an export", (name) => `export * from "@sumula/${name}";\n`],
])("%s is rejected exactly when it runs the wrong way", (_, source) => {
  const wrongWay = byPackage((name) => packages.filter((other) => !mayUse[name].includes(other)));
  expect(rejected("noRestrictedImports", byPackage(source))).toEqual(wrongWay);
});

test("no package reaches into another by a relative path", () => {
  const sources = byPackage((name) => `export * from "../../${name}/src/index.ts";\n`);
  expect(rejected("noRestrictedImports", sources)).toEqual(byPackage(() => packages));
});

test("what runs in a browser uses no module of Node's", () => {
  const inBrowser = ["domain", ...pure, "web"];
  expect(rejected("noNodejsModules", { files: 'export * from "node:fs";\n' })).toEqual(
    byPackage((name) => (inBrowser.includes(name) ? ["files"] : [])),
  );
});
