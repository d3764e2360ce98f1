import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";

const SERVER = "http://127.0.0.1:7867";

export default defineConfig({
  base: "./",
  plugins: [compress()],
  build: {
    outDir: "../src/rumpus/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { "/api": { target: SERVER, ws: true } } },
});
