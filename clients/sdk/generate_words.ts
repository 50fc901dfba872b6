// Compiles each catalogue in src/words to functions, with its language's plural rule. So an app loads no parser,
// imports no JSON and needs no `Intl.PluralRules`, which React Native lacks.

import { createRequire } from "node:module";
import { build, stop } from "esbuild";

// This package's types do not match what an `import` of it gives.
const require = createRequire(import.meta.url);
const MessageFormat = require("@messageformat/core");
const compileModule = require("@messageformat/core/compile-module.js");

const languages = [...Deno.readDirSync("src/words")].flatMap(({ name }) => name.match(/^(.+)\.json$/)?.[1] ?? [])
  .sort();
const catalogues = Object.fromEntries(
  languages.map((language) => [language, JSON.parse(Deno.readTextFileSync(`src/words/${language}.json`))]),
);

const { outputFiles } = await build({
  stdin: { contents: compileModule(new MessageFormat(languages), catalogues), resolveDir: Deno.cwd() },
  bundle: true,
  format: "esm",
  target: "es2020",
  charset: "utf8",
  write: false,
});
await stop();

const keys = Object.keys(catalogues.en).map((key) => JSON.stringify(key));
await Deno.mkdir("src/generated", { recursive: true });
await Deno.writeTextFile(
  "src/generated/catalogues.ts",
  `// @ts-nocheck
/* Has parts of @messageformat/runtime.

${await Deno.readTextFile("node_modules/@messageformat/runtime/LICENSE")}*/
${outputFiles[0].text}export type TextKey = ${keys.join(" | ")};
`,
);
