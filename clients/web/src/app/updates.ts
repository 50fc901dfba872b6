// The page's side of the service worker. A new release takes over where the player loses nothing by it:
// an untouched page reloads at once, and any other at the next screen, or when its list of games is hidden.

import { playerId, sixto } from "../api/sixto.ts";
import { go, visit } from "./router.ts";
import { SERVICE_WORKER, trusted } from "./workers.ts";

const DAY_MS = 86_400_000;

let isTouched = false;

export function listenToWorker(): void {
  for (const touch of ["pointerdown", "keydown", "input"]) addEventListener(touch, () => isTouched = true, true);
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data.files) return hearOfRelease(data.files);
    if (data.open && data.open !== location.hash) go(data.open);
    else sixto?.refresh();
  });
}

export async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  // Plain HTTP and some private windows have no service workers. All else works there.
  const registration = await navigator.serviceWorker?.register(trusted(SERVICE_WORKER), { scope: "/" })
    .catch(() => {});
  // The browser looks for a new release when a page loads, and an installed app can stay open for weeks.
  let lookedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - lookedAt < DAY_MS) return;
    registration?.update().then(() => lookedAt = Date.now(), () => {});
  });
}

function hearOfRelease(files: string[]): void {
  const own = [...document.querySelectorAll("script[src], link[rel=stylesheet]")];
  if (own.every((file) => files.includes(file.getAttribute("src") ?? file.getAttribute("href") ?? ""))) return;
  if (!isTouched) return location.reload();
  // A newcomer's name and the word that an account is gone are held only by the page.
  const from = visit.peek();
  visit.subscribe((now) => now !== from && playerId.peek() && location.reload());
  document.addEventListener("visibilitychange", () => document.hidden && visit.peek().name === "" && location.reload());
}
