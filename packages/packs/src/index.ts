export { bundledPacks } from "./bundled.ts";
export { readPack } from "./read-pack.ts";
