/** Hands the server the words of the card that a chat shows for a link, since no script runs there. */

import type { Plugin } from "vite";
import { cataloguesIn } from "./catalogues.ts";

const KINDS = ["start", "table", "review", "daily"];

/** Emits `languages.json`: for each language, its cards and the address of its catalogue. */
export function linkCards(): Plugin {
  return {
    name: "link-cards",
    generateBundle(_, bundle) {
      const languages = cataloguesIn(bundle).map(({ language, address, words }) => [language, {
        catalogue: address,
        cards: Object.fromEntries(KINDS.map((kind) => [kind, [words[`link.${kind}`], words[`link.${kind}.text`]]])),
      }]);
      const source = JSON.stringify(Object.fromEntries(languages));
      this.emitFile({ type: "asset", fileName: "languages.json", source });
    },
  };
}
