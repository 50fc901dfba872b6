import type { Get } from "sixto";
import { slowing, useFollowed } from "../api/hooks.ts";
import { playerId } from "../api/sixto.ts";
import type { GameView, Schemas } from "../api/types.ts";
import { Kept } from "./kept.ts";
import { me } from "./session.ts";
import {
  countsForSoloBest,
  isAboveSoloBest,
  noteSoloBest,
  noteSoloResult,
  soloRecord,
  soloTotal,
} from "./solo-best.ts";

const HOUR_MS = 3_600_000;
const LATEST_GAMES = 20;

/** The player's "own", and the "other" that they looked at last. */
export const profiles = new Kept<Schemas["Profile"]>("profile");

export async function readProfile(get: Get, id = me().id) {
  const profile = await get("GET /v1/players/{playerId}", { playerId: id });
  profiles.set(id === playerId.value ? "own" : "other", profile);
  if (id === playerId.value && !profile.counting) noteSoloBest(profile.stats.alone.best);
  return profile;
}

export const whileCounting = (profile: { counting?: boolean } | undefined, quietReads: number) =>
  profile?.counting ? slowing(2, 30)(profile, quietReads) : Infinity;

/** Only a game on another phone can change it unseen, so once an hour is enough. */
export function useSoloBest(): void {
  const isFresh = () => Date.now() - (soloRecord()?.heardAt ?? 0) < HOUR_MS;
  useFollowed(async (get) => isFresh() ? undefined : await readProfile(get), { pause: whileCounting });
}

/** A new best is celebrated only once the server has shown that no game on another phone was as good. */
export async function checkSoloResult(get: Get, view: GameView): Promise<void> {
  if (!countsForSoloBest(view) || !isAboveSoloBest(view)) return;
  const { counting, stats: { alone: { best } } } = await get("GET /v1/players/{playerId}", { playerId: me().id });
  if (counting) return;
  const heardAt = soloRecord()?.heardAt;
  // The profile may have this game already, and lack others that have only just ended. The list has them all.
  const mayBeThisGame = heardAt !== undefined && best === soloTotal(view);
  if (!mayBeThisGame) noteSoloBest(best);
  if (!isAboveSoloBest(view)) return;
  const since = Math.min(Date.parse(view.endedAt ?? ""), mayBeThisGame ? heardAt : Infinity) - HOUR_MS;
  const { games } = await get("GET /v1/games", { status: "finished", limit: LATEST_GAMES });
  for (const { id, seats, seatCount, endedAt = "" } of games) {
    const isHigher = (seats[0]?.total ?? 0) > (soloRecord()?.best ?? -Infinity);
    if (id === view.id || seatCount > 1 || Date.parse(endedAt) < since || !isHigher) continue;
    const other = await get("GET /v1/games/{gameId}", { gameId: id });
    if (countsForSoloBest(other)) noteSoloBest(soloTotal(other));
  }
  noteSoloResult(view);
}
