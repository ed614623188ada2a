import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, tool } from "../tools.mjs";
import { aside, quietly } from "./aside.mjs";
import { dist, filesIn, prune, put } from "./output.mjs";

const namesAssets = (file) => file.endsWith(".html") || file === "sw.js";

/** Builds packages/NAME with Vite into dist/NAME. */
export async function buildPage(name) {
  const source = join(root, "packages", name);
  await aside(async (folder) => {
    await quietly([tool("vite"), "build", "--outDir", folder, "--emptyOutDir"], source);
    const web = join(dist, name);
    // Pages and the service worker go last, so that none ever names an asset that is not there yet.
    for (const file of filesIn(folder).toSorted((a, b) => namesAssets(a) - namesAssets(b))) {
      put(join(web, file), readFileSync(join(folder, file)));
    }
    prune(web, filesIn(web));
  });
}
