import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDead, isSpent, whyNot } from "../../../functions/sixto_web/client/game/rows.js";

const rules = { marksBeforeTarget: 4 };
const row = (marked, color = "red") => ({ color, marked, numbers: [3, 1, 6, 2, 5, 4, 2, 6, 1, 5, 3, 4] });

test("a row that can never open is not called locked", () => {
  assert.match(whyNot(row([5]), 3, rules), /opens at 4 marks. This row has 1/);
  assert.match(whyNot(row([6]), 3, rules), /can no longer get the 4 marks/);
  assert.match(whyNot(row([6]), 2, rules), /no cell to the right/);
});

test("a row is dead at its last cell, or before a target area that stays shut", () => {
  const dead = (marked, needed = 4) => isDead(row(marked), needed);
  assert.deepEqual([dead([7]), dead([8]), dead([8], 0)], [false, true, false]);
  assert.deepEqual([dead([0, 1, 2, 8]), dead([0, 1, 2, 3, 10]), dead([0, 1, 2, 3, 11])], [false, false, true]);
});

test("a sheet is spent when each row is dead or has lost its die", () => {
  const view = { rules, you: { seat: 0 }, seats: [{ sheet: { rows: [row([8]), row([], "blue")] } }] };
  assert.equal(isSpent({ ...view, removedDice: [] }), false);
  assert.equal(isSpent({ ...view, removedDice: ["blue"] }), true);
});
