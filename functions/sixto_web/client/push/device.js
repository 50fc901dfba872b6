// This browser as a device that gets pushes.

import { getConfig, getDevice, registerDevice, removeDevice } from "../api/calls.js";
import { Refusal } from "../api/http.js";
import { observed, Store } from "../state/storage.js";
import { Failure, language } from "../text/language.js";
import { t } from "./text.js";

/** A new kind needs only its label in text.js. */
export const KINDS = Object.keys(t.push.kinds);

/**
 * It lists the kinds that are off, so that a new kind reaches those who have notifications on.
 * @type {Store<{ isOn: boolean, without: string[] }>}
 */
const choice = new Store("push");

/** @type {{ manager?: PushManager }} */
const worker = observed({});
const ready = navigator.serviceWorker?.ready.then(({ pushManager }) => (worker.manager = pushManager));

class NoSubscription extends Failure {}

/** @returns {"possible" | "blocked" | "needsHomeScreen" | "impossible"} */
export function support() {
  if (!("PushManager" in window)) return navigator.standalone === false ? "needsHomeScreen" : "impossible";
  if (!worker.manager) return "impossible";
  return Notification.permission === "denied" ? "blocked" : "possible";
}

export const hasChosen = () => choice.get("kinds") !== undefined;

export const decline = () => choice.set("kinds", { isOn: false, without: [] });

export function chosenKinds() {
  const { isOn, without } = choice.get("kinds") ?? {};
  const isAllowed = support() === "possible" && Notification.permission === "granted";
  return isOn && isAllowed ? KINDS.filter((kind) => !without?.includes(kind)) : [];
}

/**
 * Call it straight from a tap, because browsers ask for permission only then.
 * @param {string[]} kinds
 */
export async function chooseKinds(kinds) {
  if (kinds.length === 0) await forget(await worker.manager?.getSubscription());
  else if ((await Notification.requestPermission()) === "granted") await register(kinds);
  else return decline();
  remember(kinds);
}

/** @param {string[]} kinds */
const remember = (kinds) =>
  choice.set("kinds", { isOn: kinds.length > 0, without: KINDS.filter((kind) => !kinds.includes(kind)) });

/**
 * What the player chose before the storage was wiped. A subscription from the player before them gets every kind.
 * @param {PushSubscription} subscription
 */
async function registeredKinds(subscription) {
  try {
    return (await getDevice(await idOf(subscription))).kinds;
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found") return KINDS;
    throw error;
  }
}

/** A browser may change its subscription at any time, and not all of them say so. */
export async function renewDevice() {
  const manager = await ready;
  if (!manager || window.Notification?.permission !== "granted") return;
  try {
    const leftOver = !hasChosen() && (await manager.getSubscription());
    if (leftOver) remember(await registeredKinds(leftOver));
    if (chosenKinds().length > 0) await register(chosenKinds());
  } catch (error) {
    if (!(error instanceof NoSubscription || error instanceof DOMException)) throw error;
  }
}

/** @param {string[]} kinds */
async function register(kinds) {
  const subscription = await subscribe((await getConfig()).webPushKey ?? "");
  await registerDevice(await idOf(subscription), {
    platform: "web",
    subscription: /** @type {import("../api/types.js").Subscription} */ (/** @type {unknown} */ (subscription.toJSON())),
    language,
    kinds,
  });
}

/** @param {string} webPushKey */
async function subscribe(webPushKey) {
  const key = Uint8Array.from(atob(webPushKey.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const held = await worker.manager?.getSubscription();
  if (held && new Uint8Array(held.options.applicationServerKey ?? new ArrayBuffer(0)).join() === key.join()) return held;
  await forget(held);
  const made = await worker.manager?.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {});
  if (!made) throw new NoSubscription(t.push.noService);
  return made;
}

/** @param {PushSubscription | null | undefined} subscription */
async function forget(subscription) {
  if (!subscription) return;
  await removeDevice(await idOf(subscription));
  await subscription.unsubscribe().catch(() => {});
}

/**
 * It comes from the subscription, so wiped storage makes no second device.
 * @param {PushSubscription} subscription
 */
async function idOf({ endpoint }) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(endpoint));
  return `web-${new Uint32Array(digest, 0, 3).join("-")}`;
}
