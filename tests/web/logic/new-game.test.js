import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { askForGame, seenThrough } from "../../../functions/sixto_web/client/state/games.js";
import { forgetEverything } from "../../../functions/sixto_web/client/state/storage.js";

const WISH = { seats: 2 };

/** A server that has made game 0, and whose answer was lost. `tap` gives the id of the game that opens. */
async function afterLostAnswer(t) {
  t.mock.timers.enable({ apis: ["Date"] });
  const games = new Map();
  async function send(_, key) {
    if (!games.has(key)) games.set(key, { id: `${games.size}` });
    return { view: games.get(key) };
  }
  await assert.rejects(askForGame((...call) => send(...call).then(() => Promise.reject(new Error("lost"))), WISH));
  return { first: [...games.values()][0], tap: async (wish = WISH) => (await askForGame(send, wish)).view.id };
}

beforeEach(forgetEverything);

test("a prompt second tap finds the same game, and a third makes a new one", async (t) => {
  const { tap } = await afterLostAnswer(t);
  t.mock.timers.tick(60_000);
  assert.deepEqual([await tap(), await tap()], ["0", "1"]);
});

test("a tap with other settings makes a new game", async (t) => {
  const { tap } = await afterLostAnswer(t);
  assert.equal(await tap({ seats: 3 }), "1");
});

for (const [when, happen] of Object.entries({
  "minutes later": (t) => t.mock.timers.tick(180_000),
  "after the game has ended": (_, game) => (game.endedAt = "2026-01-01T00:00:00Z"),
  "after the game was opened": (_, game) => seenThrough.set(game.id, [0, 0]),
})) {
  test(`a tap ${when} makes a new game`, async (t) => {
    const { first, tap } = await afterLostAnswer(t);
    happen(t, first);
    assert.equal(await tap(), "1");
  });
}
