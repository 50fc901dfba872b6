// What other screens show of the player's standing.

/** @import { GameView } from "../api/types.js" */
import { session } from "../state/session.js";
import { countsForSoloBest, isAboveSoloBest, soloRecord } from "../state/solo-best.js";
import { points } from "../text/format.js";
import { h } from "../ui/dom.js";
import { t } from "./text.js";

export const standingLinks = () =>
  h(
    "div.standing-links",
    {},
    h("a.text-link", { href: `#/players/${session()?.player.id}` }, t.standings.own),
    h("a.text-link", { href: "#/leaderboard" }, t.standings.leaderboard),
  );

export function soloBest() {
  const best = soloRecord()?.best;
  return best !== undefined && h("p.muted", {}, t.standings.best(points(best)));
}

/** @param {GameView} view */
export const beatsSoloBest = ({ id }) => soloRecord()?.gameId === id && soloRecord()?.beaten !== undefined;

/** @param {GameView} view */
export function soloVerdict(view) {
  if (!countsForSoloBest(view) || isAboveSoloBest(view)) return false;
  const { gameId, beaten } = soloRecord() ?? {};
  if (gameId !== view.id) return soloBest();
  if (beaten === undefined) return h("p", {}, t.standings.firstBest);
  return h("p", { role: "status" }, h("b.new-best", {}, t.standings.newBest), " ", t.standings.bestBefore(points(beaten)));
}
