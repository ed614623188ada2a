import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { typefaceLicences } from "../web/vite.config.ts";

const navy = "#191640";

/**
 * Vite would bundle the worker apart, with a second copy of the rules and the wording. As a chunk of the page's own
 * bundle it shares them, and the first visit is smaller by about a seventh.
 */
const workerAsChunk: Plugin = {
  name: "worker-as-chunk",
  resolveId: (id) => (id === "virtual:worker-url" ? id : undefined),
  load(id) {
    if (id !== "virtual:worker-url") return undefined;
    const chunk = this.emitFile({ type: "chunk", id: fileURLToPath(new URL("src/worker/worker.ts", import.meta.url)) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

/** SQLite's package imports a worker of its own, which would be bundled with a second copy of SQLite. */
const withoutSqliteWorker: Plugin = {
  name: "without-sqlite-worker",
  load: (id) => (id.endsWith("sqlite3-worker1-promiser.mjs") ? "export default undefined;" : undefined),
};

export default defineConfig({
  // Every address is relative, so the site works under any path.
  base: "./",
  plugins: [
    typefaceLicences,
    workerAsChunk,
    withoutSqliteWorker,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Súmula",
        short_name: "Súmula",
        description: "Combates e perseguições de 3D&T, com cada dado na súmula",
        lang: "pt-BR",
        theme_color: navy,
        background_color: navy,
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}"],
        // SQLite's package brings this for a way of storing that the site does not use.
        globIgnores: ["**/sqlite3-opfs-async-proxy*"],
        ignoreURLParametersMatching: [/./],
        // Another site may lie in a folder under this one.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  build: {
    rollupOptions: { input: ["index.html", "manual.html"] },
    // The Content-Security-Policy allows files from the site alone, so nothing may become a data: URL.
    assetsInlineLimit: 0,
    // Preloading needs a document, which the worker lacks.
    modulePreload: false,
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    license: { fileName: "libraries.txt" },
  },
});
