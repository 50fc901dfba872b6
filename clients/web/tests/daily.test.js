import assert from "node:assert/strict";
import process from "node:process";
import { test, vi } from "vitest";
import { dateInWords, dayBefore, today } from "../src/daily/dates.ts";
import { days, readOpenDays, stillToPlay } from "../src/daily/days.ts";
import { histogram } from "../src/daily/histogram.ts";
import { countsForSoloBest, soloRules } from "../src/state/solo-best.ts";

function lookAt(time, zone = "Europe/Berlin") {
  process.env.TZ = zone;
  vi.setSystemTime(time);
  document.dispatchEvent(new Event("visibilitychange"));
  return today.value;
}

/** Answers with each date's progress, and gives the dates that were asked for. */
async function read(progress, streak = 0) {
  const asked = [];
  await readOpenDays((_, { date }) => {
    asked.push(date);
    const closesAt = new Date(Date.parse(date) + 36 * 3_600_000).toJSON();
    return { date, closesAt, streak, progress: progress[date] ?? "not_begun" };
  });
  return asked;
}

const offered = () => stillToPlay().map(({ date }) => date);

test("the date is that of the phone's zone, and is named the same in each", () => {
  const dates = { "Etc/GMT+12": "2027-01-04", "Asia/Kathmandu": "2027-01-05", "Pacific/Kiritimati": "2027-01-06" };
  for (const [zone, date] of Object.entries(dates)) {
    assert.equal(lookAt("2027-01-05T11:00Z", zone), date);
    assert.equal(dateInWords("2027-01-05"), "Jan\u00a05");
    assert.deepEqual(["2027-01-01", "2028-03-01"].map(dayBefore), ["2026-12-31", "2028-02-29"]);
  }
});

test.each([
  ["of 23 hours", "Europe/Berlin", "2027-03-28T22:00Z", "2027-03-29"],
  ["of 25 hours", "Europe/Berlin", "2027-10-31T23:00Z", "2027-11-01"],
  ["whose midnight summer time skips", "America/Santiago", "2026-09-06T04:00Z", "2026-09-06"],
])("a day %s turns at its end", (_, zone, midnight, date) => {
  assert.equal(lookAt(Date.parse(midnight) - 1000, zone), dayBefore(date));
  assert.equal(lookAt(midnight, zone), date);
});

test("an unfinished game is offered past midnight until it closes", async () => {
  const progress = { "2027-01-05": "playing" };
  lookAt("2027-01-05T22:00Z");
  assert.deepEqual([await read(progress), await read(progress), offered()], [["2027-01-05", "2027-01-04"], [
    "2027-01-05",
  ], []]);
  lookAt("2027-01-05T23:00Z");
  assert.deepEqual([await read(progress), offered()], [["2027-01-06", "2027-01-05"], ["2027-01-05"]]);
  lookAt("2027-01-06T12:00Z");
  assert.deepEqual(offered(), []);
  lookAt("2027-01-09T08:00Z");
  await read(progress);
  assert.deepEqual(days.ids().sort(), ["2027-01-08", "2027-01-09"]);
});

test.each([[0, "not_begun", []], [1, "done", []], [4, "not_begun", ["2027-01-04"]]])(
  "a missed yesterday is offered only if it saves a streak, here of %d",
  async (streak, progress, dates) => {
    lookAt("2027-01-05T08:00Z");
    await read({ "2027-01-05": progress }, streak);
    assert.deepEqual(offered(), dates);
  },
);

test("a daily game is no solo best", () => {
  const alone = { seats: [{ status: "playing" }], rules: { maxTurns: 20 }, result: { reason: "turn_limit" } };
  soloRules.set("usual", alone.rules);
  assert.deepEqual([alone, { ...alone, daily: "2027-01-05" }].map(countsForSoloBest), [true, false]);
});

test("the chart has every total once, in few bars, with room beside the marked ones", () => {
  const crowd = Array.from({ length: 250 }, (_, index) => ({ total: index - 60, count: 40 }));
  const few = [-11, 0, 89].map((total) => ({ total, count: 1 }));
  for (
    const [totals, marked, players] of [[few.slice(2), [89, 89], 1], [few, [-11, 140], 3], [crowd, [-60, 230], 10_000]]
  ) {
    const bars = histogram(totals, marked);
    const [from, to] = [bars[0].from, bars.at(-1).to];
    assert.equal(bars.reduce((sum, { count }) => sum + count, 0), players);
    assert.ok(bars.length >= 8 && bars.length <= 37);
    for (const total of marked) assert.ok(Math.abs((total - from) / (to - from) - 0.5) <= 0.32);
  }
});
