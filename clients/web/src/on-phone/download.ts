// Fetches what a game on the phone needs. Once begun, it goes on at each visit until it is whole.

import { signal } from "@preact/signals";
import { FILES } from "virtual:offline";
import { DOWNLOAD, downloaded, fetchMissing } from "../../worker/download.ts";

const FIRST_PAUSE_MS = 30_000;
const LONGEST_PAUSE_MS = 3_600_000;

const ADDRESSES = FILES.map(({ address }) => address);
export const BYTES = FILES.reduce((sum, { bytes }) => sum + bytes, 0);

/** Missing until the cache has been asked. */
export const downloadState = signal<"unable" | "absent" | "fetching" | "interrupted" | "full" | "whole">();
export const bytesFetched = signal(0);

let pause = FIRST_PAUSE_MS;
let timer = 0;

export async function isDownloaded(): Promise<boolean> {
  try {
    // Plain HTTP and some private windows lack these.
    if (!navigator.serviceWorker || !navigator.locks) throw new Error("No service worker.");
    const isWhole = await caches.has(DOWNLOAD) && (await Promise.all(ADDRESSES.map(downloaded))).every(Boolean);
    if (isWhole) downloadState.value = "whole";
    else if ((downloadState.peek() ?? "whole") === "whole") downloadState.value = "absent";
    return isWhole;
  } catch {
    downloadState.value = "unable";
    return false;
  }
}

export async function download(): Promise<void> {
  if (downloadState.peek() === "fetching") return;
  clearTimeout(timer);
  downloadState.value = "fetching";
  bytesFetched.value = 0;
  try {
    await fetchMissing(ADDRESSES, (address) => bytesFetched.value += FILES[ADDRESSES.indexOf(address)]!.bytes);
    navigator.storage.persist?.().catch(() => {});
    downloadState.value = "whole";
  } catch (error) {
    // A request that fails or is refused gives a TypeError. Any other error is the storage's.
    downloadState.value = error instanceof TypeError ? "interrupted" : "full";
    if (!(error instanceof TypeError)) return;
    timer = setTimeout(download, pause);
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }
}

/** An installed app fetches it unasked, unless the phone is saving data. */
export async function keepDownloadWhole(): Promise<void> {
  addEventListener("online", () => downloadState.peek() === "interrupted" && download());
  if (await isDownloaded() || downloadState.peek() === "unable") return;
  const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  if (await caches.has(DOWNLOAD) || (isInstalled && !navigator.connection?.saveData)) await download();
}
