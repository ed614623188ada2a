import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

// Each folder test/frozen/types-N/ holds the public types of a release. Never write them again: mend the program.

const path = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const text = (file) => readFileSync(path(file), "utf8");
const specifier = (file) => JSON.stringify(path(file).replace(/(\.d)?\.ts$/, ".js"));
const { exports: entries } = JSON.parse(text("package.json"));
const folders = readdirSync(path("test/frozen")).filter((name) => name.startsWith("types-"));

/** The types whose values a caller writes. They may not gain a required field. */
const written = /^(Command|Declaration|Sheet|Sender|Projection|Search|Sending|LinkChange|\w+Options|\w+Request)$/;

/** Compiles a program in which each expression is a type of paths, and returns the paths that the compiler finds. */
function pathsIn(opening, expressions) {
  const cwd = mkdtempSync(join(tmpdir(), "sumula-types-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const lines = [
    `import type { Changes, PackIn, Stricter } from ${specifier("test/support/type-changes.ts")};`,
    opening,
    ...expressions.map((expression, index) => `export const check${index}: "no change" = null! as ${expression};`),
  ];
  writeFileSync(join(cwd, "check.mts"), lines.join("\n"));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    noErrorTruncation: true,
    module: "nodenext",
    target: "es2023",
    types: [],
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["check.mts"] }));
  const tsc = path("node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" });
  const errors = stdout.split("\n").filter((line) => /^\S/.test(line));
  expect({ failed: status !== 0, stderr }).toEqual({ failed: errors.length > 0, stderr: "" });
  return errors.flatMap((error) => /Type '(".*")' is not assignable to type '"no change"'/.exec(error)?.[1] ?? error);
}

function checksOf(folder, entry) {
  const exported = text(`${folder}/${entry}.d.ts`).matchAll(/^export (?:declare )?(\w+) (\w+)(<T>)?/gm);
  return [...exported].flatMap(([, kind, name, isGeneric]) => {
    const [released, built] = ["released", "built"].map(
      (side) => `${side}_${entry}.${name}${isGeneric ? "<Date>" : ""}`,
    );
    if (kind === "const") return `Changes<typeof ${released}, typeof ${built}, "${name}">`;
    const checks = [`Changes<${released}, ${built}, "${name}">`];
    if (name === "Command" && folder !== "test/frozen/types-1")
      checks.push(`Changes<PackIn<${released}>, PackIn<${built}>, "Pack">`);
    if (kind === "class") {
      checks.push(
        `Changes<ConstructorParameters<typeof ${released}>, ConstructorParameters<typeof ${built}>, "new ${name}">`,
      );
    }
    // A projection's `fold` is given events, whose union may grow. `Changes` has checked its parameters.
    const [before, after] = [released, built].map((type) => (name === "Projection" ? `Omit<${type}, "fold">` : type));
    if (written.test(name)) checks.push(`Stricter<${before}, ${after}, "${name} as an argument">`);
    return checks;
  });
}

test.each(folders)("the built types keep all of %s, with an adventure's methods and the error codes", (name) => {
  const folder = `test/frozen/${name}`;
  const files = { index: entries["."].types, server: entries["./server"].types };
  const imports = Object.entries(files).flatMap(([entry, file]) => [
    `import type * as released_${entry} from ${specifier(`${folder}/${entry}.d.ts`)};`,
    `import type * as built_${entry} from ${specifier(file)};`,
  ]);
  const checks = Object.keys(files).flatMap((entry) => checksOf(folder, entry));
  expect(checks).toContain('Changes<released_index.State, built_index.State, "State">');
  expect(pathsIn(imports.join("\n"), checks)).toEqual([]);
});

test("the comparison finds what is removed or retyped, and accepts what is added", () => {
  const changed = {
    "removed.a": ["{ a: 1; b: 1 }", "{ b: 1 }"],
    "optional.a": ["{ a?: 1; b: 1 }", "{ b: 1 }"],
    "loosened.a": ["{ a: 1 }", "{ a?: 1 }"],
    "required.a": ["{ a?: 1 }", "{ a: 1 }"],
    "retyped[].a": ["{ a: number }[]", "{ a: string }[]"],
    nullable: ["string", "string | null"],
    untyped: ["{ a: 1 }", "any"],
    word: ['"a" | "b"', '"a"'],
    "member(b)": ['{ code: "a" | "b" }', '{ code: "a" }'],
    "result()": ["() => Promise<string>", "() => Promise<number>"],
    "call.parameters": ["(a: 1) => void", "(a: 1, b: 1) => void"],
    "call.parameters.0.a": ["(options?: { a?: 1 }) => void", "(options?: { b?: 1 }) => void"],
  };
  const added = [
    ["{ a: 1 }", "{ a: 1; b: 1 }"],
    ['"a" | "b"', '"a" | "b" | "c"'],
    ['{ code: "a" | "b" }', '{ code: "a" } | { code: "b" } | { code: "c" }'],
    ["(a: 1) => void", "(a: 1, b?: 1) => void"],
  ];
  const checks = [
    ...Object.entries(changed).map(([where, pair]) => `Changes<${pair}, "${/^\w+/.exec(where)}">`),
    ...added.map((pair) => `Changes<${pair}, "added">`),
    'Stricter<{ a: 1 }, { a: 1; b: 1 }, "argument">',
  ];
  expect(pathsIn("", checks)).toEqual([...Object.keys(changed), "argument"].map((where) => `"${where}"`));
});
