import { defineConfig } from "vite";
import { changelog } from "./build/changelog.ts";
import { compress } from "./build/compress.ts";
import { installable } from "./build/installable.ts";
import { python } from "./build/python.ts";

const SERVER = "http://127.0.0.1:7867";

export default defineConfig({
  base: "./",
  plugins: [python(), changelog(), installable(), compress()],
  worker: { format: "es" },
  build: {
    outDir: "../src/rumpus/static",
    reportCompressedSize: false,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { "/api": { target: SERVER, ws: true }, "/packs": SERVER } },
});
