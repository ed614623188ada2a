import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Lowest first. A package can import only those in its package.json, since pnpm links no others for the compiler. */
const packages =
  "domain notation packs odds journal stores projections wording reports library api server discord web site cli".split(
    " ",
  );
const onNode = ["stores", "server", "cli"];

test("each package depends only on those below it", () => {
  expect(readdirSync(new URL("../packages", import.meta.url)).sort()).toEqual(packages.toSorted());
  for (const [index, name] of packages.entries()) {
    const { dependencies = {} } = JSON.parse(
      readFileSync(new URL(`../packages/${name}/package.json`, import.meta.url)),
    );
    const below = packages.slice(0, index).map((other) => `@sumula/${other}`);
    expect(below, name).toEqual(expect.arrayContaining(Object.keys(dependencies)));
  }
});

test("the linter refuses a circle, a path into another package, and Node's modules outside three packages", () => {
  const root = mkdtempSync(join(tmpdir(), "sumula-imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ["biome.json", ".gitignore"])
    copyFileSync(new URL(`../${file}`, import.meta.url), join(root, file));
  const sources = {
    egg: 'import type { Hen } from "./hen.ts";\nexport type Egg = { hen: Hen };\n',
    hen: 'import type { Egg } from "./egg.ts";\nexport type Hen = { egg: Egg };\n',
    path: 'export * from "../../domain/src/index.ts";\n',
    node: 'export * from "node:fs";\n',
  };
  for (const name of packages) {
    const folder = join(root, "packages", name, "src");
    mkdirSync(folder, { recursive: true });
    for (const [file, source] of Object.entries(sources)) writeFileSync(join(folder, `${file}.ts`), source);
  }
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--reporter=github", "--max-diagnostics=none", "packages"];
  const errors = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" })
    .stdout.replaceAll("\\", "/")
    .split("\n");
  const refusing = (rule, file) =>
    packages.filter((name) =>
      errors.some(
        (line) => line.startsWith("::error") && line.includes(rule) && line.includes(`/${name}/src/${file}.ts`),
      ),
    );
  expect(refusing("noImportCycles", "egg")).toEqual(packages);
  expect(refusing("noRestrictedImports", "path")).toEqual(packages);
  expect(refusing("noNodejsModules", "node")).toEqual(packages.filter((name) => !onNode.includes(name)));
});
