import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { catalogues } from "./build/catalogues.ts";
import { defaults } from "./build/defaults.ts";
import { offline } from "./build/offline.ts";
import { release } from "./build/release.ts";

const library = (path: string) => fileURLToPath(new URL(`../sdk/src/${path}`, import.meta.url));
const target = process.env.SIXTO_URL ?? "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [catalogues(), defaults(), offline(), release()],
  // Its sources, so that `make dev` follows an edit there too.
  resolve: { alias: { "sixto/words/bare": library("words/bare.ts"), sixto: library("index.ts") } },
  oxc: { jsx: { importSource: "preact" } },
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  server: {
    proxy: { "/v1": { target }, "/app/offline": { target }, "/live": { target, ws: true } },
    fs: { allow: [".."] },
  },
  build: {
    outDir: "../../functions/sixto_web/built",
    emptyOutDir: true,
    // The gateway sends only /app/… to the web function.
    assetsDir: "app/assets",
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { main: "index.html", worker: "worker/worker.ts" },
      output: { entryFileNames: ({ name }) => name === "worker" ? "app/worker.js" : "app/assets/[name]-[hash].js" },
    },
  },
  test: { environment: "happy-dom", setupFiles: "tests/setup.ts", isolate: false, maxWorkers: 1 },
});
