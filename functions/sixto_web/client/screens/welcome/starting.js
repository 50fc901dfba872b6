// What a first tap needs. It is loaded while the name is typed.

import { createPlayer } from "../../api/calls.js";
import { session, startSession } from "../../state/session.js";

export { playNow } from "../../state/games.js";

/**
 * A second try, after the step that follows has failed, stays the same player.
 * @param {string} name
 */
export async function becomePlayer(name) {
  if (!session()) startSession(await createPlayer(name));
}
