// The download for playing with no connection: Pyodide, the pure Python packages, and the worker that runs them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type Plugin, transformWithOxc } from "vite";

const FOLDER = "/app/offline";
const MODULE = "virtual:offline";
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const LAYER = new URL("../../../layers/sixto_core/", import.meta.url);
const PURE = /^sixto_core\/((rules|bots|games|coach|views)\/\w+|__init__|errors|on_phone|spelling|times)\.py$/;

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url));

export const hashOf = (...parts: (string | Uint8Array)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 12);

/** By address, gzipped, the worker last. Each part is named by its own content, so a release changes only what it must. */
async function gather(): Promise<Map<string, Buffer>> {
  const runtime = PYODIDE.map((name) => read(`node_modules/pyodide/${name}`));
  const paths = readdirSync(LAYER, { recursive: true, encoding: "utf8" }).filter((path) => PURE.test(path)).sort();
  const sources = JSON.stringify(paths.map((path) => [path, readFileSync(new URL(path, LAYER), "utf8")]));
  const parts = {
    pyodide: `${FOLDER}/pyodide-${hashOf(...runtime)}/`,
    rules: `${FOLDER}/rules-${hashOf(sources)}.json`,
  };
  const { code } = await transformWithOxc(read("worker/engine.ts").toString(), "engine.ts");
  const engine = `const PARTS = ${JSON.stringify(parts)};\n${code}`;
  return new Map([
    ...PYODIDE.map((name, at) => [parts.pyodide + name, gzipSync(runtime[at]!)] as const),
    [parts.rules, gzipSync(sources)],
    [`${FOLDER}/engine-${hashOf(engine)}.js`, gzipSync(engine)],
  ]);
}

let gathered: ReturnType<typeof gather> | undefined;

export const offlineFiles = () => gathered ??= gather();

export const offline = (): Plugin => ({
  name: "offline",
  resolveId: (id) => id === MODULE ? `\0${MODULE}` : undefined,
  async load(id) {
    if (id !== `\0${MODULE}`) return;
    const files = [...await offlineFiles()].map(([address, packed]) => ({ address, bytes: packed.length }));
    return `export const FILES = ${JSON.stringify(files)};`;
  },
  async generateBundle() {
    for (const [address, source] of await offlineFiles()) {
      this.emitFile({ type: "asset", fileName: `${address.slice(1)}.gz`, source });
    }
  },
});
