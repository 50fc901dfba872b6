/** @import { Invitation, Invite } from "../../api/types.js" */
import { serverNow } from "../../api/http.js";

/** @param {Invite} invite */
export const seatsSpokenFor = ({ seatsTaken, seatsHeld = 0 }) => seatsTaken + seatsHeld;

/**
 * Why a link cannot give the player a new seat, if it cannot.
 * @param {Invite} invite
 * @param {Invitation[]} invitations the player's own, for which a seat is held
 */
export function obstacle(invite, invitations) {
  const { status, hostName, expiresAt } = invite;
  const hasRunOut = Date.parse(expiresAt) <= serverNow();
  if (status === "cancelled") return hasRunOut ? "ranOut" : "cancelled";
  if (status !== "lobby") return status === "finished" ? "finished" : "started";
  if (hasRunOut) return "ranOut";
  // A link does not name its game. A wrong guess costs one refused tap.
  const isInvited = invitations.some((one) => one.hostName === hostName && one.expiresAt === expiresAt);
  return seatsSpokenFor(invite) >= invite.seatCount && !isInvited ? "held" : undefined;
}
