// The catalogues of the web client, the library and the server.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";
import { placeholdersOf } from "../build/placeholders.ts";

const LAYER = "../../layers/sixto_core/sixto_core";
const FOLDERS = ["src/words", "../sdk/src/words", `${LAYER}/words`];

const languagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".json"));
const read = (folder, language = "en.json") => JSON.parse(readFileSync(`${folder}/${language}`, "utf-8"));
const sourceIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => /^(?!generated).*\.tsx?$/.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, "utf-8")).join();

/** The code names a text by its key, or as one of a group whose key is made at run time. */
function unused(catalogue, source) {
  const uses = (
    group,
  ) => [`wordFor("${group}"`, `wordsOf("${group}"`, `\`${group}.\${`, `? "${group}" :`, `: "${group}",`];
  const isUsed = (key) => [`"${key}"`, ...uses(key.replace(/\.\w+$/, ""))].some((use) => source.includes(use));
  return Object.keys(catalogue).filter((key) => !isUsed(key));
}

test.each(FOLDERS)("%s has every language, each with the English texts and no other placeholder", (folder) => {
  const english = read(folder);
  assert.deepEqual(languagesIn(folder), languagesIn(FOLDERS[0]));
  for (const language of languagesIn(folder)) {
    const texts = read(folder, language);
    assert.deepEqual(Object.keys(texts).sort(), Object.keys(english).sort(), language);
    for (const [key, text] of Object.entries(texts)) {
      const allowed = placeholdersOf(english[key]);
      assert.deepEqual(
        [...placeholdersOf(text).keys()].filter((name) => !allowed.has(name)),
        [],
        `${language}: ${key}`,
      );
      assert.ok(text.trim(), `${language}: ${key}`);
    }
  }
});

test("the web client uses each of its texts", () => {
  const source = sourceIn("src");
  assert.deepEqual(unused({ ...read("src/words"), "home.spare": "" }, source), ["home.spare"]);
});

test("the server's texts have only what Python fills in the same way", () => {
  for (const language of languagesIn(FOLDERS[2])) {
    for (const text of Object.values(read(FOLDERS[2], language))) assert.match(text, /^([^{}']|\{\w+\})*$/, language);
  }
});
