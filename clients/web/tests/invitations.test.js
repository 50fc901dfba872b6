import assert from "node:assert/strict";
import { test } from "vitest";
import { hasNamesake } from "../src/people/namesakes.ts";
import { obstacle } from "../src/screens/invitation/obstacle.ts";

const OPEN = { status: "lobby", hostName: "Ada", seatCount: 3, seatsTaken: 1, expiresAt: "2999-01-01T00:00:00Z" };
const PAST = "2001-01-01T00:00:00Z";

test("a link offers a seat only while it has one to give", () => {
  for (
    const [change, why] of [
      [{}, undefined],
      [{ seatsHeld: 1 }, undefined],
      [{ seatsHeld: 2 }, undefined],
      [{ seatsHeld: 2, noSeat: true }, "held"],
      [{ noSeat: true }, "noSeat"],
      [{ expiresAt: PAST }, "ranOut"],
      [{ status: "cancelled", expiresAt: PAST }, "ranOut"],
      [{ status: "cancelled" }, "cancelled"],
      [{ status: "playing", expiresAt: PAST }, "started"],
      [{ status: "finished" }, "finished"],
    ]
  ) {
    assert.equal(obstacle({ ...OPEN, ...change }), why, JSON.stringify(change));
  }
});

test("names that differ only in case or accents are namesakes", () => {
  const people = ["Zoë", "zoe", "Bob"].map((name, id) => ({ id, name }));
  assert.deepEqual(people.map((one) => hasNamesake(one, people)), [true, true, false]);
});
