// What happened: turn by turn, and in short since the player's last visit.

/** @import { GameView, PastDecision, PastTurn } from "../api/types.js" */
/** @import { TurnHistory } from "../state/history.js" */
import { wasStoodInFor } from "../state/history.js";
import { changed } from "../state/storage.js";
import { change, nameOf } from "../text/format.js";
import { wordFor } from "../text/language.js";
import { chip } from "../ui/dice.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sum } from "./score.js";
import { nameAt } from "./seats.js";
import { t } from "./text.js";

const MOST_CHIPS = 6;

/**
 * @param {GameView} view
 * @param {TurnHistory} turnHistory
 */
export function newsCard(view, turnHistory) {
  const { news } = turnHistory;
  if (news.length === 0) return false;
  const lines = view.seats.flatMap(({ seat }) => {
    const decisions = news.flatMap((turn) =>
      turn.decisions.filter((one) => one.seat === seat).map((decision) => ({ turn, decision })),
    );
    if (decisions.length === 0) return [];
    const chips = decisions.flatMap(({ turn, decision }) => chipsOf(turn, decision));
    const decidedBy = wasStoodInFor(seat, news) ? "stand_in" : "player";
    const scoreChange = sum(decisions.map(({ decision }) => decision.scoreChange));
    return [
      line(
        view,
        { seat, decidedBy, scoreChange },
        chips.length > MOST_CHIPS ? [t.play.marks(chips.length)] : chips,
      ),
    ];
  });
  const dismiss = () => {
    turnHistory.news = [];
    changed();
  };
  return h(
    "section.card.news",
    {},
    h(
      "div.line",
      {},
      h("h2", {}, t.log.news),
      h("button.tool", { "aria-label": t.dismiss, onclick: dismiss }, icon("cross")),
    ),
    wasStoodInFor(view.you.seat, news) && h("p.notice", { role: "alert" }, t.standInWasFaster),
    h("ul.moves", {}, lines, news.flatMap(closedRows)),
  );
}

/**
 * @param {GameView} view
 * @param {TurnHistory} turnHistory
 */
export function turnLog(view, turnHistory) {
  const turns = turnHistory.turns.filter((turn) => turn.decisions.length > 0).reverse();
  if (turns.length === 0) return false;
  const entries = turns.map((turn) =>
    h(
      "li",
      {},
      h(
        "h3",
        {},
        t.turn(turn.number),
        turn.rolls.length > 1 && ` · ${t.log.rerolled(nameOf(view.seats[turn.activeSeat]))}`,
      ),
      h(
        "ul.moves",
        {},
        turn.decisions.map((decision) => line(view, decision, chipsOf(turn, decision))),
        closedRows(turn),
      ),
    ),
  );
  return h("details.card.log", {}, h("summary", {}, h("h2", {}, t.log.title)), h("ol", {}, entries));
}

/**
 * @param {PastTurn} turn
 * @param {PastDecision} decision
 */
function chipsOf(turn, decision) {
  return decision.marks.map(({ color }) => chip(color, turn.rolls.at(-1)?.[color]));
}

/**
 * @param {GameView} view
 * @param {Omit<PastDecision, "marks">} decision
 * @param {import("../ui/dom.js").Child[]} marks
 */
function line(view, { seat, decidedBy, scoreChange }, marks) {
  const note = wordFor(t.log.decidedBy, decidedBy);
  return h(
    "li",
    {},
    h("span.name", {}, nameAt(view, seat)),
    h("span.marks", {}, note && h("span.pill", {}, note), marks.length > 0 ? marks : t.log.passed),
    h("b", {}, change(scoreChange)),
  );
}

/** @param {PastTurn} turn */
function closedRows(turn) {
  return turn.removedDice.map((color) => h("li.event", {}, icon("flag"), t.play.dieLeft(t.colors[color])));
}
