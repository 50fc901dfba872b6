import assert from "node:assert/strict";
import { clear, duel, HOUR, losingAnswers, MINUTE, offline, pass, Phone, SECOND, test, type World } from "./world.ts";

async function solo(world: World) {
  const ada = await world.person("Ada");
  const view = await ada.call("POST /v1/games", { body: { seats: 1 } });
  return { ada, view, id: view.id, game: ada.sixto.game(view.id) };
}

const full = (isWrite: boolean) => assert(!isWrite, "The disk is full");

test("a move made offline shows as pending, also after a restart, and goes out by itself", async (world) => {
  const { ada, view, id, game } = await solo(world);
  ada.phone.weather = offline;
  const colors = [view.you.decision!.options[0]!.color];
  await world.run(game.mark(view, colors));
  ada.kill();

  const again = await world.launch(ada.phone);
  again.follow(id);
  await world.pass(HOUR);
  assert.deepEqual(again.state(id).pending?.colors, colors);
  assert.equal(again.state(id).error?.code, "offline");
  assert(again.requests.length < 200, "It does not back off.");

  ada.phone.weather = clear;
  await world.pass(MINUTE);
  const { view: after, pending, error } = again.state(id);
  assert.deepEqual([pending, error, after?.turns?.[0]?.decisions[0]?.marks[0]?.color], [
    undefined,
    undefined,
    colors[0],
  ]);
  assert.deepEqual([...ada.phone.items.keys()].filter((key) => key.includes(":move:")), []);
});

test("a second tap is the same move, and another choice is refused", async (world) => {
  const { ada, view, game } = await solo(world);
  const taps = [game.mark(view, []), game.mark(view, [])];
  await assert.rejects(game.reroll(view), { code: "already_decided" });
  await world.run(Promise.all(taps));
  await world.pass(0);
  assert.equal(ada.requests.filter((request) => request.startsWith("PUT")).length, 1);
});

test("a move waits for the account that made it", async (world) => {
  const { ada, view, id, game } = await solo(world);
  const { recoveryKey } = await ada.call("POST /v1/me/recovery-key");
  ada.phone.weather = (request, deliver) => (request.method === "PUT" ? offline : clear)(request, deliver);
  await world.run(game.mark(view, []));
  await world.run(ada.sixto.signOut());
  assert.deepEqual([...ada.phone.items.keys()].map((key) => key.split(":")[2]), ["move"]);

  ada.phone.weather = clear;
  ada.requests.length = 0;
  await world.run(ada.sixto.signUp("Bo"));
  await world.pass(HOUR);
  assert.deepEqual(ada.requests, ["POST /v1/players"]);
  assert.deepEqual(ada.sixto.moves.getSnapshot().pending, []);

  await world.run(ada.sixto.signOut());
  await world.run(ada.sixto.signIn({ recoveryKey }));
  await world.pass(0);
  assert.equal((await ada.truth(id)).turn?.number, 2);
});

test("a revoked token ends the session, and not the move", async (world) => {
  const { ada, view, id, game } = await solo(world);
  const { recoveryKey } = await ada.call("POST /v1/me/recovery-key");
  const tablet = await world.launch(new Phone());
  await world.run(tablet.sixto.signIn({ recoveryKey }));
  await tablet.call("DELETE /v1/sessions/others");

  await world.run(game.mark(view, []));
  await world.pass(SECOND);
  assert.deepEqual([ada.sixto.session.getSnapshot().playerId, ada.phone.secrets.size], [undefined, 0]);
  await world.run(ada.sixto.signIn({ recoveryKey }));
  await world.pass(0);
  assert.equal((await ada.truth(id)).turn?.number, 2);
});

test("a refusal outlasts a restart, until it is dismissed", async (world) => {
  const [id, first, second] = await duel(world);
  first.phone.weather = offline;
  await pass(world, first, id);
  await second.call("POST /v1/games/{gameId}/resign", { gameId: id });
  first.phone.weather = clear;
  await world.pass(MINUTE);
  assert.equal(first.state(id).view?.status, "finished");
  first.kill();

  const again = await world.launch(first.phone);
  assert.equal(again.state(id).refused?.problem.code, "game_over");
  again.sixto.game(id).dismiss();
  await world.pass(0);
  assert.equal(again.state(id).refused, undefined);
  assert.deepEqual((await world.launch(first.phone)).sixto.moves.getSnapshot().refused, []);
});

test("with a full disk a move counts only once the server has it", async (world) => {
  const { ada, view, id, game } = await solo(world);
  Object.assign(ada.phone, { disk: full, weather: losingAnswers });
  await assert.rejects(world.run(game.mark(view, [])), { code: "storage_failed" });
  ada.phone.weather = clear;
  await world.run(game.mark(view, []));
  assert.equal(ada.state(id).view?.turn?.number, 2);
});

test("deleting the account leaves nothing of it on the phone", async (world) => {
  const { ada, view, game } = await solo(world);
  ada.sixto.list.subscribe(() => {});
  ada.phone.weather = (request, deliver) => (request.method === "PUT" ? offline : clear)(request, deliver);
  await world.run(game.mark(view, []));
  await ada.call("DELETE /v1/me");
  await world.pass(HOUR);
  assert.deepEqual([...ada.phone.items, ...ada.phone.secrets], []);
});
