/** Writes a Brotli and a gzip copy beside each text asset, so that the server compresses nothing. */

import { writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

export function compress(): Plugin {
  return {
    name: "compress",
    writeBundle({ dir }, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/^assets\/.*\.(js|css|json|svg|txt)$/.test(name)) continue;
        const content = file.type === "chunk" ? file.code : file.source;
        // The best quality is many times slower, and only a first load is worth that.
        const quality = /\.(svg|txt)$/.test(name) ? 9 : 11;
        const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
        writeFileSync(`${dir}/${name}.br`, brotliCompressSync(content, { params }));
        writeFileSync(`${dir}/${name}.gz`, gzipSync(content, { level: 9 }));
      }
    },
  };
}
