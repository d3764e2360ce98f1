import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { python } from "./build/python.ts";

const SERVER = "http://127.0.0.1:7867";

export default defineConfig({
  base: "./",
  plugins: [python(), compress()],
  worker: { format: "es" },
  build: {
    outDir: "../src/rumpus/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { "/api": { target: SERVER, ws: true } } },
});
