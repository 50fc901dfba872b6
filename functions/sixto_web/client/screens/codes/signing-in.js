// What the ways of signing in share.

import { pendingMoves } from "../../state/outbox.js";
import { session } from "../../state/session.js";
import { isolated } from "../../text/format.js";
import { t } from "./text.js";

/** @param {string} inviteCode empty unless the player came from an invitation */
export const afterSignIn = (inviteCode) => (inviteCode ? `#/join/${encodeURIComponent(inviteCode)}` : "#/");

export function replacementWarning() {
  const player = session()?.player;
  const pending = pendingMoves.ids().length > 0 ? ` ${t.losesMove}` : "";
  return player && t.transferCode.replaces(isolated(player.name)) + pending;
}
