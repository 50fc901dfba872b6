// Tells the worker what to keep, and compresses the files here, because the web function has little processor.

import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";
import { hashOf, offlineFiles } from "./offline.ts";

// Last of all, when Vite has filled in its placeholders.
export const release = (): Plugin => ({
  name: "release",
  enforce: "post",
  // The worker is a plain script, which can import nothing. So it gets a copy of what it shares with the page.
  resolveId: {
    order: "pre",
    handler: (id, importer) => importer?.match(/\/worker\/[^/]+$/) && `${join(dirname(importer), id)}?copy`,
  },
  generateBundle: { order: "post", handler: finish },
});

async function finish(this: Rolldown.PluginContext, _: unknown, bundle: Rolldown.OutputBundle): Promise<void> {
  const [page, worker] = [bundle["index.html"], bundle["app/worker.js"]];
  if (page?.type !== "asset" || worker?.type !== "chunk") throw new Error("The page or the worker is missing.");
  const assets = Object.values(bundle).filter(({ fileName }) => fileName.startsWith("app/assets/"));
  const files = assets.map(({ fileName }) => `/${fileName}`);
  const name = hashOf(page.source, files.join());
  const linked = files.filter((file) => page.source.toString().includes(file));
  const offline = [...(await offlineFiles()).keys()];
  worker.code = `const RELEASE = ${JSON.stringify({ name, files, linked, offline })};\n${worker.code}`;
  for (const asset of assets) {
    const source = gzipSync(asset.type === "chunk" ? asset.code : asset.source, { level: 9 });
    this.emitFile({ type: "asset", fileName: `${asset.fileName}.gz`, source });
  }
}
