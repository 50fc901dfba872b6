// How closely to follow a game. Every poll and every socket is billed.

import { MINUTE, SECOND } from "./line.ts";
import type { GameView } from "./types.ts";

const LIVELY_FOR = 3 * MINUTE;

const isLive = (view: GameView) => view.turnSeconds < 3600;

export function hasOtherPhones({ status, seats, you }: GameView): boolean {
  const ours = [you.seat, seats[you.seat]?.companionOf];
  const isOthers = ({ seat, playerId, companionOf }: GameView["seats"][number]) =>
    playerId !== undefined && companionOf === undefined && !ours.includes(seat);
  return status === "lobby" || seats.some(isOthers);
}

/** A finished game can still get its ratings, a reaction, a rematch or a link, or lose its link. */
function isAtRest(view: GameView): boolean {
  if (!view.result) return view.status === "cancelled";
  return !view.result.ratingPending && !hasOtherPhones(view);
}

/** `othersAt` is when another person last acted. */
export function wantsSocket(view: GameView, othersAt: number, now: number, hasSocket: boolean): boolean {
  const isLively = now - othersAt < LIVELY_FOR;
  // People who have played at the same time stay for a rematch.
  const isWorthIt = view.result ? (isLive(view) || hasSocket) && isLively : isLive(view) || isLively;
  return isWorthIt && hasOtherPhones(view) && !isAtRest(view);
}

/** The time from a read at `readAt` to the next. */
export function pauseOf(view: GameView, hasSocket: boolean, readAt: number): number {
  if (isAtRest(view)) return Infinity;
  // The longer a game has been quiet, the longer it is likely to stay so.
  const quiet = readAt - Date.parse(view.updatedAt ?? "") || 0;
  // Friends who have just set a game up are probably together.
  const isBeginning = view.status === "lobby" || (view.turn?.number === 1 && !view.you.decision);
  const isSoon = isBeginning || view.result?.ratingPending;
  let pause = Math.min(Math.max(quiet / 10, (isSoon ? 4 : 15) * SECOND), 2 * MINUTE);
  // Your time starts when the others move, and a socket's message can be lost.
  if (!view.result && !view.you.decision) pause = Math.min(pause, view.turnSeconds * SECOND / 20);
  if (hasSocket) pause = Math.max(pause, 20 * SECOND);
  // When time runs out, a read makes the stand-in or the bots step in.
  const ends = [view.expiresAt, ...view.seats.map((seat) => seat.deadline)];
  const waits = ends.map((end) => Date.parse(end ?? "") + SECOND - readAt).filter((wait) => wait > 0);
  return Math.min(pause, ...waits.map((wait) => Math.max(wait, SECOND)));
}
