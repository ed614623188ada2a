// `npm start -- ARGS` is `sumula ARGS`, built from the source first. With no ARGS it is the demo.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { manifest, root, run } from "./tools.mjs";

const args = process.argv.length > 2 ? process.argv.slice(2) : ["demo"];
run(process.execPath, ["scripts/build.mjs", "--code", ...(args.includes("serve") ? ["--web"] : [])]);

// npm moves to the project's folder, and paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
// The program takes over this process, so that the terminal, the signals and the exit status are its own.
const program = join(root, manifest.bin.sumula);
process.argv = [process.execPath, program, ...args];
await import(pathToFileURL(program).href);
