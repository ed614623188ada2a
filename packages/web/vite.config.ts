import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";
import { oldSafari } from "./old-safari.ts";

const { resolve } = createRequire(import.meta.url);

/** The typefaces are served with the page, and their licence must go with them. */
export const typefaceLicences: Plugin = {
  name: "typeface-licences",
  generateBundle() {
    const texts = ["bangers", "bricolage-grotesque"].map((name) =>
      readFileSync(resolve(`@fontsource/${name}/LICENSE`), "utf8"),
    );
    this.emitFile({ type: "asset", fileName: "typefaces.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  plugins: [typefaceLicences, oldSafari],
  // The Content-Security-Policy allows files from the server alone, so nothing may become a data: URL.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 800, license: { fileName: "libraries.txt" } },
});
