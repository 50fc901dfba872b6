/** @import { Invite } from "../../api/types.js" */
import { serverNow } from "../../api/http.js";

/** @param {Invite} invite */
export const seatsSpokenFor = ({ seatsTaken, seatsHeld = 0 }) => seatsTaken + seatsHeld;

/**
 * Why a link cannot give the player a new seat, if it cannot.
 * @param {Invite} invite
 */
export function obstacle(invite) {
  const { status, noSeat, expiresAt } = invite;
  const hasRunOut = Date.parse(expiresAt) <= serverNow();
  if (status === "cancelled") return hasRunOut ? "ranOut" : "cancelled";
  if (status !== "lobby") return status === "finished" ? "finished" : "started";
  if (hasRunOut) return "ranOut";
  if (!noSeat) return undefined;
  return seatsSpokenFor(invite) >= invite.seatCount ? "held" : "noSeat";
}
