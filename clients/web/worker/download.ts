// Where the download for playing with no connection is kept. The page fetches it, and the service worker renews it.

export const DOWNLOAD = "offline";
/** An empty entry, which says that the download has been whole. */
export const WAS_WHOLE = "/app/offline/whole";

/** One at a time, since the server gives out only a few a second. What has arrived stays for the next try. */
export async function fetchMissing(addresses: string[], onEach?: (address: string) => void): Promise<void> {
  const cache = await caches.open(DOWNLOAD);
  for (const address of addresses) {
    if (!await downloaded(address)) await cache.add(new Request(address, { cache: "no-store" }));
    onEach?.(address);
  }
  await cache.put(WAS_WHOLE, new Response());
}

export const downloaded = (address: string) => caches.match(address, { cacheName: DOWNLOAD, ignoreVary: true });

export async function keepOnly(addresses: string[]): Promise<void> {
  if (!await caches.has(DOWNLOAD)) return;
  const cache = await caches.open(DOWNLOAD);
  for (const request of await cache.keys()) {
    if (![...addresses, WAS_WHOLE].includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}
