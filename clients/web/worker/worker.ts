// The service worker. Its address never changes, since a push subscription ends with its registration.

import { dropOtherReleases, keepRelease, keptOrFresh } from "./offline.ts";
import { openTapped, showPush } from "./pushes.ts";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const answer = keptOrFresh(event.request);
  if (answer) event.respondWith(answer);
});
self.addEventListener("push", (event) => event.waitUntil(showPush(event.data)));
self.addEventListener("notificationclick", (event) => event.waitUntil(openTapped(event.notification)));
