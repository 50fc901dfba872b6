/** @import { GameView } from "../api/types.js" */
import { serverNow } from "../api/http.js";

const SLOWEST = 60;
const WHILE_DECIDING = 15;

/**
 * Every poll is billed, and the longer a game has been quiet, the longer it is likely to stay so.
 * @param {GameView | undefined} view
 */
export function secondsToNextPoll(view) {
  if (!view?.updatedAt) return 2;
  const secondsSince = (/** @type {string} */ time) => (serverNow() - Date.parse(time)) / 1000;
  const tenth = Math.min(secondsSince(view.updatedAt) / 10, SLOWEST);
  const { decision } = view.you;
  // Just after the deadline, and from then on ever more slowly.
  if (decision)
    return Math.min(Math.max(tenth, WHILE_DECIDING), Math.abs(secondsSince(decision.deadline)) + 1);
  // Bots start a quick match at that moment.
  const untilBots = view.matched && view.expiresAt ? Math.abs(secondsSince(view.expiresAt)) + 1 : Infinity;
  // The player's time runs from the other's move, not from when it shows, so a short clock keeps the polls quick.
  return Math.max(1, view.result ? tenth : Math.min(tenth, view.turnSeconds / 20, untilBots));
}
