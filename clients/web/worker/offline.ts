// Keeps the page and its files, so that a visit needs no request for them. It leaves the API alone.

import { downloaded, fetchMissing, keepOnly, WAS_WHOLE } from "./download.ts";
import { tellPages } from "./pages.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build writes this, so each release changes the worker. `linked` are the files that the page itself names. */
declare const RELEASE: { name: string; files: string[]; linked: string[]; offline: string[] };

// Every release has named its cache by a path under this one.
const RELEASES = "/app/";
const CACHE = `${RELEASES}${RELEASE.name}/`;

export async function keepRelease(): Promise<void> {
  const page = await fetch("/");
  const html = await page.clone().text();
  if (!RELEASE.linked.every((file) => html.includes(file))) throw new Error("The server has another release.");
  const cache = await caches.open(CACHE);
  // One at a time, because a new AWS account serves only ten at once.
  for (const file of RELEASE.files) await cache.add(file);
  await cache.put("/", page);
  // If this fails, the last release stays, with its own rules.
  if (await downloaded(WAS_WHOLE)) await fetchMissing(RELEASE.offline);
  await self.skipWaiting();
}

export async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(RELEASES) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await keepOnly(RELEASE.offline);
  await self.clients.claim();
  await tellPages({ files: RELEASE.files });
}

export function keptOrFresh(request: Request): Promise<Response> | undefined {
  const path = new URL(request.url).pathname.replace(/^\/(join|group|watch)\/.*/, "/");
  if (RELEASE.offline.includes(path)) return downloaded(path).then((kept) => kept ?? fetch(request));
  if (path !== "/" && !RELEASE.files.includes(path)) return;
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(request));
}
