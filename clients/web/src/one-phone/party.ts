// The people who play on this phone: the player, and their companions.

import type { GameView, Occupant, Seat } from "../api/types.ts";

/** The seat of the player on whose phone this seat plays. */
export const accountOf = <One extends Occupant>(seats: One[], seat: One) =>
  seats[seat.companionOf ?? seat.seat] ?? seat;

/** With the player first. */
export function partyOf({ seats, you }: GameView): Seat[] {
  const account = seats[you.seat]?.companionOf ?? you.seat;
  return seats.filter(({ seat, companionOf }) => (companionOf ?? seat) === account);
}

export const stillPlaying = (view: GameView) => partyOf(view).filter(({ status }) => status !== "resigned");

/** Nobody plays on another phone. */
export const isOnlyPhone = ({ seats }: GameView) =>
  seats.filter(({ bot, companionOf }) => !bot && companionOf === undefined).length === 1;

/** On a shared phone nobody is "you", and everybody goes by their name. */
export const isYou = ({ you }: GameView, seat: number) => seat === you.seat && !you.companions;

/** What a call sends as `seat`. The player's own needs none. */
export const actingAs = ({ you }: GameView) => you.companions?.includes(you.seat) ? you.seat : undefined;
