// The people who play on this phone: the player, and their companions.

/** @import { GameView, Occupant, Seat } from "../api/types.js" */

/**
 * The seat of the player on whose phone this seat plays.
 * @type {<One extends Occupant>(seats: One[], seat: One) => One}
 */
export const accountOf = (seats, seat) => seats[seat.companionOf ?? seat.seat] ?? seat;

/**
 * With the player first.
 * @type {(view: GameView) => Seat[]}
 */
export function partyOf({ seats, you }) {
  const account = seats[you.seat]?.companionOf ?? you.seat;
  return seats.filter(({ seat, companionOf }) => (companionOf ?? seat) === account);
}

/** @param {GameView} view */
export const stillPlaying = (view) => partyOf(view).filter(({ status }) => status !== "resigned");

/**
 * Nobody plays on another phone.
 * @param {GameView} view
 */
export const isOnlyPhone = ({ seats }) => seats.filter(({ bot, companionOf }) => !bot && companionOf === undefined).length === 1;

/**
 * On a shared phone nobody is "you", and everybody goes by their name.
 * @type {(view: GameView, seat: number) => boolean}
 */
export const isYou = ({ you }, seat) => seat === you.seat && !you.companions;

/**
 * What a call sends as `seat`. The player's own needs none.
 * @type {(view: GameView, seat?: number) => number | undefined}
 */
export const actingAs = ({ you }, seat = you.seat) => (you.companions?.includes(seat) ? seat : undefined);

/**
 * The phone keeps one view of a game: that of whoever decides next, or else of the first who still plays.
 * @type {(view: GameView) => number}
 */
export function seatToRead(view) {
  const [first] = view.turn ? [...stillPlaying(view), ...partyOf(view)] : partyOf(view);
  return view.you.nextSeat ?? first?.seat ?? view.you.seat;
}

/** @param {GameView | undefined} view */
export const isOutOfTurn = (view) => view !== undefined && seatToRead(view) !== view.you.seat;
