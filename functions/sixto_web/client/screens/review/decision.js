// One decision with its answer: the dice, the sheet, the choices side by side, and why one is better.

/** @import { GameView, GradedChoice, ReviewedDecision } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Move } from "./findings.js" */
import { rewound } from "../../game/scenes.js";
import { scoreWith } from "../../game/score.js";
import { seatSheet } from "../../game/seats.js";
import { seatTable } from "../../game/sheet.js";
import { pastTray } from "../../game/tray.js";
import { points } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { chips, costNote, gradePill, rollOf, when } from "./choices.js";
import { aboutTry, explanation, headline } from "./findings.js";
import { t } from "./text.js";

/**
 * The game as it stood before a decision. A seat's status is that of the end of the game, so it is left out.
 * @type {(view: GameView, decision: ReviewedDecision) => GameView}
 */
export function before(view, { turn }) {
  const then = rewound(view, turn, []);
  return { ...then, seats: then.seats.map((seat) => ({ ...seat, status: "" })) };
}

/** @type {(decision: ReviewedDecision, move: Move) => ReviewedDecision["options"]} */
export const cellsOf = ({ options }, { colors }) => options.filter(({ color }) => colors.includes(color));

/**
 * The sheet shows the player's second try if there is one, and else their choice in the game.
 * @param {GameView} then
 * @param {ReviewedDecision} decision
 * @param {string} step
 * @param {GradedChoice} [tried]
 */
export function answer(then, decision, step, tried) {
  const { roll, yours, bot, cost, grade } = decision;
  const { turn, dice } = rollOf(then, decision);
  const marks = tried ? cellsOf(decision, tried) : yours.cells;
  const [main, ...others] = tried ? aboutTry(then, decision, tried, dice) : explanation(then, decision, dice);
  const lead = headline(then, decision, tried);

  /** @type {(who: string, move: Move, cost: number, kind?: string) => Child} */
  const card = (who, move, cost, kind) =>
    h("div.card", { class: [kind] }, h("h2", {}, who), chips(move, dice), costNote(cost));

  const marked = withMarks(then, marks);
  const totalIn = (/** @type {GameView} */ view) => points(view.seats[view.you.seat]?.score?.total ?? 0);
  const sheet = seatTable(marked, then.you.seat, { highlighted: marks, suggested: bot.cells });
  return {
    board: [
      pastTray({ turn, roll, kind: "pass", marks, caption: `${when(decision)} · ${step}` }, gradePill(tried?.grade ?? grade)),
      h("div.card.main-sheet.own-sheet", {}, sheet),
    ],
    words: [
      h("p.card.main-reason", { role: "status" }, lead && h("b", {}, `${lead} `), main),
      h(
        "div.compared",
        {},
        card(tried ? t.review.inTheGame : t.you, yours, cost),
        tried && card(t.review.thisTry, tried, tried.cost),
        card(t.bots.hard, bot, 0, "bots"),
      ),
      marks.length > 0 && h("p.muted.totals", {}, t.review.totals(totalIn(then), totalIn(marked))),
      others.length > 0 && h("ul.card.stack", {}, others.map((sentence) => h("li", {}, sentence))),
      h("p.muted", {}, t.review.legend),
    ],
  };
}

/** @type {(then: GameView, cells: ReviewedDecision["options"]) => GameView} */
function withMarks(then, cells) {
  const seats = then.seats.map((seat) => {
    if (seat.seat !== then.you.seat || !seat.sheet) return seat;
    const rows = seat.sheet.rows.map((row) => ({
      ...row,
      marked: [...row.marked, ...cells.filter(({ color }) => color === row.color).map(({ column }) => column)],
    }));
    return { ...seat, sheet: { ...seat.sheet, rows }, score: scoreWith({ rows }, [], then.rules.points) };
  });
  return { ...then, seats };
}

/** @param {GameView} then */
export const otherSheets = (then) =>
  then.seats.filter(({ seat }) => seat !== then.you.seat).map((seat) => seatSheet(then, seat));
