/** @import { Profile } from "../api/types.js" */
import { getProfile } from "../api/calls.js";
import { poll } from "./poll.js";
import { session } from "./session.js";
import { noteSoloBest, soloRecord } from "./solo-best.js";
import { Store } from "./storage.js";

const HOUR_MS = 3_600_000;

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
