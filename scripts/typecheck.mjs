import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, root, run, tool } from "./tools.mjs";

install();
for (const project of ["tsconfig.json", "packages/web/tsconfig.json"].filter((file) => existsSync(join(root, file)))) {
  run(process.execPath, [tool("typescript", "tsc"), "--project", project]);
}
