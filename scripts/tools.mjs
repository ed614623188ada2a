// Uses nothing but Node, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const pnpm = "pnpm@10.34.10";

/** Runs a program with its output on standard error, and stops if it fails. Standard output is for results. */
export function run(program, args, options = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32" && program !== process.execPath;
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], shell, ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The script of an installed tool, which Node can run on any system. */
export function tool(name, bin = name) {
  const folder = join(root, "node_modules", name);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[bin]);
}

/** The environment less npm's orders to install globally or to leave out development tools. */
export function localEnvironment() {
  const inherited = /^(npm_config_(global|location|prefix|omit|production|only|dry_run)|NODE_ENV)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
}

function isInstalled() {
  const installed = join(root, "node_modules/.pnpm/lock.yaml");
  const text = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  return existsSync(installed) && text(installed) === text(join(root, "pnpm-lock.yaml"));
}

/** Installs the workspace, unless it already matches the lock file. */
export function install() {
  if (isInstalled()) return;
  // pnpm would otherwise run `prepare`, which comes back here, and ask before it replaces a node_modules of npm's.
  const args = ["install", "--frozen-lockfile", "--ignore-scripts", "--config.confirmModulesPurge=false"];
  run("npx", ["--yes", "--global=false", pnpm, ...args], { env: localEnvironment() });
}
