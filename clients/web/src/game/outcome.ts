// What a game means for the player: who is celebrated, and whether it is rated. The server decides all of it.

import type { GameView, Occupant, Result } from "../api/types.ts";
import { isOnlyPhone } from "../one-phone/party.ts";
import { t, wordFor } from "../text/language.ts";

const FIRST_FULLY_RATED_TURN = 5;

export const isSolo = ({ seatCount }: GameView) => seatCount === 1;

export const isContest = (view: GameView, result: Result) =>
  !isSolo(view) && result.reason !== "abandoned" && result.counted !== false;

/** The seats that get a cup. */
export const celebrated = ({ counted, ranking, winners }: Result) =>
  counted === false || ranking.length === 1 ? [] : winners;

/** The result's reason, but `resigned` also covers a game that its last players stopped together, and a declined one. */
export function endingOf(seats: Occupant[], { ranking, reason }: Result): string {
  if (reason !== "resigned") return reason;
  if (seats.filter(({ bot, status }) => !bot && status !== "resigned").length > 1) return "stopped";
  const lastToResign = ranking.find(({ left }) => left === "resigned");
  return lastToResign?.declined ? "declined" : reason;
}

/** Somebody who left stands below a total that is no higher than theirs, which needs explaining. */
export const isRankedDown = ({ ranking }: Result) =>
  ranking.some(({ declined, left, rank, total }) =>
    left && !declined && ranking.some((other) => other.rank < rank && other.total <= total)
  );

/** Whether a quick match that has begun is rated, and why not. */
export function ratedText({ you: { rated, unratedBecause } }: GameView): string | undefined {
  if (rated === undefined) return undefined;
  return rated ? t("rating.rated") : wordFor("rating.unratedBecause", unratedBecause) ?? t("rating.unrated");
}

/** Why a finished game leaves the player's record or rating as it was, if it does. */
export function whyNoChange(view: GameView, { counted, ranking, ratingPending, reason }: Result): string | undefined {
  const { matched, seats, turns, you } = view;
  const hasPeople = seats.filter(({ bot }) => !bot).length > 1;
  if (counted === false) return t(hasPeople ? "result.tooFewMoved" : "result.neverMoved");
  if (you.counted === false && !you.companions) return t("result.neverMoved");
  if (!matched) return isOnlyPhone(view) ? undefined : t("onlyMatchesAreRated");
  if (!you.rated) return ratedText(view);
  if (ratingPending || ranking.find(({ seat }) => seat === you.seat)?.ratingChange) return undefined;
  if (reason === "abandoned" && !ranking.some(({ left }) => left === "resigned")) return t("rating.abandoned");
  const isEarly = turns && (turns.at(-1)?.number ?? 0) < FIRST_FULLY_RATED_TURN;
  return isEarly ? t("rating.endedEarly", { turn: FIRST_FULLY_RATED_TURN }) : undefined;
}
