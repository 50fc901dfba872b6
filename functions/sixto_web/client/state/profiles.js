/** @import { GameView, Profile } from "../api/types.js" */
import { getGame, getProfile, listGames } from "../api/calls.js";
import { poll, untilDone } from "./poll.js";
import { session } from "./session.js";
import { countsForSoloBest, isAboveSoloBest, noteSoloBest, noteSoloResult, soloRecord, soloTotal } from "./solo-best.js";
import { Store } from "./storage.js";

const HOUR_MS = 3_600_000;
const LATEST_GAMES = 20;

/**
 * The player's "own", and the "other" that they looked at last.
 * @type {Store<Profile>}
 */
export const profiles = new Store("profile");

/** @param {string} id */
export async function fetchProfile(id) {
  const asker = session()?.player.id;
  const profile = await getProfile(id);
  if (asker !== session()?.player.id) return profile;
  profiles.set(id === asker ? "own" : "other", profile);
  if (id === asker && !profile.counting) noteSoloBest(profile.stats.alone.best);
  return profile;
}

/**
 * Only a game on another phone can change it unseen, so once an hour is enough.
 * @param {AbortSignal} until
 */
export function refreshSoloBest(until) {
  poll(async () => {
    const id = session()?.player.id;
    if (!id || Date.now() - (soloRecord()?.heardAt ?? 0) < HOUR_MS) return "done";
    return (await fetchProfile(id)).counting ? "same" : "done";
  }, until);
}

/**
 * A new best is celebrated only once the server has shown that no game on another phone was as good.
 * @type {(view: GameView, until: AbortSignal) => void}
 */
export function checkSoloResult(view, until) {
  const id = session()?.player.id;
  if (!id || !countsForSoloBest(view) || !isAboveSoloBest(view)) return;
  untilDone(async () => {
    if ((await fetchProfile(id)).counting || !isAboveSoloBest(view)) return;
    // The profile lacks the games that have only just ended.
    const { body } = await listGames("finished", LATEST_GAMES, {});
    for (const game of body?.games ?? []) {
      const isHigher = (game.seats[0]?.total ?? 0) > (soloRecord()?.best ?? -Infinity);
      const isRecent = Date.parse(game.endedAt ?? "") > Date.parse(view.endedAt ?? "") - HOUR_MS;
      const other = game.id !== view.id && game.seatCount === 1 && isRecent && isHigher && (await getGame(game.id, 0));
      if (other && !until.aborted && countsForSoloBest(other.view)) noteSoloBest(soloTotal(other.view));
    }
    if (!until.aborted) noteSoloResult(view);
  }, until);
}
