// Who has won, and where everybody stands.

/** @import { GameView, Result } from "../api/types.js" */
import { isYou } from "../one-phone/party.js";
import { bubble } from "../reactions/shown.js";
import { t as standingsText } from "../standings/text.js";
import { change, points } from "../text/format.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { namesAt, nameTag } from "./names.js";
import { celebrated } from "./outcome.js";
import { isSolo, statusPill } from "./seats.js";
import { t } from "./text.js";

/** @type {(view: GameView, result: Result) => boolean} */
export const isContest = (view, result) => !isSolo(view) && result.reason !== "abandoned" && result.counted !== false;

/**
 * @param {GameView} view
 * @param {Result} result
 * @param {number} [counted] how much of the totals to show, from 0 to 1
 */
export function ranking(view, result, counted = 1) {
  const winners = counted === 1 ? celebrated(result) : [];
  const standings = result.ranking.map(({ seat, rank, total, left, declined, ratingChange }) =>
    h(
      "li.line",
      { class: [winners.includes(seat) && "winner"] },
      isContest(view, result) && h("span.rank", {}, `${rank}.`),
      avatar(view.seats[seat]),
      h(
        "span.who",
        {},
        nameTag(view, seat),
        statusPill({ status: left, declined }),
        ratingChange !== undefined && counted === 1 && ratingPill(ratingChange),
      ),
      !declined && h("b.total", {}, points(Math.round(total * counted))),
      bubble(view, seat),
    ),
  );
  return h("ol.card.ranking", { "aria-label": t.result.ranking }, standings);
}

/** @param {number} by */
const ratingPill = (by) =>
  h("span.pill.rating-change", { class: [by > 0 && "good", by < 0 && "bad"] }, standingsText.standings.ratingChange(change(by)));

/** @type {(view: GameView, result: Result) => string} */
export function verdict(view, { winners, reason, counted }) {
  const { seats } = view;
  if (reason === "abandoned") return t.result.abandoned;
  if (counted === false) return t.result.uncounted;
  if (isSolo(view)) return t.result.alone(points(seats[0]?.score?.total ?? 0));
  if (winners.length === 0) return t.result.noWinner;
  if (winners.some((seat) => isYou(view, seat))) return winners.length === 1 ? t.result.youWin : t.result.youShare;
  return t.result.theyWin(namesAt(view, winners), winners.length);
}
