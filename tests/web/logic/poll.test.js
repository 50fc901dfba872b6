import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { NoAnswer, Refusal } from "../../../functions/sixto_web/client/api/http.js";
import { poll } from "../../../functions/sixto_web/client/state/poll.js";

/** Polls with these outcomes in turn, and gives the seconds that it waited after each. */
async function waitsAfter(t, outcomes, rate) {
  const [waits, due, over] = [[], [], new AbortController()];
  t.mock.method(globalThis, "setTimeout", (run, ms) => (waits.push(ms / 1000), due.push(run), 0));
  const ask = async () => (outcomes[0] instanceof Error ? Promise.reject(outcomes.shift()) : outcomes.shift());
  poll(ask, over.signal, rate);
  await settled();
  while (outcomes.length && due.length) await due.pop()();
  over.abort();
  return waits;
}

test("asking now during a poll asks again after it", async () => {
  let asked = 0;
  poll(async () => (asked++, "done"), new AbortController().signal)("now");
  await settled();
  assert.equal(asked, 2);
});

test("polls slow down to a limit while nothing changes, and start over at a change", async (t) => {
  const waits = await waitsAfter(t, ["same", "same", "same", "changed", "done"], () => [10, 15]);
  assert.deepEqual(waits, [10, 13, 15, 10]);
});

test("a poll waits as long as a busy server asks, and ends at a refusal", async (t) => {
  const outcomes = [new NoAnswer("busy", 40), new Refusal({ code: "not_found" }), "same"];
  assert.deepEqual(await waitsAfter(t, outcomes), [40]);
});
