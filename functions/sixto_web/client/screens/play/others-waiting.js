/** @import { WaitingMatch } from "../../api/types.js" */
import { listMatches } from "../../api/calls.js";
import { poll } from "../../state/poll.js";
import { observed } from "../../state/storage.js";

/**
 * The quick matches that the player could join. The call is dear, so it is repeated only while it names
 * somebody, who may have gone by then.
 * @param {AbortSignal} until
 */
export function othersWaiting(until) {
  /** @type {{ matches: WaitingMatch[] }} */
  const heard = observed({ matches: [] });

  async function ask() {
    try {
      heard.matches = (await listMatches()).waiting;
    } catch (error) {
      heard.matches = [];
      throw error;
    }
    return heard.matches.length > 0 ? "same" : "done";
  }

  poll(ask, until, () => (heard.matches.some(({ speed }) => speed === "live") ? [15, 15] : [60, 600]));
  return heard;
}
