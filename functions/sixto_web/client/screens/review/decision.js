// One decision of a review: the dice, the sheets as they stood, and the two choices.

/** @import { Choice, Color, GameView, Mark, ReviewedDecision } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { rewound } from "../../game/scenes.js";
import { scoreWith } from "../../game/score.js";
import { seatSheet } from "../../game/seats.js";
import { seatTable } from "../../game/sheet.js";
import { pastTray } from "../../game/tray.js";
import { change } from "../../text/format.js";
import { chip } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { t } from "./text.js";

/** @param {ReviewedDecision} decision */
export const agrees = ({ yours, bot }) =>
  yours.reroll === bot.reroll && `${[...yours.colors].sort()}` === `${[...bot.colors].sort()}`;

/** @type {(view: GameView, decision: ReviewedDecision, step: string) => Child[]} */
export function comparison(view, decision, step) {
  const { turn: number, roll, yours, bot } = decision;
  const me = view.you.seat;
  const turn = view.turns?.find((one) => one.number === number);
  const { sheet, score } = rewound(view, number, []).seats[me] ?? {};
  if (!turn || !sheet || !score) throw new Error("A finished game has its turns, sheets and scores.");
  const dice = turn.rolls[roll - 1] ?? {};

  /**
   * A die marks the next cell with its number.
   * @type {(color: Color) => Mark}
   */
  const markOf = (color) => {
    const { numbers = [], marked = [] } = sheet.rows.find((row) => row.color === color) ?? {};
    return { color, column: numbers.indexOf(dice[color] ?? 0, Math.max(-1, ...marked) + 1) };
  };

  /** @type {(who: string, choice: Choice, kind: string) => Child} */
  const side = (who, { reroll, colors }, kind) => {
    const gain = scoreWith(sheet, colors.map(markOf), view.rules.points).total - score.total;
    const chips = colors.map((color) => chip(color, dice[color]));
    return h(
      "div.card",
      { class: [kind] },
      h("h2", {}, who),
      h("p.chips", {}, reroll ? t.review.reroll : chips.length > 0 ? chips : t.review.pass),
      h("p.muted", {}, !reroll && t.review.points(change(gain))),
    );
  };

  const marks = yours.colors.map(markOf);
  const caption = `${t.turn(number)}${roll > 1 ? `, ${t.review.secondRoll}` : ""} · ${step}`;
  const isSame = agrees(decision);
  const verdict = h("span.pill", { class: [isSame ? "good" : "warning"] }, isSame ? t.review.same : t.review.different);
  const after = rewound(view, number, yours.reroll ? [] : [me]);
  return [
    pastTray({ turn, roll, kind: "pass", marks, caption }, verdict),
    h("div.card.main-sheet.own-sheet", {}, seatTable(after, me, { highlighted: marks, suggested: bot.colors.map(markOf) })),
    h("div.two-choices", { role: "status" }, side(t.you, yours, "yours"), side(t.bots.hard, bot, "bots")),
  ];
}

/** @type {(view: GameView, decision: ReviewedDecision) => Child[]} */
export function otherSheets(view, { turn }) {
  const then = rewound(view, turn, []);
  // A seat's status is that of the end of the game.
  return then.seats.filter(({ seat }) => seat !== view.you.seat).map((seat) => seatSheet(then, { ...seat, status: "" }));
}
