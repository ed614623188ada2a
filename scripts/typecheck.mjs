import { install, run, tool } from "./tools.mjs";

install();
for (const project of ["tsconfig.json", "packages/web/tsconfig.json", "packages/site/tsconfig.json"]) {
  run(process.execPath, [tool("typescript", "tsc"), "--project", project]);
}
