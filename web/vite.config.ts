import { defineConfig } from "vite";
import { courtCards } from "./tools/court-cards.ts";
import { licences } from "./tools/licences.ts";

export default defineConfig({
  plugins: [courtCards(), licences()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/mendikot/server/static",
    emptyOutDir: true,
    // The oldest that have <dialog> and reportError.
    target: ["safari15.4", "ios15.4", "chrome95", "firefox98"],
    // The content policy allows only pictures to be inlined.
    assetsInlineLimit: (file) => file.endsWith(".svg") ? undefined : false,
    modulePreload: { polyfill: false },
  },
});
