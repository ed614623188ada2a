import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, tool } from "../tools.mjs";
import { aside, quietly } from "./aside.mjs";
import { dist, filesIn, prune, put } from "./output.mjs";

export async function buildWeb() {
  const source = join(root, "packages/web");
  await aside(async (folder) => {
    await quietly([tool("vite"), "build", "--outDir", folder, "--emptyOutDir"], source);
    const web = join(dist, "web");
    // Pages go last, so that none ever names an asset that is not there yet.
    for (const file of filesIn(folder).toSorted((a, b) => a.endsWith(".html") - b.endsWith(".html"))) {
      put(join(web, file), readFileSync(join(folder, file)));
    }
    prune(web, filesIn(web));
  });
}
