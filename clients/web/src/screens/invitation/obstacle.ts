import type { Schemas } from "../../api/types.ts";
import { isPast } from "../../state/time.ts";

export const seatsSpokenFor = ({ seatsTaken, seatsHeld = 0 }: Schemas["Invite"]) => seatsTaken + seatsHeld;

/** Why a link cannot give the player a new seat, if it cannot. */
export function obstacle(invite: Schemas["Invite"]) {
  const { status, noSeat, expiresAt } = invite;
  if (status === "cancelled") return isPast(expiresAt) ? "ranOut" : "cancelled";
  if (status !== "lobby") return status === "finished" ? "finished" : "started";
  if (isPast(expiresAt)) return "ranOut";
  if (!noSeat) return undefined;
  return seatsSpokenFor(invite) >= invite.seatCount ? "held" : "noSeat";
}
