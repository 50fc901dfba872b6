// Shows the screen that the address names after its "#". A screen is loaded when it is first needed.

import { load, preload } from "./start.js";
import { onSessionEnd, session } from "./state/session.js";
import { language, t } from "./text/language.js";
import { h, show } from "./ui/dom.js";

/**
 * The default export of a screen's module. It starts its work, stops it when `left` aborts, and returns the
 * function that draws it.
 * @typedef {(visit: { argument: string, left: AbortSignal }) => () => import("./ui/dom.js").Tag} Screen
 */

const WELCOME = "screens/welcome/screen.js";
const HOME = "screens/home/screen.js";
const GAME = "screens/game.js";
const SLOW_MS = 300;

const FOR_ANYBODY = new Map([
  ["join", "screens/invitation/screen.js"],
  ["code", "screens/codes/invite.js"],
  ["sign-in", "screens/codes/transfer.js"],
  ["rules", "screens/rules/screen.js"],
]);

const FOR_PLAYERS = new Map([
  ["games", GAME],
  ["new", "screens/setup/screen.js"],
  ["account", "screens/account/screen.js"],
]);

let visit = new AbortController();
/** @type {Promise<void> | undefined} */
let outbox;

export function startRouter() {
  document.documentElement.lang = language;
  history.scrollRestoration = "manual";
  if (location.pathname.startsWith("/join/"))
    history.replaceState(history.state, "", `/#${location.pathname}`);
  addEventListener("hashchange", route);
  onSessionEnd(route);
  return route();
}

async function route() {
  visit.abort();
  const { signal: left } = (visit = new AbortController());
  const [, name = "", argument = ""] = location.hash.split("/");
  const path = FOR_ANYBODY.get(name) ?? (session() ? (FOR_PLAYERS.get(name) ?? HOME) : WELCOME);
  if (session()) outbox ??= load("state/outbox.js").then(({ startOutbox }) => startOutbox());

  const isFirst = document.querySelector(".splash");
  const slow = setTimeout(() => isFirst || left.aborted || show(waiting), SLOW_MS);
  /** @type {{ default: Screen }} */
  const { default: screen } = await load(path);
  clearTimeout(slow);
  if (left.aborted) return;
  show(screen({ argument: decoded(argument), left }));
  // These two must open when the connection drops, also without a service worker.
  if (session()) [HOME, GAME].forEach(preload);
}

const waiting = () => h("main", {}, h("p.loading", {}, navigator.onLine ? t.loading : t.waitingForConnection));

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
