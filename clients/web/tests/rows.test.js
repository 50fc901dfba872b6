import assert from "node:assert/strict";
import { test } from "vitest";
import { isSpent, whyNot } from "../src/game/rows.ts";
import { rewound } from "../src/game/scenes.ts";
import { scoreOf, withMarks } from "../src/game/score.ts";

const rules = { marksBeforeTarget: 4, points: [0, -5, 0, 5] };
const row = (marked, more) => ({ color: "red", marked, numbers: [3, 1, 6, 2, 5, 4, 2, 6, 1, 5, 3, 4], ...more });
const alone = (...rows) => ({ rules, removedDice: [], you: { seat: 0 }, seats: [{ seat: 0, sheet: { rows } }] });

test("a row that can never open is not called locked", () => {
  const why = (row, red) => whyNot(alone(row), 0, "red", { red });
  assert.match(why(row([5]), 3), /opens at 4 marks. This row has 1/);
  assert.match(why(row([6], { neverOpens: true }), 3), /can no longer get the 4 marks/);
  assert.match(why(row([6]), 2), /no cell to the right/);
});

test("a sheet is spent when each row is dead or has lost its die", () => {
  const view = alone(row([8], { dead: true }), row([], { color: "blue" }));
  assert.deepEqual([[], ["blue"]].map((removedDice) => isSpent({ ...view, removedDice })), [false, true]);
});

test("a row was not dead before its last mark", () => {
  const turns = [{ number: 1, removedDice: [], decisions: [{ seat: 0, marks: [{ color: "red", column: 8 }] }] }];
  const view = { ...alone(row([8], { dead: true })), turns };
  assert.deepEqual([[], [0]].map((decided) => isSpent(rewound(view, 1, decided))), [false, true]);
});

test("new marks that share a column count in it together", () => {
  const rows = [["red", 0, 1], ["green"], ["blue"]].map(([color, ...marked]) => ({
    color,
    numbers: [1, 2, 3],
    marked,
  }));
  const added = rows.map(({ color }) => ({ color, column: 2 }));
  assert.deepEqual(scoreOf(withMarks(rows, added), rules.points), {
    rows: [5, -5, -5],
    columns: [-5, -5, 5],
    total: -10,
  });
});
