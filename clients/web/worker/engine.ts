// Runs the server's own rules in Pyodide. It is a part of the download, so it imports nothing of the client.

import type { loadPyodide } from "pyodide";

declare const self: DedicatedWorkerGlobalScope;
/** The build writes this. */
declare const PARTS: { pyodide: string; rules: string };

async function start(): Promise<(request: string) => string> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(`${PARTS.pyodide}pyodide.mjs`);
  const python = await loader.loadPyodide({ indexURL: PARTS.pyodide });
  for (const [path, source] of await (await fetch(PARTS.rules)).json() as [string, string][]) {
    python.FS.mkdirTree(`${python.FS.cwd()}/${path.replace(/[^/]+$/, "")}`);
    python.FS.writeFile(path, source);
  }
  return python.pyimport("sixto_core.on_phone").answer;
}

const started = start();
started.then(() => self.postMessage("ready"), reportError);

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    port?.postMessage({ answer: (await started)(data) });
  } catch (error) {
    port?.postMessage({ failure: `${error}` });
  }
};
