import { isShort } from "../state/games.js";
import { session } from "../state/session.js";
import { holidayEnd } from "../text/format.js";
import { h } from "../ui/dom.js";
import { t } from "./text.js";

/**
 * For a player on holiday who is about to sit down to a game whose clock would run on.
 * @param {{ turnSeconds: number }} game
 */
export function holidayWarning(game) {
  const end = isShort(game) && holidayEnd(session()?.player.holiday?.until);
  return end ? h("p.notice", {}, `${t.youAreOnHoliday(end)}. ${t.people.clockRunsOn}`) : false;
}
