// How to play. Opened from a game it shows that game's numbers, and otherwise the server's defaults.

/** @import { Rules } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { defaults, fetchDefaults } from "../../state/defaults.js";
import { views } from "../../state/games.js";
import { points, pointsClasses } from "../../text/format.js";
import { die } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { loading, page } from "../../ui/page.js";
import { t } from "./text.js";

/** A row with one mark, about to get the next. */
const EXAMPLE = /** @type {const} */ ([
  [3, "marked"],
  [1, "skipping"],
  [6, "skipping"],
  [2, "lit"],
  [5],
  [4],
  [2],
  [6],
]);

/** @type {import("../../router.js").Screen} */
export default function rules({ argument: gameId, left }) {
  const ofGame = views.get(gameId)?.view.rules;
  if (!ofGame) fetchDefaults(left);
  return () => {
    const shown = ofGame ?? defaults()?.rules;
    return page(
      { title: t.screens.rules, back: ofGame ? `#/games/${gameId}` : "#/" },
      shown ? steps(shown) : loading(),
    );
  };
}

/** @param {Rules} rules */
function steps(rules) {
  /** @type {(heading: string, text: string, figure?: Child) => Child} */
  const step = (heading, text, figure) => h("li", {}, h("p", {}, h("b", {}, `${heading} `), text), figure);
  const needs = rules.marksBeforeTarget > 0 ? ` ${t.rules.targetNeeds(rules.marksBeforeTarget)}` : "";
  const cells = EXAMPLE.map(([number, state]) =>
    h("span.cell", { class: [state] }, state === "marked" ? icon("cross") : number),
  );
  return [
    h(
      "ol.card.steps",
      {},
      step(t.rules.roll, t.rules.rollDetail),
      step(
        t.rules.mark,
        t.rules.markDetail,
        h("div.example.blue", { role: "img", "aria-label": t.rules.example }, die("blue", 2), cells),
      ),
      step(t.rules.close, t.rules.closeDetail + needs),
      step(t.rules.score, t.rules.scoreDetail, pointsTable(rules.points)),
    ),
    h("p.muted.small-print", {}, t.rules.houseRules(rules.maxTurns), " ", t.rules.credit),
  ];
}

/** @param {number[]} table */
function pointsTable(table) {
  return h(
    "table.points-table",
    {},
    h(
      "tbody",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, icon("cross"), h("span.spoken", {}, t.rules.marks)),
        table.map((_, marks) => h("td", {}, marks)),
      ),
      h(
        "tr",
        {},
        h("th", { scope: "row" }, icon("cup"), h("span.spoken", {}, t.rules.points)),
        table.map((value) => h("td", { class: pointsClasses(value) }, points(value))),
      ),
    ),
  );
}
