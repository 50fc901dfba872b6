// Who sits at the table: the strip of scores, and each player's sheet.

/** @import { GameView, Seat } from "../api/types.js" */
import { nameOf, points } from "../text/format.js";
import { wordFor } from "../text/language.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sum } from "./score.js";
import { sheetTable } from "./sheet.js";
import { t } from "./text.js";

/** @type {(view: GameView, seat: number) => string} */
export const nameAt = (view, seat) => (seat === view.you.seat ? t.you : nameOf(view.seats[seat]));

/** @param {GameView} view */
export function scoreStrip(view) {
  const entries = view.seats.map((seat) => {
    const isAwaited = view.waitingFor.includes(seat.seat);
    const isActive = view.turn?.activeSeat === seat.seat;
    const status = wordFor(t.seatStatus, seat.status);
    const showSheet = () =>
      document.getElementById(`sheet-${seat.seat}`)?.scrollIntoView({ block: "center" });
    return h(
      "li",
      {},
      h(
        "button.seat",
        { type: "button", class: [isAwaited && "awaited", status && "out"], onclick: showSheet },
        isActive && h("span.badge.active", {}, icon("die"), h("span.spoken", {}, `${t.play.hasTheDice}: `)),
        h("span.name", {}, nameAt(view, seat.seat)),
        isAwaited &&
          h("span.badge.thinking", {}, h("span.dots"), h("span.spoken", {}, `, ${t.play.awaited},`)),
        status && h("span.spoken", {}, `, ${status},`),
        h("b", { key: seat.score?.total }, ` ${points(seat.score?.total ?? 0)}`),
      ),
    );
  });
  return h("ul.seats", { "aria-label": t.players }, entries);
}

/**
 * @param {GameView} view
 * @param {Seat} seat
 */
export function seatSheet(view, seat) {
  const { sheet, score } = seat;
  if (!sheet || !score) return false;
  const label = seat.seat === view.you.seat ? t.sheet.yours : t.sheet.of(nameOf(seat));
  const status = wordFor(t.seatStatus, seat.status);
  return h(
    "section.card.small-sheet",
    { id: `sheet-${seat.seat}` },
    h(
      "div.line",
      {},
      avatar(seat),
      h("h2.name", {}, nameAt(view, seat.seat)),
      status && h("span.pill", {}, status),
      h("b.total", {}, points(score.total)),
    ),
    sheetTable({ label, sheet, score, removed: view.removedDice }),
    view.result &&
      h(
        "p.sum-up",
        {},
        t.result.sum(points(sum(score.rows)), points(sum(score.columns)), points(score.total)),
      ),
  );
}
