// The server keeps the session in a cookie too, which outlasts a browser that wipes its storage.

import { isRefusal, playerId, sixto } from "../api/sixto.ts";
import { route, visit } from "../app/router.ts";
import { Kept } from "./kept.ts";
import { notePlayer } from "./session.ts";
import { GUESTS_KEY, SESSION_KEY, stored } from "./storage.ts";

const PATIENCE_MS = 2000;
const RETRY_MS = 15_000;
const DAY_MS = 86_400_000;

const renewals = new Kept<{ tokenEnd?: string; at: number }>("cookie");
let hasNoCookie = false;
let isTapWaiting = false;

/**
 * Signs in by the cookie, for a tap that then chooses the next screen itself. It throws if no verdict came,
 * because a new player would replace the old one's cookie.
 */
export async function restoreSession(): Promise<void> {
  isTapWaiting = true;
  await signInByCookie().catch((error) => {
    isTapWaiting = false;
    throw error;
  });
}

async function signInByCookie(): Promise<void> {
  if (playerId.value || hasNoCookie) return;
  try {
    notePlayer(await sixto.signIn({ cookie: true }));
  } catch (error) {
    if (!isRefusal(error, "unauthenticated", "banned", "signed_in")) throw error;
    hasNoCookie = true;
  }
}

/** Asks for the cookie's session. A slow answer holds up no first screen, and signs the player in when it comes. */
export function tryCookie(): Promise<unknown> {
  const { hash } = location;
  async function ask(): Promise<void> {
    if (playerId.value) return;
    try {
      await signInByCookie();
    } catch {
      return void nextChance().then(ask);
    }
    if (visit.value.number === 0 || isTapWaiting || !playerId.value) return;
    // The welcome screen has dropped the address that the player came for.
    if (location.hash === "#/") history.replaceState(history.state, "", `/${hash}`);
    route();
  }
  return Promise.race([ask(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** A connection can also come back without the browser saying so. */
const nextChance = () =>
  new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    document.addEventListener("visibilitychange", resolve, { once: true });
    setTimeout(() => document.hidden || resolve(undefined), RETRY_MS);
  });

/** Before another session takes the cookie, so that this one takes it back if the player returns to it. */
export const expectNewCookie = () => renewals.delete("set");

/** After each sign-in, and then once a day. */
export async function renewCookie(): Promise<void> {
  // A waiting guest may have no other way back in, while whoever has just signed in has one.
  if (stored.get<{ isMain?: boolean }[]>(GUESTS_KEY)?.some(({ isMain }) => !isMain)) return;
  const [last, tokenEnd] = [renewals.get("set"), stored.get<{ token: string }>(SESSION_KEY)?.token.slice(-6)];
  if (last && last.tokenEnd === tokenEnd && Math.abs(Date.now() - last.at) < DAY_MS) return;
  await sixto.call("PUT /v1/sessions/current/cookie");
  renewals.set("set", { tokenEnd, at: Date.now() });
}
