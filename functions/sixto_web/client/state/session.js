// Who plays on this phone.

/** @import { Player, Session } from "../api/types.js" */
import { forgetEverything, observed, Store } from "./storage.js";

/** @type {Store<Session>} */
const sessions = new Store("session");
const events = new EventTarget();
/** @type {"expired" | "deleted" | undefined} */
let ending;
let isDeleting = false;
let hasNoCookie = false;
let hasBan = false;

/** What was typed and picked before a game, kept from screen to screen. */
export const entered = observed({ name: "", level: "medium" });

export const session = () => sessions.get("current");

/** Why the last session ended, unless the player signed out. */
export const lastEnding = () => ending;

/** If the answer to a deletion is lost, the next 401 means that it worked. */
export const noteDeletion = (isAsked = true) => void (isDeleting = isAsked);

export const isBanned = () => hasBan;

/** @param {boolean} now */
export function noteBan(now) {
  if (now === hasBan) return;
  hasBan = now;
  events.dispatchEvent(new Event("ban"));
}

/** @param {() => void} listener */
export const onBanChange = (listener) => events.addEventListener("ban", listener);

/** @param {Session} started */
export function startSession({ player, token, banned = false }) {
  if (session()?.player.id !== player.id) forgetEverything();
  sessions.set("current", { player, token });
  ending = undefined;
  hasBan = banned;
  entered.name = "";
}

/**
 * Asks whether the browser's cookie holds a session, and starts it. False if no verdict came.
 * It does without `api/`, which a first visit has not loaded.
 */
export async function restoreSession() {
  if (session() || hasNoCookie) return true;
  try {
    const response = await fetch("/v1/sessions", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ cookie: true }),
      signal: AbortSignal.timeout(15_000),
    });
    const answer = await response.json();
    if (answer.token && !session()) startSession(answer);
    hasNoCookie = Boolean(answer.code) && (response.status === 401 || response.status === 403);
  } catch {
    return false;
  }
  return hasNoCookie || session() !== undefined;
}

/** @param {Player} player */
export function notePlayer(player) {
  const current = session();
  isDeleting = false;
  if (current?.player.id === player.id) sessions.set("current", { ...current, player });
  noteBan(false);
}

/** @param {{ expired: boolean }} how */
export function endSession(how) {
  forgetEverything();
  ending = isDeleting ? "deleted" : how.expired ? "expired" : undefined;
  isDeleting = false;
  hasNoCookie = true;
  events.dispatchEvent(new Event("end"));
}

/** @param {() => void} listener */
export function onSessionEnd(listener) {
  events.addEventListener("end", listener);
  addEventListener("storage", ({ key, newValue }) => {
    const endedInAnotherTab = key === `${sessions.prefix}current` && newValue === null;
    if (endedInAnotherTab) listener();
  });
}
