import assert from "node:assert/strict";
import { test } from "vitest";
import { EMPTY_PLAN, settingsOf } from "../src/screens/setup/plan.ts";

const sent = (plan) => JSON.parse(JSON.stringify(settingsOf({ ...EMPTY_PLAN, ...plan })));

test("a seat by link is suggested until somebody is picked, or the table is full", () => {
  const plans = [{}, { guests: ["bo"] }, { companions: ["Gran"] }, { guests: ["bo"], friends: 1 }, {
    bots: Array(5).fill("easy"),
  }];
  assert.deepEqual(plans.map((plan) => sent(plan).seats), [2, 2, 2, 3, 6]);
});

test("only what was changed is sent, and a game on one phone has no hurry", () => {
  assert.deepEqual(sent({ rules: { maxTurns: "", marksBeforeTarget: "0" } }), {
    seats: 2,
    bots: [],
    rules: { marksBeforeTarget: 0 },
  });
  assert.equal(sent({ friends: 0, turnSeconds: 60 }).turnSeconds, 31_536_000);
});
