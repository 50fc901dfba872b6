// Who sits at the table: the strip of scores, and each player's sheet.

/** @import { GameView, Mark, Seat } from "../api/types.js" */
import { accountOf } from "../one-phone/party.js";
import { playerLink } from "../people/links.js";
import { bubble } from "../reactions/shown.js";
import { points } from "../text/format.js";
import { wordFor } from "../text/language.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameTag } from "./names.js";
import { sum } from "./score.js";
import { seatTable } from "./sheet.js";
import { t } from "./text.js";

/** @param {GameView} view */
export const isSolo = ({ seatCount }) => seatCount === 1;

/**
 * It names the last turn where that matters.
 * @type {(view: GameView, number: number) => string}
 */
export const turnName = (view, number) =>
  isSolo(view) || view.rules.maxTurns - number < 10 ? t.turnOf(number, view.rules.maxTurns) : t.turn(number);

/** @param {{ status?: string | undefined, declined?: boolean | undefined }} seat with its status, or how it left the game */
export function statusPill({ status = "", declined }) {
  const word = wordFor(t.seatStatus, declined ? "declined" : status);
  return word && h("span.pill.seat-status", { class: [status === "away" && "warning"] }, word);
}

/**
 * @param {GameView} view
 * @param {number} activeSeat
 * @param {number} [shownSeat] the one whose sheet a playback shows
 */
export function scoreStrip(view, activeSeat, shownSeat) {
  const entries = view.seats.map((seat) =>
    h("li", {}, seatButton(view, seat, seat.seat === activeSeat, seat.seat === shownSeat)),
  );
  return h("ul.seats", { "aria-label": t.players }, entries);
}

/** @type {(view: GameView, seat: Seat, isActive: boolean, isShown: boolean) => import("../ui/dom.js").Tag} */
function seatButton(view, seat, isActive, isShown) {
  const isAwaited = view.waitingFor.includes(seat.seat);
  const showSheet = () => document.getElementById(`sheet-${seat.seat}`)?.scrollIntoView({ block: "center" });
  return h(
    "button.seat",
    { type: "button", class: [isAwaited && "awaited", isShown && "shown", seat.status], onclick: showSheet },
    isActive && h("span.badge.active", {}, icon("die"), h("span.spoken", {}, `${t.play.hasTheDice}: `)),
    nameTag(view, seat.seat),
    statusPill(seat) ||
      (isAwaited &&
        h("span.badge.thinking", {}, h("span.dots"), h("span.spoken", {}, `, ${t.play.awaited},`))),
    !seat.declined && h("b", { key: seat.score?.total }, ` ${points(seat.score?.total ?? 0)}`),
    bubble(view, seat.seat),
  );
}

/**
 * A seat's sheet on a card of its own, to read only.
 * @param {GameView} view
 * @param {Seat} seat
 * @param {Mark[]} [highlighted]
 */
export function seatSheet(view, seat, highlighted = []) {
  const { score } = seat;
  if (!score) return false;
  return h(
    "section.card.small-sheet",
    { id: `sheet-${seat.seat}` },
    h(
      "div.line",
      {},
      avatar(seat),
      h("h2", {}, nameTag(view, seat.seat)),
      statusPill(seat),
      !seat.declined && h("b.total", {}, points(score.total)),
      playerLink(accountOf(view.seats, seat), view.id),
    ),
    !seat.declined && seatTable(view, seat.seat, { highlighted }),
    !seat.declined &&
      view.result &&
      h(
        "p.sum-up",
        {},
        t.result.sum(points(sum(score.rows)), points(sum(score.columns)), points(score.total)),
      ),
  );
}
