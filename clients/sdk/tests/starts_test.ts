import assert from "node:assert/strict";
import { type App, duel, HOUR, MINUTE, pass, SECOND, test } from "./world.ts";

function listen(app: App): string[] {
  const started: string[] = [];
  app.sixto.onStart(({ gameId }) => started.push(gameId));
  app.requests.length = 0;
  return started;
}

test("lobbies with a short clock share one slow poll, which outlasts a restart and ends with them", async (world) => {
  const [before, bo] = [await world.person("Ada"), await world.person("Bo")];
  const setUp = (turnSeconds: number) => before.call("POST /v1/games", { body: { seats: 2, turnSeconds } });
  const [short, dropped, long] = [await setUp(7200), await setUp(7200), await setUp(86_400)];
  before.kill();
  const ada = await world.launch(before.phone);
  const [started, startedByBo] = [listen(ada), listen(bo)];
  await world.pass(HOUR);
  assert.deepEqual([ada.requests.length, new Set(ada.requests).size], [113, 1]);

  for (const { inviteCode } of [short, long]) await bo.call("POST /v1/invites/{code}/join", { code: inviteCode! });
  await world.pass(32 * SECOND);
  await ada.call("POST /v1/games/{gameId}/leave", { gameId: dropped.id });
  await world.pass(SECOND);
  ada.requests.length = 0;
  await world.pass(HOUR);
  assert.deepEqual([started, startedByBo, ada.requests], [[short.id], [], []]);
});

for (const isAtResult of [true, false]) {
  test(`a rematch calls whoever ${isAtResult ? "looks at" : "has left"} the result`, async (world) => {
    const [gameId, first, second] = await duel(world, 600);
    second.kill();
    const other = await world.launch(second.phone);
    const [started, startedByFirst] = [listen(other), listen(first)];
    const leave = other.sixto.game(gameId).subscribe(() => {});
    await first.call("POST /v1/games/{gameId}/resign", { gameId });
    await world.pass(MINUTE);
    if (!isAtResult) leave();
    await world.pass(MINUTE);
    const { id } = await first.call("POST /v1/games/{gameId}/rematch", { gameId });
    await world.pass(MINUTE);
    assert.deepEqual([started, startedByFirst], [[id], []]);
    assert.equal(other.requests.includes("GET /v1/games?views=true"), !isAtResult);
  });
}

test("nobody waits long for a rematch", async (world) => {
  const [gameId, first] = await duel(world, 600);
  await first.call("POST /v1/games/{gameId}/resign", { gameId });
  first.kill();
  const again = await world.launch(first.phone);
  listen(again);
  await world.pass(HOUR);
  assert(again.requests.length > 0 && again.requests.length <= 31, `${again.requests.length} polls`);
});

test("moves in another game do not hasten the poll for a rematch", async (world) => {
  const [gameId, first] = await duel(world, 600);
  await first.call("POST /v1/games/{gameId}/resign", { gameId });
  const { id } = await first.call("POST /v1/games", { body: { seats: 1 } });
  listen(first);
  first.follow(id);
  await world.pass(MINUTE);
  const before = first.requests.length;
  for (let turn = 0; turn < 5; turn++) await pass(world, first, id);
  const calls = first.requests.slice(before);
  assert(calls.filter((call) => call.includes("/marks")).length === 5, `${calls}`);
  assert(calls.filter((call) => call === "GET /v1/games?views=true").length <= 1, `${calls}`);
});
