import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { root, tool } from "../tools.mjs";
import { aside, quietly } from "./aside.mjs";
import { libraries } from "./code.mjs";
import { dist, filesIn, prune, put, readText } from "./output.mjs";

const packages = join(root, "packages");

/** The inner packages are not published, so their names become paths; and a user's compiler expects `.js` endings. */
function portable(text, file) {
  const pathTo = (name, module) => relative(dirname(file), join(name, "src", `${module}.js`)).replaceAll(sep, "/");
  return text
    .replace(
      /(from |import\()"@sumula\/(\w+)(?:\/(\w+))?"/g,
      (_, lead, name, module = "index") => `${lead}"./${pathTo(name, module)}"`,
    )
    .replace(/(from |import\()"(\.[^"]*)\.ts"/g, '$1"$2.js"');
}

export async function buildTypes() {
  const files = Object.values(libraries).map((file) => join(root, file));
  await aside(async (folder) => {
    const outDir = join(folder, "types");
    const compilerOptions = {
      noEmit: false,
      // Checking is the job of `npm run typecheck`.
      noCheck: true,
      declaration: true,
      stripInternal: true,
      emitDeclarationOnly: true,
      rootDir: packages,
      outDir,
      // What is found through node_modules counts as somebody else's, and gets no declarations.
      paths: Object.fromEntries(
        readdirSync(packages).flatMap((name) => [
          [`@sumula/${name}`, [join(packages, name, "src/index.ts")]],
          [`@sumula/${name}/*`, [join(packages, name, "src/*.ts")]],
        ]),
      ),
    };
    const project = join(folder, "tsconfig.json");
    writeFileSync(project, JSON.stringify({ extends: join(root, "tsconfig.base.json"), compilerOptions, files }));
    await quietly([tool("typescript", "tsc"), "--project", project]);
    const types = join(dist, "types");
    for (const file of filesIn(outDir)) put(join(types, file), portable(readText(join(outDir, file)), file));
    prune(types, filesIn(types));
  });
}
