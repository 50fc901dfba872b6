// A sheet as a table, with each row's points at its end and each column's below it.

/** @import { Color, Option, Row, Score, Sheet } from "../api/types.js" */
import { change, points, pointsClasses } from "../text/format.js";
import { h } from "../ui/dom.js";
import { icon, shape } from "../ui/icons.js";
import { t } from "./text.js";

const FIRST_TARGET_COLUMN = 9;

/**
 * @typedef {object} Marking
 * @property {Option[]} options the cells to light
 * @property {Color[]} chosen
 * @property {Score} preview
 * @property {((color: Color) => void) | undefined} toggle missing while the move is on its way
 */

/** @param {{ label: string, sheet: Sheet, score: Score, removed: Color[], marking?: Marking | undefined }} what */
export function sheetTable({ label, sheet, score, removed, marking }) {
  const shown = marking?.preview ?? score;
  return h(
    "table.sheet",
    { "aria-label": label },
    h(
      "colgroup",
      {},
      h("col.edge"),
      score.columns.map(() => h("col")),
      h("col.sum"),
    ),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        h("th", { colspan: FIRST_TARGET_COLUMN, scope: "col" }, h("span.spoken", {}, t.sheet.cells)),
        h("th.target", { colspan: score.columns.length - FIRST_TARGET_COLUMN, scope: "col" }, t.sheet.target),
        h("th", { scope: "col" }, h("span.spoken", {}, t.sheet.points)),
      ),
    ),
    h(
      "tbody",
      {},
      sheet.rows.map((row, index) =>
        rowOf(row, removed.includes(row.color), marking, pointsCell(shown.rows[index], score.rows[index])),
      ),
    ),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, h("span.spoken", {}, t.sheet.columnPoints)),
        shown.columns.map((value, column) => pointsCell(value, score.columns[column], column)),
        h("td"),
      ),
    ),
  );
}

/**
 * @param {Row} row
 * @param {boolean} isClosed
 * @param {Marking | undefined} marking
 * @param {import("../ui/dom.js").Tag} rowPoints
 */
function rowOf({ color, numbers, marked }, isClosed, marking, rowPoints) {
  const option = marking?.options.find((option) => option.color === color);
  const isChosen = Boolean(marking?.chosen.includes(color));
  const toggle = option && marking?.toggle;
  const lastMark = Math.max(-1, ...marked);

  /** @type {(number: number, column: number) => import("../ui/dom.js").Tag} */
  function cell(number, column) {
    if (column === option?.column && (toggle || isChosen)) {
      return h(
        "button.cell",
        {
          type: "button",
          class: [isChosen ? "chosen" : "lit", !toggle && "pending"],
          "aria-pressed": isChosen,
          "aria-disabled": !toggle,
          "aria-label": optionLabel(option, number),
        },
        isChosen ? icon("cross") : number,
      );
    }
    if (marked.includes(column)) {
      return h("span.cell.marked", {}, icon("cross"), h("span.spoken", {}, `${number} ${t.sheet.marked}`));
    }
    const isSkipped = option && isChosen && column < option.column && column >= option.column - option.skips;
    const state = isSkipped ? "skipping" : column < lastMark ? "lost" : undefined;
    return h("span.cell", { class: [state] }, number, state && h("span.spoken", {}, ` ${t.sheet[state]}`));
  }

  // A row has at most one cell to mark, so the whole row takes the tap: a cell is too small for a thumb.
  return h(
    "tr",
    { class: [color, isClosed && "closed", toggle && "markable"], onclick: toggle && (() => toggle(color)) },
    h(
      "th",
      { scope: "row" },
      shape(color),
      h("span.spoken", {}, isClosed ? `${t.colors[color]}, ${t.sheet.closed}` : t.colors[color]),
    ),
    numbers.map((number, column) => h("td", { class: [targetClass(column)] }, cell(number, column))),
    rowPoints,
  );
}

/** @type {(option: Option, number: number) => string} */
export function optionLabel({ color, column, skips, closesRow, scoreChange }, number) {
  const parts = [`${t.colors[color]} ${number}`, t.sheet.column(column + 1), t.play.skips(skips)];
  return [...parts, t.sheet.scores(change(scoreChange)), ...(closesRow ? [t.sheet.closesRow] : [])].join(
    ", ",
  );
}

function pointsCell(value = 0, before = 0, column = -1) {
  const classes = [
    targetClass(column),
    ...pointsClasses(value),
    value === 0 && "zero",
    value !== before && "changed",
  ];
  return h("td.points", { class: classes }, h("span", {}, points(value)));
}

/** @param {number} column */
function targetClass(column) {
  return column >= FIRST_TARGET_COLUMN && "target";
}
