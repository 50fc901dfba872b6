import assert from "node:assert/strict";
import { test } from "vitest";
import { joined, withOwnMoves } from "../src/screens/home/merging.ts";
import { facts, title, verdict } from "../src/screens/home/summary.ts";

const SEATS = [
  { seat: 0, name: "Ada", status: "playing", total: 10 },
  { seat: 1, name: "Bob", status: "playing", total: 30 },
];
const RUNNING = { status: "playing", version: 1, seatCount: 2, yourSeat: 0, seats: SEATS };

function finished(winners, { reason = "dice_removed", left, ...game } = {}) {
  const ranking = (game.seats ?? SEATS).map(({ seat, total }) => ({
    seat,
    total,
    rank: winners.includes(seat) ? 1 : 2,
    left: seat === 1 ? left : undefined,
  }));
  return { ...RUNNING, status: "finished", result: { reason, winners, ranking, counted: true }, ...game };
}

const page = (ids, nextCursor) => ({ games: [...ids].map((id) => ({ id })), nextCursor });

test("a row tells a win from a tie and a loss", () => {
  assert.deepEqual([[0], [0, 1], [1]].map((winners) => verdict(finished(winners)).text), ["Won", "Tie", "Place 2"]);
});

test("a win with the lower total says how it came about", () => {
  assert.match(facts(finished([0], { reason: "resigned", left: "resigned" })), /By resignation/);
  assert.match(facts(finished([0], { left: "away" })), /Opponent away/);
  assert.doesNotMatch(facts(finished([1], { reason: "resigned" })), /resignation/);
});

test("a row says resigned only when everybody at the phone has", () => {
  const seats = SEATS.with(0, { ...SEATS[0], status: "resigned" });
  assert.equal(verdict({ ...RUNNING, seats, yourStatus: "playing" }), undefined);
  assert.equal(verdict({ ...RUNNING, seats, yourStatus: "resigned" }).text, "Resigned");
});

test("a missed turn shows until the next own move", () => {
  assert.equal(verdict(RUNNING), undefined);
  assert.equal(verdict({ ...RUNNING, timeoutsLeft: 1 }).text, "Turn missed");
  const moved = { version: 2, status: "playing", seats: SEATS, you: {} };
  assert.equal(verdict(withOwnMoves({ ...RUNNING, timeoutsLeft: 1 }, moved)), undefined);
});

test("an unrated match says so after its end too", () => {
  assert.match(facts(finished([0], { matched: true, rated: false })), /Quick match · Not rated/);
});

test("a game alone has no rematch, winner or rank", () => {
  for (const winners of [[0], []]) {
    const solo = finished(winners, { seatCount: 1, seats: [SEATS[0]], rematchOf: "earlier" });
    assert.deepEqual([title(solo), facts(solo), verdict(solo)], ["On your own", "10", undefined]);
  }
});

test("older results stay when the first page comes again, also with a new game on it", () => {
  assert.deepEqual(joined(page("ab", "b"), page("abcd", "d")), page("abcd", "d"));
  assert.deepEqual(joined(page("za", "a"), page("abcd")), page("zabcd"));
});

test("older results go if games could be missing before them", () => {
  assert.deepEqual(joined(page("yz", "z"), page("abcd", "d")), page("yz", "z"));
});
