// npm runs this before it packs the project, and in the temporary clone that it makes to install from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { localEnvironment, manifest, root, run } from "./tools.mjs";

// pnpm runs it after each change of dependencies too, which must work while the code is half written.
if (["add", "remove", "update"].includes(process.env.npm_command)) process.exit(0);

const env = localEnvironment();
const removeModulesOf = (folder) =>
  rmSync(join(folder, "node_modules"), { recursive: true, force: true, maxRetries: 5 });

// Under `npm install --global git+URL`, npm prepares the clone with a second `npm install`, which is global too. That
// one leaves the package's global folder as a link to the clone, without its dependencies, and the clone is then
// deleted. So the link gives way to a real folder with the dependencies in it, for the first npm to unpack into.
// The link that `npm link` makes to a checkout is meant, and stays: npm sets this variable only in its own clones.
const { _PACOTE_NO_PREPARE_: isClone, npm_config_global_prefix: prefix } = process.env;
const folder = prefix && join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
const isLinkedHere =
  isClone &&
  folder &&
  existsSync(folder) &&
  lstatSync(folder).isSymbolicLink() &&
  realpathSync(folder) === realpathSync(root);

if (isLinkedHere) {
  unlinkSync(folder);
  mkdirSync(folder, { recursive: true });
  // The first npm may still be unpacking dependencies, and parts of them have come through the link.
  removeModulesOf(root);
}

const isPacking = ["pack", "publish"].includes(process.env.npm_command);
// The static site is no part of the package.
run(process.execPath, ["scripts/build.mjs", "--code", "--types", "--web", ...(isPacking ? ["--clean"] : [])], { env });

if (isLinkedHere) {
  removeModulesOf(folder);
  const { name, version, dependencies } = manifest;
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name, version, dependencies }));
  run("npm", ["install", "--global=false", "--no-package-lock", "--no-audit", "--no-fund"], { cwd: folder, env });
}
