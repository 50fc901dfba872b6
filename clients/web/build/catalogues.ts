// Compiles a catalogue to functions, together with the library's of that language. So a page loads no parser.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

// This package's types do not match what an `import` of it gives.
const require = createRequire(import.meta.url);
const MessageFormat = require("@messageformat/core");
const compileModule = require("@messageformat/core/compile-module.js");

const COMPILED = /\/words\/([\w-]+)\.json\.js$/;

export const catalogues = (): Plugin => ({
  name: "catalogues",
  enforce: "pre",
  async resolveId(source, importer) {
    const resolved = async () => (await this.resolve(source, importer))?.id;
    // Under another name, or Vite would read the result as JSON.
    if (COMPILED.test(`${source}.js`)) return `${await resolved()}.js`;
    // Each has its own copy of the few helpers, which would otherwise be one more request.
    const language = (importer?.match(COMPILED) ?? importer?.match(/\?language=(.+)/))?.[1];
    if (language) return `${await resolved()}?language=${language}`;
  },
  hotUpdate({ file }) {
    if (!COMPILED.test(`${file}.js`)) return;
    this.environment.moduleGraph.invalidateAll();
    this.environment.hot.send({ type: "full-reload" });
  },
  load(id) {
    const language = id.match(COMPILED)?.[1];
    if (!language) return;
    const [own, library] = ["web", "sdk"].map((client) => {
      const file = fileURLToPath(new URL(`../../${client}/src/words/${language}.json`, import.meta.url));
      this.addWatchFile(file);
      return JSON.parse(readFileSync(file, "utf-8"));
    });
    return compileModule(new MessageFormat(language), { own, library });
  },
});
