// This browser as a device that gets pushes.

import { signal } from "@preact/signals";
import type { Device } from "sixto";
import { useFollowed } from "../api/hooks.ts";
import { sixto, unless } from "../api/sixto.ts";
import { Kept } from "../state/kept.ts";
import { DAY_MS } from "../state/time.ts";
import { language, t, wordsOf } from "../text/language.ts";
import { useOwn } from "../ui/hooks.ts";
import { Failure } from "../ui/task.ts";

/** A new kind needs only its label in the catalogues. */
export const allKinds = () => Object.keys(wordsOf("push.kinds"));

/** It lists the kinds that are off, so that a new kind reaches those who have notifications on. */
const choice = new Kept<{ isOn: boolean; without: string[] }>("push");
/** The `endpoint` that the server last took for this player, with its `language`, and the time when it was `checked`. */
const registered = new Kept<string>("device");

const manager = signal<PushManager>();
const endpoint = signal<string>();
const permission = signal(globalThis.Notification?.permission);

const ready = navigator.serviceWorker?.ready.then(async ({ pushManager }) => {
  await heldSubscription(pushManager);
  return manager.value = pushManager;
});

async function heldSubscription(from = manager.value) {
  const held = await from?.getSubscription().catch(() => null) ?? undefined;
  endpoint.value = held?.endpoint;
  permission.value = globalThis.Notification?.permission;
  return held;
}

export function support(): "possible" | "blocked" | "needsHomeScreen" | "impossible" {
  if (!("PushManager" in globalThis)) return navigator.standalone === false ? "needsHomeScreen" : "impossible";
  if (!manager.value) return "impossible";
  return permission.value === "denied" ? "blocked" : "possible";
}

export const hasChosen = () => choice.get("kinds") !== undefined;
export const decline = () => choice.set("kinds", { isOn: false, without: [] });

/** A merge drops the guest's device, so this browser registers again for the account. */
export function inheritChoice(guestId: string): void {
  const chosen = choice.of(guestId, "kinds");
  if (chosen && !hasChosen()) choice.set("kinds", chosen);
}

function chosenKinds(): string[] {
  const { isOn, without } = choice.get("kinds") ?? {};
  return isOn ? allKinds().filter((kind) => !without?.includes(kind)) : [];
}

const isAllowed = () => support() === "possible" && permission.value === "granted";
const isRegistered = () => endpoint.value !== undefined && endpoint.value === registered.get("endpoint");

/** The kinds that can really arrive. */
export const activeKinds = () => isAllowed() && isRegistered() ? chosenKinds() : [];

/** Call it straight from a tap, because browsers ask for permission only then. */
export async function chooseKinds(kinds: string[]): Promise<void> {
  if (kinds.length === 0) await forget(await heldSubscription());
  else if ((permission.value = await Notification.requestPermission()) === "granted") await register(kinds);
  else throw new Failure(t(support() === "blocked" ? "push.states.blocked" : "push.notAllowed"));
  remember(kinds);
}

const remember = (kinds: string[]) =>
  choice.set("kinds", { isOn: kinds.length > 0, without: allKinds().filter((kind) => !kinds.includes(kind)) });

/**
 * Registers again whenever the browser has changed or ended its subscription, as blocking does, which not all browsers
 * say. Once a day it also checks the server's key.
 */
export function useDevice(): void {
  const { refresh } = useFollowed(() =>
    renew().catch((error) => {
      if (!(error instanceof Failure || error instanceof DOMException)) throw error;
    })
  );
  useOwn((signal) =>
    navigator.permissions?.query({ name: "notifications" })
      .then((status) => status.addEventListener("change", refresh, { signal }), () => {})
  );
}

async function renew(): Promise<void> {
  const held = await heldSubscription(await ready);
  if (!isAllowed()) return;
  if (held && !hasChosen()) await recallChoice(held);
  const isChecked = Math.abs(Date.now() - Number(registered.get("checked"))) < DAY_MS;
  const isCurrent = isRegistered() && isChecked && registered.get("language") === language;
  if (chosenKinds().length > 0 && !isCurrent) await register(chosenKinds());
}

/** Reads back what the player chose before the storage was wiped. The subscription of a player before them is ended. */
async function recallChoice(subscription: PushSubscription): Promise<void> {
  const deviceId = await idOf(subscription);
  const device = await sixto.call("GET /v1/me/devices/{deviceId}", { deviceId }).catch(unless("not_found"));
  if (device) remember(device.kinds);
  else if (!hasChosen()) await unsubscribe(subscription);
}

async function register(kinds: string[]): Promise<void> {
  const { webPushKey } = await sixto.call("GET /v1/config");
  // A server may be without its key for a moment, which is no reason to end a subscription.
  const held = await (webPushKey ? subscribe(webPushKey) : heldSubscription());
  if (!held) throw new Failure(t(webPushKey ? "push.noService" : "push.noKey"));
  const subscription = held.toJSON() as Device["subscription"];
  await sixto.registerForPushes({ platform: "web", subscription, language, kinds }, await idOf(held));
  registered.set("endpoint", endpoint.value = held.endpoint);
  registered.set("language", language);
  registered.set("checked", `${Date.now()}`);
}

async function subscribe(webPushKey: string): Promise<PushSubscription | undefined> {
  const key = Uint8Array.from(atob(webPushKey.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const held = await heldSubscription();
  if (held && `${new Uint8Array(held.options.applicationServerKey ?? new ArrayBuffer(0))}` === `${key}`) return held;
  await forget(held);
  return manager.value?.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => undefined);
}

async function forget(subscription: PushSubscription | undefined): Promise<void> {
  if (!subscription) return;
  await sixto.stopPushes(await idOf(subscription));
  await unsubscribe(subscription);
}

async function unsubscribe(subscription: PushSubscription): Promise<void> {
  registered.delete("endpoint");
  await subscription.unsubscribe().catch(() => {});
}

/** It comes from the subscription, so wiped storage makes no second device. */
async function idOf({ endpoint }: PushSubscription): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(endpoint));
  return `web-${new Uint32Array(digest, 0, 3).join("-")}`;
}
