import { pages, tellPages } from "./pages.ts";

declare const self: ServiceWorkerGlobalScope;

interface Sent extends NotificationOptions {
  title?: string;
  navigate?: string;
  app_badge?: number;
}

/** Browsers end a subscription whose pushes show nothing, so even one that cannot be read is shown. */
export async function showPush(message: PushMessageData | null): Promise<void> {
  const { title = "Sixto", body, lang, tag, navigate, data, app_badge: count } = notificationIn(message);
  // Without `renotify`, a push that replaces the game's last one would come silently.
  const options = { body, lang, tag, icon: "/app/install/icon-192.png", renotify: Boolean(tag), data: { navigate } };
  if (tag) await closeOlder(tag).catch(() => {});
  await self.registration.showNotification(title, options);
  if (count !== undefined) await showBadge(count, data).catch(() => {});
  await tellPages({});
}

function notificationIn(message: PushMessageData | null): Sent {
  try {
    return message?.json().notification ?? {};
  } catch {
    return {};
  }
}

/** iOS would keep them beside the new one. */
async function closeOlder(tag: string): Promise<void> {
  for (const older of await self.registration.getNotifications({ tag })) older.close();
}

/** No page can read the badge, so `push/badge.ts` is told if it stands for one game alone. */
async function showBadge(count: number, about?: { kind: string; gameId?: string }): Promise<void> {
  await navigator.setAppBadge(count);
  const isOnlyTurn = count === 1 && about?.kind === "your_turn";
  await (await caches.open("badge")).put("/only-turn", new Response(isOnlyTurn ? about.gameId : ""));
}

export async function openTapped(notification: Notification): Promise<void> {
  notification.close();
  const hash = new URL(notification.data?.navigate ?? "/", location.href).hash || "#/";
  const open = await pages();
  const page = open.find(({ url }) => new URL(url).hash === hash) ?? open[0];
  page?.postMessage({ open: hash });
  await (page ? page.focus() : self.clients.openWindow(`/${hash}`));
}
