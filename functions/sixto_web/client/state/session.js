// Who plays on this phone.

/** @import { Player, Session } from "../api/types.js" */
import { forgetEverything, observed, Store } from "./storage.js";

/** @type {Store<Session>} */
const sessions = new Store("session");
const events = new EventTarget();
/**
 * Why a session ended unasked. It is stored, since that can happen in a tab that nobody looks at.
 * @type {Store<"expired" | "lostMove" | "perhapsDeleted">}
 */
const endings = new Store("ending");
let isDeleted = false;
let hasNoCookie = false;
let hasBan = false;

/**
 * What was asked of the server with no answer: a "deletion", or a "recoveryKey" that the player never saw.
 * @type {Store<true>}
 */
export const unanswered = new Store("unanswered");

/**
 * The outbox's moves, at most one for each game. They are lost with the session.
 * @type {Store<import("./outbox.js").Move>}
 */
export const pendingMoves = new Store("move");

/** What was typed and picked before a game, kept from screen to screen. */
export const entered = observed({ name: "", level: "medium" });

export const session = () => sessions.get("current");

/** Why the last session ended, unless the player signed out. */
export const lastEnding = () => (isDeleted ? "deleted" : endings.get("last"));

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
  isDeleted = false;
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
  unanswered.delete("deletion");
  if (current?.player.id === player.id) sessions.set("current", { ...current, player });
  noteBan(false);
}

/** @param {"signedOut" | "deleted" | "expired"} how */
export function endSession(how) {
  // A 401 does not say whether the account is gone or another phone has signed this one out.
  const why = unanswered.get("deletion") ? "perhapsDeleted" : pendingMoves.ids().length > 0 ? "lostMove" : "expired";
  forgetEverything();
  if (how === "expired") endings.set("last", why);
  isDeleted = how === "deleted";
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
