/** Hands the server the words of the card that a chat shows for a link, since no script runs there. */

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { english } from "../src/messages/english.ts";

const KINDS = ["start", "table", "review", "daily"];

/** Emits `languages.json`: for each language, its cards and the address of its catalogue. */
export function linkCards(): Plugin {
  return {
    name: "link-cards",
    generateBundle(_, bundle) {
      const describe = (words: Record<string, string>, catalogue: string | null) => ({
        catalogue,
        cards: Object.fromEntries(KINDS.map((kind) => [kind, [words[`link.${kind}`], words[`link.${kind}.text`]]])),
      });
      const languages: Record<string, unknown> = { en: describe(english, null) };
      for (const file of Object.values(bundle)) {
        const source = file.type === "asset" && file.originalFileNames[0]?.match(/^src\/messages\/(\w+)\.json$/);
        if (!source) continue;
        const words = { ...english, ...JSON.parse(readFileSync(source[0], "utf8")) };
        languages[source[1]!] = describe(words, `/${file.fileName}`);
      }
      this.emitFile({ type: "asset", fileName: "languages.json", source: JSON.stringify(languages) });
    },
  };
}
