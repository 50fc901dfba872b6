import assert from "node:assert/strict";
import { test } from "vitest";
import { aboutTry, dearest, explanation, headline, isWorthALook, summary } from "../src/screens/review/findings.ts";
import { addressOf, placeIn } from "../src/screens/review/place.ts";

const view = { you: { seat: 0 }, seats: [{ seat: 0, name: "Ada" }, { seat: 1, name: "Hard", bot: "hard" }] };
const dice = { red: 2, blue: 1 };
const plain = (text) => text.replaceAll("\u00a0", " ");
const marking = (...colors) => ({ reroll: false, colors });
const reroll = { reroll: true, colors: [] };

const leaveBlue = { code: "skips_too_many", points: 8.6, color: "blue", number: 1, skips: 4, turnsLeft: 10 };
const markRed = { code: "free_mark", points: 3, color: "red", number: 2, skips: 0, scoreChange: 5 };
const decision = {
  yours: marking("red", "blue"),
  bot: marking("red"),
  cost: 8.6,
  reasons: [leaveBlue],
  advice: [markRed, leaveBlue],
};
const told = (changes) => explanation(view, { ...decision, ...changes }, dice).map(plain);

test("a decision says what was better, why, and what that is worth", () => {
  assert.deepEqual(told({}), [
    "Leave Blue 1: it skips 4 cells with about 10 turns to go for this die. That is worth about 9 points by the end.",
  ]);
  const closing = {
    ...leaveBlue,
    code: "closes_while_behind",
    lead: -7,
    ownTotal: 3,
    rivalTotal: 10,
    rivalSeat: 1,
    points: 0,
  };
  assert.match(told({ reasons: [closing] })[0], /before this turn you trail Hard bot 3 to 10\.$/);
});

test("with no reason it says what the bot would do, and an unknown grade is worth a look", () => {
  assert.deepEqual(told({ reasons: [] }), ["The hard bot would mark Red 2."]);
  assert.equal(isWorthALook({ ...decision, grade: "howler" }), true);
});

test("where a re-roll was best, advice on a die says that it is second best", () => {
  const [main, other] = told({ bot: reroll, reasons: [leaveBlue, { code: "poor_roll", points: 2 }] });
  assert.match(main, /^A re-roll is best\. And if you keep the dice\? Leave Blue 1/);
  assert.match(other, /^Re-roll/);
});

test("marks that end the game before the bot would are named as such", () => {
  const late = { ...view, removedDice: ["green", "yellow"], rules: { maxTurns: 20 } };
  const [closing, open] = [true, false].map((closesRow) => [{ color: "blue", closesRow }]);
  const at = (turn, cells) =>
    headline(late, {
      turn,
      grade: "blunder",
      yours: { ...decision.yours, cells },
      bot: { ...decision.bot, cells: [] },
    });
  assert.match(at(15, closing), /ended the game/);
  assert.deepEqual([at(15, open), at(20, closing)], [undefined, undefined]);
});

test("a second try hears first why it is better or worse", () => {
  const tried = (comparison, follows, ignores) =>
    aboutTry(view, { ...decision, choiceReasons: [markRed, leaveBlue] }, { comparison, follows, ignores }, dice).map(
      (sentence) => plain(sentence).split(":")[0],
    );
  assert.deepEqual(tried("better", [1], [0]), ["Right – Leave Blue 1", "Missed – Mark Red 2"]);
  assert.deepEqual(tried("worse", [0], [1]), ["Missed – Leave Blue 1", "Right – Mark Red 2"]);
  assert.deepEqual(tried("level", [], []), ["The hard bot would mark Red 2."]);
});

test("a second try is compared with the bot's choice and with the game's", () => {
  const compared = (move, cost, comparison) => plain(headline(view, decision, { ...move, cost, comparison }));
  assert.match(compared(marking("red"), 0, "better"), /the best choice/);
  assert.match(compared(marking("blue", "red"), 8.6, "same"), /what you chose/);
  assert.match(compared(marking(), 3, "better"), /Better than in the game by about 6 points/);
  assert.match(compared(reroll, 8, "level"), /About as good/);
  assert.match(compared(marking("blue"), 11.6, "worse"), /Worse than in the game by about 3 points/);
  assert.equal(compared(marking("blue"), 0, "worse"), "Worse than in the game.");
});

test("the dearest decisions are three at most, and a win thrown away is among them", () => {
  const [best, win] = [{ cost: 0, grade: "best" }, { cost: 0, grade: "blunder" }];
  const slips = [2, 4, 3].map((cost) => ({ cost, grade: "slip" }));
  assert.deepEqual(dearest([best, ...slips, win]), [win, slips[1], slips[2]]);
  assert.deepEqual(dearest([best]), []);
});

test("the graph's sentence leaves out the result", () => {
  const chances = [0.5, 0.78, 0.12, 1].map((share, at) => ({ turn: at + 1, seats: [1 - share, share] }));
  assert.match(plain(summary(chances, 1)), /best chance was 78% after turn 2, and your worst 12% after turn 3/);
});

test("an address gives back its place, and nonsense gives the story", () => {
  const view = { id: "g", you: { seat: 0 } };
  for (const place of [{ step: 0, isTrying: false }, { step: 11, isTrying: true }]) {
    assert.deepEqual(placeIn(addressOf(view, place).split("/")[3]), place);
  }
  for (const part of ["", "x", "0"]) assert.equal(addressOf(view, placeIn(part)), "#/review/g");
});
