// Who plays on this phone.

/** @import { Player, Session } from "../api/types.js" */
import { forgetEverything, Store } from "./storage.js";

/** @type {Store<Session>} */
const sessions = new Store("session");
const events = new EventTarget();
let expired = false;

export const session = () => sessions.get("current");

/** Whether the last session was ended by the server and not by the player. */
export const hasExpired = () => expired;

/** @param {Session} started */
export function startSession(started) {
  if (session()?.player.id !== started.player.id) forgetEverything();
  sessions.set("current", started);
  expired = false;
}

/** @param {Player} player */
export function notePlayer(player) {
  const current = session();
  if (current?.player.id === player.id) sessions.set("current", { ...current, player });
}

/** @param {{ expired: boolean }} how */
export function endSession(how) {
  forgetEverything();
  expired = how.expired;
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
