// What a game means for the player: who is celebrated, and whether it is rated. The server decides all of it.

/** @import { GameView, Occupant, Result } from "../api/types.js" */
import { isOnlyPhone } from "../one-phone/party.js";
import { wordFor } from "../text/language.js";
import { t } from "./text.js";

const FIRST_FULLY_RATED_TURN = 5;

/**
 * The seats that get a cup.
 * @param {Result} result
 */
export const celebrated = ({ counted, ranking, winners }) => (counted === false || ranking.length === 1 ? [] : winners);

/**
 * The result's reason, but `resigned` also covers a game that its last players stopped together, and a declined one.
 * @type {(seats: Occupant[], result: Result) => string}
 */
export function endingOf(seats, { ranking, reason }) {
  if (reason !== "resigned") return reason;
  if (seats.filter(({ bot, status }) => !bot && status !== "resigned").length > 1) return "stopped";
  const lastToResign = ranking.find(({ left }) => left === "resigned");
  return lastToResign?.declined ? "declined" : reason;
}

/**
 * Somebody who left stands below a total that is no higher than theirs, which needs explaining.
 * @param {Result} result
 */
export const isRankedDown = ({ ranking }) =>
  ranking.some(({ declined, left, rank, total }) => left && !declined && ranking.some((other) => other.rank < rank && other.total <= total));

/**
 * Whether a quick match that has begun is rated, and why not.
 * @param {GameView} view
 */
export function ratedText({ you: { rated, unratedBecause = "" } }) {
  if (rated === undefined) return undefined;
  return rated ? t.rating.rated : (wordFor(t.rating.unratedBecause, unratedBecause) ?? t.rating.unrated);
}

/**
 * Why a finished game leaves the player's record or rating as it was, if it does.
 * @type {(view: GameView, result: Result) => string | undefined}
 */
export function whyNoChange(view, { counted, ranking, ratingPending, reason }) {
  const { matched, seats, turns, you } = view;
  const hasOthers = !isOnlyPhone(view);
  if (counted === false) return seats.filter(({ bot }) => !bot).length > 1 ? t.result.tooFewMoved : t.result.neverMoved;
  if (you.counted === false && !you.companions) return t.result.neverMoved;
  if (!matched) return hasOthers ? t.onlyMatchesAreRated : undefined;
  if (!you.rated) return ratedText(view);
  if (ratingPending || ranking.find(({ seat }) => seat === you.seat)?.ratingChange) return undefined;
  if (reason === "abandoned" && !ranking.some(({ left }) => left === "resigned")) return t.rating.abandoned;
  const isEarly = turns && (turns.at(-1)?.number ?? 0) < FIRST_FULLY_RATED_TURN;
  return isEarly ? t.rating.endedEarly(FIRST_FULLY_RATED_TURN) : undefined;
}
