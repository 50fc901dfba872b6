import assert from "node:assert/strict";
import { test } from "vitest";
import { celebrated, endingOf, ratedText, whyNoChange } from "../src/game/outcome.ts";
import { missingForLeaderboard } from "../src/standings/parts.tsx";

const RESULT = { reason: "dice_removed", counted: true, winners: [0], ranking: [{ seat: 0 }, { seat: 1 }] };
const MATCH = { matched: true, seats: [{}, {}], turns: [{ number: 20 }], you: { seat: 0, rated: true } };

const why = (view, result) => whyNoChange({ ...MATCH, ...view }, { ...RESULT, ...result });
const unrated = (unratedBecause) => ({ you: { seat: 0, rated: false, unratedBecause } });

test("winners get a cup, unless the game does not count or they played alone", () => {
  assert.deepEqual(celebrated(RESULT), [0]);
  assert.deepEqual(celebrated({ ...RESULT, counted: false }), []);
  assert.deepEqual(celebrated({ ...RESULT, ranking: [{ seat: 0 }] }), []);
});

test("a quick match says whether it is rated, also for a reason that is new to the client", () => {
  assert.equal(ratedText(MATCH), "This game is rated.");
  assert.match(ratedText(unrated("no_other_person")), /no other person/);
  assert.match(ratedText(unrated("daily_limit")), /24 hours/);
  assert.equal(ratedText(unrated("full_moon")), "This game is not rated.");
  assert.equal(ratedText({ you: {} }), undefined);
});

test("a result says why nothing has changed", () => {
  assert.match(why({ matched: false }, { counted: false }), /at least two people/);
  assert.match(why({ matched: false, seats: [{}, { bot: "easy" }] }, { counted: false }), /your first move/);
  assert.match(why({ matched: false, seats: [{}, { companionOf: 0 }] }, { counted: false }), /at least two people/);
  assert.match(why({ matched: false, you: { seat: 0, counted: false } }), /your first move/);
  assert.match(why({ matched: false }), /only quick matches/);
  assert.match(why(unrated("daily_limit")), /24 hours/);
  assert.match(why({}, { reason: "abandoned" }), /nobody played to the end/);
  assert.match(why({ turns: [{ number: 4 }] }, { reason: "resigned" }), /before turn 5/);
});

test("a result gives no reason where a rating changes, or none was expected", () => {
  const early = { turns: [] };
  assert.equal(why(early, { ratingPending: true }), undefined);
  assert.equal(why(early, { ranking: [{ seat: 0, ratingChange: -11 }] }), undefined);
  assert.equal(why({}, { reason: "abandoned", ranking: [{ seat: 0 }, { seat: 1, left: "resigned" }] }), undefined);
  assert.equal(why({ matched: false, seats: [{}, { bot: "easy" }] }), undefined);
});

test("only what is still missing for the leaderboard is named", () => {
  const missing = (games, rivals) => missingForLeaderboard({ toLeaderboard: { games, rivals } });
  assert.equal(missing(1, 0), "For the leaderboard you need 1 more rated quick match.");
  assert.match(missing(0, 2), /^You still have to play 2 more people/);
  assert.match(missing(0, 0), /played enough/);
  assert.equal(missingForLeaderboard({}), "");
});

test("bots that are left over have not stopped together", () => {
  const [person, bot, gone] = [{ status: "playing" }, { status: "playing", bot: "easy" }, { status: "resigned" }];
  const result = { reason: "resigned", ranking: [{}, {}, { left: "resigned" }] };
  assert.deepEqual([[person, person, gone], [bot, bot, gone]].map((seats) => endingOf(seats, result)), [
    "stopped",
    "resigned",
  ]);
});
