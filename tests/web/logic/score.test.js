import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreWith } from "../../../functions/sixto_web/client/game/score.js";

const POINTS = [0, -5, 0, 5];
const row = (color, ...marked) => ({ color, numbers: [1, 2, 3], marked });

test("new marks that share a column count in it together", () => {
  const sheet = { rows: [row("red", 0, 1), row("green"), row("blue")] };
  const added = ["red", "green", "blue"].map((color) => ({ color, column: 2 }));
  assert.deepEqual(scoreWith(sheet, added, POINTS), { rows: [5, -5, -5], columns: [-5, -5, 5], total: -10 });
});
