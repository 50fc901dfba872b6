import assert from "node:assert/strict";
import { test } from "vitest";
import { Choice } from "../src/game/choice.ts";
import { scenesOf } from "../src/game/scenes.ts";
import { isOnlyPhone } from "../src/one-phone/party.ts";
import { withoutOpenMarks } from "../src/one-phone/secrecy.ts";
import { withOwnMoves } from "../src/screens/home/merging.ts";
import { addressOf, placeIn, reviewIn } from "../src/screens/review/place.ts";

/** Bo is on another phone. Ada, at seat 1, has brought Gran and Kid. */
function table(you, seats = {}) {
  const people = [{ name: "Bo" }, { name: "Ada" }, { name: "Gran", companionOf: 1 }, { name: "Kid", companionOf: 1 }];
  return {
    id: "game",
    version: 2,
    turn: { number: 2 },
    rules: { points: [0, -5, 0] },
    removedDice: [],
    waitingFor: [3],
    seats: people.map((one, seat) => ({ seat, status: "playing", ...one, ...seats[seat] })),
    you: { companions: [2, 3], ...you },
  };
}

const marking = (seat, column) => ({ seat, decidedBy: "player", scoreChange: 0, marks: [{ color: "red", column }] });
const turnOf = (number, complete, ...decisions) => ({
  number,
  complete,
  decisions,
  activeSeat: 1,
  rolls: [{}],
  removedDice: [],
});

test("the marks of an open turn are on no sheet, in no total and in no log", () => {
  const sheet = { rows: [{ color: "red", numbers: [1, 2, 3], marked: [0, 1] }] };
  const view = {
    ...table({ seat: 2 }, { 2: { sheet } }),
    turns: [turnOf(1, true, marking(2, 0)), turnOf(2, false, marking(2, 1))],
  };
  const { seats, turns, waitingFor } = withoutOpenMarks(view);
  assert.deepEqual([seats[2].sheet.rows[0].marked, seats[2].score.rows], [[0], [-5]]);
  assert.deepEqual([turns.map(({ decisions }) => decisions.length), waitingFor], [[1, 0], [3]]);

  assert.equal(withoutOpenMarks({ ...view, turns: view.turns.slice(0, 1) }), undefined);
  const unshared = { ...view, you: { seat: 0 } };
  assert.equal(withoutOpenMarks(unshared), unshared);
});

test("the list of games takes no total from a shared phone's view", () => {
  const listed = { version: 1 };
  assert.equal(withOwnMoves(listed, table({ seat: 2 })), listed);
});

test("a draft and a hint belong to one seat", () => {
  const decision = { turn: 2, roll: 1, options: [{ color: "red" }] };
  const sitting = { state: { value: {} }, remark: {}, moving: {} };
  const choiceOf = (seat) => new Choice(table({ seat, decision }), sitting);
  choiceOf(2).tap("red");
  choiceOf(2).say({ hint: {} });
  assert.deepEqual([1, 2, 3].map((seat) => choiceOf(seat).colors), [[], ["red"], []]);
  assert.deepEqual([1, 2, 3].map((seat) => Boolean(choiceOf(seat).remark)), [false, true, false]);
});

test("a playback shows everybody's marks, also those of whoever holds the phone", () => {
  const turn = turnOf(1, true, marking(1, 0), marking(2, 0), marking(3, 0));
  assert.deepEqual(scenesOf(table({ seat: 2 }), turn, turn.decisions, false).map(({ seat }) => seat), [1, 2, 3]);
});

test("companions are no second phone", () => {
  assert.deepEqual([table({}), table({}, { 0: { bot: "easy" } })].map(isOnlyPhone), [false, true]);
});

test("the address of a review names a companion's seat", () => {
  const reviews = [1, 3].map((seat) => reviewIn(addressOf(table({ seat }), placeIn("4")).split("/")[2]));
  assert.deepEqual(reviews, [{ gameId: "game", seat: undefined }, { gameId: "game", seat: 3 }]);
});
