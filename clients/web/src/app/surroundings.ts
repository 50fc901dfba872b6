// Tells the library what happens around the page: its connection, whether it is looked at, and other tabs.

import { playerId, sixto } from "../api/sixto.ts";
import { GUESTS_KEY, SESSION_KEY, stored } from "../state/storage.ts";
import { upgradeStorage } from "../state/upgrade.ts";

const OTHER_TAB_MS = 3000;

export function followBrowser(): void {
  // A tab that comes back gets the focus too, and should ask only once.
  let isBehindAWindow = false;
  addEventListener("blur", () => isBehindAWindow = !document.hidden);
  addEventListener("focus", () => isBehindAWindow && sixto.refresh());
  document.addEventListener("visibilitychange", () => {
    isBehindAWindow = false;
    sixto.setActive(!document.hidden);
  });
  sixto.setActive(!document.hidden);
  addEventListener("online", () => sixto.refresh());
  addEventListener("storage", ({ key }) => {
    const isOtherPlayer = key === SESSION_KEY && stored.get<{ playerId: string }>(key)?.playerId !== playerId.value;
    if (isOtherPlayer) location.reload();
    else if (key === GUESTS_KEY) sixto.refresh();
    else if (key && /[.:]move[.:]/.test(key)) setTimeout(() => takeOverMove(key), OTHER_TAB_MS);
  });
}

/** The tab that stored a move may be closed before it gets through. */
function takeOverMove(key: string): void {
  if (!stored.get(key)) return;
  upgradeStorage();
  sixto.refresh();
}
