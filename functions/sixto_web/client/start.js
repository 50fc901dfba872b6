// Loads modules and starts the app. Each file is one invocation of a Lambda function, and a new AWS account may
// run only ten at once, so they come a few at a time.

const AT_ONCE = 5;
const MOST_RELOADS = 3;

/** @type {Record<string, string[]>} */
const IMPORTS = JSON.parse(document.getElementById("imports")?.textContent ?? "{}");
const asked = new Set(["start.js"]);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * A module, by its path in the client's folder. If one of its files is lost, the page loads itself again.
 * @type {(path: string) => Promise<any>}
 */
export const load = (path) =>
  preload(path)
    .then(() => import(`./${path}`))
    .catch(reload);

/**
 * Fetches a module and all that it imports. A loss shows only when it is loaded.
 * @param {string} path
 */
export function preload(path) {
  const needed = new Set([path]);
  for (const name of needed) IMPORTS[name]?.forEach((imported) => needed.add(imported));
  const missing = [...needed].filter((name) => !asked.has(name));
  missing.forEach((name) => asked.add(name));
  const waiting = missing.values();
  const fetchInTurn = async () => {
    for (const name of waiting) await fetchModule(name);
  };
  return (queue = queue.then(() => Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn))));
}

/** @param {string} name */
function fetchModule(name) {
  const link = document.createElement("link");
  if (!link.relList.supports("modulepreload")) return undefined;
  return new Promise((settle) => {
    const href = new URL(name, import.meta.url).href;
    document.head.append(Object.assign(link, { rel: "modulepreload", href, onload: settle, onerror: settle }));
  });
}

/**
 * A browser never asks for a failed module again. Those that arrived are cached, so each reload has less to fetch.
 * A reload also brings the new release, when the files of this one are gone.
 * @param {unknown} error
 */
function reload(error) {
  const reloads = Number(history.state?.reloads ?? 0);
  history.replaceState({ reloads: reloads < MOST_RELOADS ? reloads + 1 : 0 }, "");
  if (reloads >= MOST_RELOADS) throw error;
  const canReload = navigator.onLine || navigator.serviceWorker?.controller;
  if (canReload) setTimeout(() => location.reload(), 500 * 2 ** reloads);
  else addEventListener("online", () => location.reload());
  return new Promise(() => {});
}

function keepForOffline() {
  const address = new URL("offline-worker.js", import.meta.url).href;
  const trusted = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => address });
  // Plain HTTP and some private windows have no service workers. All else works there.
  navigator.serviceWorker
    ?.register(trusted?.createScriptURL(address) ?? address, { scope: "/" })
    .catch(() => {});
}

async function start() {
  const hasStyles = getComputedStyle(document.documentElement).getPropertyValue("--ground");
  if (!hasStyles) await reload(new Error("The styles were lost."));
  await (await load("router.js")).startRouter();
  history.replaceState(null, "");
  keepForOffline();
}

start();
