// esbuild puts all that an index.ts names into the chunk of anybody who imports one name from it, so `state` would
// load the rules, zod and XState. This plugin points each import at the file that defines the name instead.
import { dirname, join, resolve } from "node:path";
import { root } from "../tools.mjs";
import { readText } from "./output.mjs";

const naming = /^(import|export) \{([^}]*)\} from "([^"]+)";/gm;

/** The values in a list such as `a, type B, c as d`, each with its name in the module that it comes from. */
const valuesIn = (list) =>
  list
    .split(",")
    .map((item) => item.trim().split(" as "))
    .filter(([name]) => name && !name.startsWith("type "))
    .map(([name, alias = name]) => ({ name, alias }));

function fileOf(specifier, importer) {
  const [, name, module = "index"] = /^@sumula\/(\w+)(?:\/(\w+))?$/.exec(specifier) ?? [];
  if (name) return join(root, "packages", name, "src", `${module}.ts`);
  return specifier.startsWith(".") && specifier.endsWith(".ts") ? resolve(dirname(importer), specifier) : undefined;
}

export function pastBarrels() {
  const passedOn = new Map();

  function originOf(file, wanted) {
    if (!/[\\/](index|internal)\.ts$/.test(file)) return { file, name: wanted };
    if (!passedOn.has(file)) {
      const exports = [...readText(file).matchAll(naming)].filter(([, keyword]) => keyword === "export");
      const values = exports.flatMap(([, , list, from]) =>
        valuesIn(list).map((one) => ({ ...one, from: fileOf(from, file) })),
      );
      passedOn.set(file, values);
    }
    const found = passedOn.get(file).find(({ alias }) => alias === wanted);
    return found?.from ? originOf(found.from, found.name) : { file, name: wanted };
  }

  const direct = (path) =>
    readText(path).replace(naming, (statement, keyword, list, specifier) => {
      const barrel = fileOf(specifier, path);
      if (!barrel) return statement;
      const statements = valuesIn(list).map(({ name: wanted, alias }) => {
        const { file, name } = originOf(barrel, wanted);
        return `${keyword} { ${name} as ${alias} } from ${JSON.stringify(file)};`;
      });
      // Errors keep their line numbers.
      return statements.join("") + statement.replace(/[^\n]/g, "");
    });

  return {
    name: "past-barrels",
    setup: (build) =>
      build.onLoad({ filter: /[\\/]packages[\\/]\w+[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
        contents: direct(path),
        loader: "ts",
      })),
  };
}
