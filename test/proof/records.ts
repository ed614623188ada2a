import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { verifyAt } from "../../packages/library/src/index.ts";
import { runInProcess } from "../support/in-process.ts";

export const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Gives out paths in a folder that goes when the file's tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "sumula-proof-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "") => join(folder, name);
}

export function finished(child, input = "") {
  let [out, err] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (err += text));
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, out, err }));
  });
}

/** Runs the program in this process, in English. */
export async function sumula(args, input = "") {
  const { status, stdout, stderr } = await runInProcess([...args, "--lang", "en"], input);
  return { status, out: stdout, err: stderr };
}

/** Starts the built program, in English. */
export const spawned = (args, input = "") => finished(spawn(process.execPath, [cli, ...args, "--lang", "en"]), input);

export async function exported(adventure, format, options) {
  let text = "";
  for await (const piece of adventure.export(format, { lang: "en", ...options })) text += piece;
  return text;
}

export function verifyBytes(path, bytes, options = {}) {
  writeFileSync(path, bytes);
  return verifyAt(path, options);
}

/** Lets `change` at an export's commits, and rebuilds every hash, as a careful forger would. */
export function forged(text, change) {
  const [header, ...commits] = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  change(commits);
  let hash = "0".repeat(64);
  for (const commit of commits) {
    if (header.as === "gm") commit.privateHash = sha256(JSON.stringify(commit.private));
    hash = sha256(`${hash}\n${JSON.stringify(commit.public)}\n${commit.privateHash}`);
    commit.hash = hash;
  }
  return [{ ...header, length: commits.length, head: hash }, ...commits]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
}

/** A short evening with a bit of everything: both kinds of dice, the screen, a ruling and a reveal. */
export const evening = `
ficha Iara: F2 H3 R3 A1 PdF0; 90 PV
pdm Capelobo: F1 H2 R3 A1 PdF0; 80 PV
sessão O igarapé
combate Iara contra Capelobo
iniciativa Iara[6] Capelobo[1]
Iara ataca Capelobo fa[2] fd[3]
dados digitais
escudo
Capelobo ataca Iara
Iara ataca Capelobo
contesta #3: caiu torto
corrige #3 [5]: era 5
rerrola #7
revela
revela escudo
rola 1d`;
