// Writes the type of each text's values, so that the type check finds a missing text or placeholder.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { placeholdersOf } from "./placeholders.ts";

const texts: Record<string, string> = JSON.parse(readFileSync("src/words/en.json", "utf-8"));
const lines = Object.entries(texts).map(([key, text]) => {
  const values = [...placeholdersOf(text)].map(([name, type]) => `${name}: ${type}`).join("; ");
  return `  "${key}": [${values ? `values: { ${values} }` : "values?: object"}];\n`;
});
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/texts.ts", `export interface Texts {\n${lines.join("")}}\n`);
