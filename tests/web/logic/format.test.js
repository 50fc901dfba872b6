import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { change, nameOf, timeLeft } from "../../../functions/sixto_web/client/text/format.js";

test("a change of points always has a sign", () => {
  assert.deepEqual([5, 0, -5].map(change), ["+5", "±0", "−5"]);
});

test("the time left takes a unit from two of it on, and stops at zero", (t) => {
  t.mock.method(Date, "now", () => 0);
  const texts = [48 * 3600, 47 * 3600, 119, -5].map((seconds) => timeLeft(new Date(seconds * 1000).toJSON()).text);
  assert.deepEqual(texts, ["2 days left", "47 hr left", "119 sec left", "0 sec left"]);
});

test("a person's name is set off, and a bot keeps its number", () => {
  const seats = [{ name: "Bob" }, { name: "Robot 2", bot: "hard" }, {}];
  assert.deepEqual(seats.map(nameOf), ["\u2068Bob\u2069", "Hard bot 2", "Deleted player"]);
});
