// The number on the installed app's icon. While the page is closed, the worker sets it.

import { sixto } from "../api/sixto.ts";

export function showBadge(yourTurnCount: number): void {
  navigator.setAppBadge?.(yourTurnCount).catch(() => {});
  globalThis.caches?.delete("badge").catch(() => {});
}

/** Lowers it when a move leaves nothing to decide in its game. Returns the way to stop. */
export function followBadge(): (() => void) | undefined {
  // Only an installed app has a badge that is worth a call.
  if (!matchMedia("(display-mode: standalone)").matches) return;
  let before: string[] = [];
  return sixto.moves.subscribe(({ pending }) => {
    const now = pending.map(({ gameId }) => gameId);
    for (const id of before) if (!now.includes(id)) afterMove(id).catch(() => {});
    before = now;
  });
}

async function afterMove(gameId: string): Promise<void> {
  const { you } = sixto.game(gameId).getSnapshot().view ?? {};
  if (you?.decision || you?.nextSeat !== undefined) return;
  const onlyTurn = await (await globalThis.caches?.match("/only-turn", { cacheName: "badge" }))?.text();
  showBadge(onlyTurn === gameId ? 0 : (await sixto.call("GET /v1/games", { limit: 1 })).yourTurnCount);
}
