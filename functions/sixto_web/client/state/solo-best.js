// The score to beat. The server's `best` takes in a game a minute after its end, which is too late to celebrate it.

/** @import { GameView, Rules } from "../api/types.js" */
import { Store } from "./storage.js";

/** @type {Store<{ best?: number | undefined, beaten?: number | undefined, gameId?: string, heardAt: number }>} */
const records = new Store("solo-best");

/**
 * What the server chose when this phone last began a game alone with no house rules.
 * @type {Store<Rules>}
 */
export const soloRules = new Store("solo-rules");

/** Nothing, if this phone has never heard it. */
export const soloRecord = () => records.get("own");

/** @param {number} [best] the server's, which may lag behind this phone's */
export function noteSoloBest(best) {
  const held = soloRecord();
  const isNews = best !== undefined && best > (held?.best ?? -Infinity);
  records.set("own", { ...(isNews ? { best } : held), heardAt: Date.now() });
}

/** @param {GameView} view */
export function countsForSoloBest({ seats, rules, result, daily }) {
  const isToTheEnd = result && result.reason !== "abandoned" && !["away", "resigned"].includes(seats[0]?.status ?? "");
  return seats.length === 1 && !daily && Boolean(isToTheEnd) && JSON.stringify(rules) === JSON.stringify(soloRules.get("usual"));
}

/** @param {GameView} view */
export const soloTotal = ({ seats }) => seats[0]?.score?.total ?? 0;

/** @param {GameView} view */
export const isAboveSoloBest = (view) => soloTotal(view) > (soloRecord()?.best ?? -Infinity);

/**
 * Only once every other game is in the record.
 * @param {GameView} view
 */
export function noteSoloResult(view) {
  if (isAboveSoloBest(view)) records.set("own", { best: soloTotal(view), beaten: soloRecord()?.best, gameId: view.id, heardAt: Date.now() });
}
