import assert from "node:assert/strict";
import { test } from "vitest";
import { change, nameOf, timeLeft } from "../src/text/format.ts";

test("a change of points always has a sign", () => {
  assert.deepEqual([5, 0, -5].map(change), ["+5", "±0", "−5"]);
});

test("the time left takes a unit from two of it on, and stops at zero", () => {
  const texts = [48 * 3600, 47 * 3600, 119, -5].map(timeLeft);
  assert.deepEqual(texts, ["2 days left", "47 hr left", "119 sec left", "0 sec left"]);
});

test("a person's name is set off, and a bot keeps its number", () => {
  const seats = [{ name: "Bob" }, { name: "Robot 2", bot: "hard" }, {}];
  assert.deepEqual(seats.map(nameOf), ["\u2068Bob\u2069", "Hard bot 2", "Deleted player"]);
});
