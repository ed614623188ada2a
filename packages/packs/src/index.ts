export { bundledPacks } from "./bundled.ts";
export { readPack } from "./read-pack.ts";
export { writePack } from "./write-pack.ts";
