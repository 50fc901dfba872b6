// The pictures of the rules page.

/** @import { Rules } from "../../api/types.js" */
import { scoreWith } from "../../game/score.js";
import { sheetTable } from "../../game/sheet.js";
import { COLORS, die } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "./text.js";

/** A row with one mark, about to get the next. */
const ROW = /** @type {const} */ ([
  [3, "marked"],
  [1, "skipping"],
  [6, "skipping"],
  [2, "lit"],
  [5],
  [4],
  [2],
  [6],
]);

const NUMBERS = [
  "316254261534",
  "524163435612",
  "461325612453",
  "235641326145",
  "153462543261",
  "642513154326",
];
const MARKED = [[0, 1, 3, 4, 9, 11], [0, 2], [1, 3, 4, 6], [0], [3, 5], [1, 2]];
const SHOWN_COLUMN = 3;

export function markFigure() {
  const cells = ROW.map(([number, state]) =>
    h("span.cell", { class: [state] }, state === "marked" ? icon("cross") : number),
  );
  return h("div.example.blue", { role: "img", "aria-label": t.rules.example }, die("blue", 2), cells);
}

/** @param {Rules} rules */
export function sheetFigure({ points, marksBeforeTarget }) {
  const rows = COLORS.map((color, row) => ({
    color,
    numbers: [...(NUMBERS[row] ?? "")].map(Number),
    marked: MARKED[row] ?? [],
  }));
  const score = scoreWith({ rows }, [], points);
  const highlighted = COLORS.map((color) => ({ color, column: SHOWN_COLUMN }));
  return h(
    "figure.whole-sheet",
    {},
    sheetTable({ label: t.rules.sheet, rows, score, removed: ["red"], marksBeforeTarget }, { highlighted }),
    h("figcaption.muted", {}, t.rules.sheetDetail),
  );
}
