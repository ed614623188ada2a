import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

// It needs the registry and takes minutes, so it runs only under `npm run test:install`.
const installation = "test/install.test.ts";

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [
      { find: /^@sumula\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@sumula\/(\w+)\/(\w+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: mode === "install" ? [installation] : ["packages/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...(mode === "install" ? [] : [installation])],
    // Many tests wait for another process, so no core is kept free.
    maxWorkers: "100%",
    testTimeout: mode === "install" ? 600_000 : 120_000,
    hookTimeout: mode === "install" ? 600_000 : 120_000,
  },
}));
