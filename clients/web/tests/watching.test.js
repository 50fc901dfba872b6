import assert from "node:assert/strict";
import { test, vi } from "vitest";
import { noteReactions, shownAt, spent, toggleMuted } from "../src/reactions/shown.tsx";
import { stepped } from "../src/watching/watched.ts";

const saying = (id, reaction, turn) => ({
  id,
  you: { seat: 0 },
  seats: [{ seat: 0, reaction }],
  turn: turn && { number: turn },
});

const shown = (view) => (noteReactions(view), shownAt(view, 0)?.words);

test("a reaction shows once, for a while from when the page is looked at", () => {
  vi.useFakeTimers();
  const [view, hidden] = [saying("once", { name: "nice", turn: 2 }), vi.spyOn(document, "hidden", "get")];
  hidden.mockReturnValue(true);
  shown(view);
  vi.advanceTimersByTime(60_000);
  hidden.mockReturnValue(false);
  assert.equal(shown(view), "Nice!");
  vi.advanceTimersByTime(8000);
  assert.equal(shown(view), undefined);
  assert.equal(shown(saying("once", { name: "nice", turn: 3 })), "Nice!");
});

test("an unknown reaction is ignored, and so is any while they are muted", () => {
  for (const name of ["wink", "constructor"]) assert.equal(shown(saying("new", { name, turn: 1 })), undefined);
  toggleMuted();
  assert.equal(shown(saying("muted", { name: "nice", turn: 1 })), undefined);
});

test("a reaction is spent for its own turn only, and the end has one more", () => {
  const cases = [[2, 2], [2, 3], [2, undefined], [undefined, undefined]];
  const names = cases.map(([sentIn, now]) => spent(saying("spent", { name: "oops", turn: sentIn }, now)));
  assert.deepEqual(names, ["oops", undefined, undefined, "oops"]);
});

test("steps stop at the first turn and at the result", () => {
  const steps = [[0, -1], [0, 1], [2, 1], [undefined, 1], [undefined, -1]];
  assert.deepEqual(steps.map(([from, by]) => stepped([{}, {}, {}], from, by)), [0, 1, undefined, undefined, 2]);
  assert.equal(stepped([], undefined, -1), undefined);
});
