// `follow`, and what else a whole client needs beside its games.

import assert from "node:assert/strict";
import { clear, duel, HOUR, losingAnswers, MINUTE, offline, pass, Phone, SECOND, test } from "./world.ts";

test("what is followed is read while it has a subscriber, with its ETag, and again after a write", async (world) => {
  const ada = await world.person("Ada");
  const { id: groupId } = await ada.call("POST /v1/groups", { body: { name: "Club" } });
  const [quiet, statuses]: number[][] = [[], []];
  const group = ada.sixto.follow(
    (get) => get("GET /v1/groups/{groupId}", { groupId }),
    (_, quietReads) => (quiet.push(quietReads), 10 * SECOND),
  );
  ada.phone.weather = (_, deliver) => deliver().then((reply) => (statuses.push(reply.status), reply));
  await world.pass(MINUTE);
  const stop = group.subscribe(() => {});
  await world.pass(25 * SECOND);
  assert.deepEqual([statuses, quiet], [[200, 304, 304], [0, 1, 2]]);

  await ada.call("PATCH /v1/groups/{groupId}", { groupId, body: { name: "Dice" } });
  await world.pass(0);
  assert.deepEqual([group.getSnapshot().value?.name, quiet.pop()], ["Dice", 0]);

  for (const pause of [() => ada.sixto.setActive(false), () => (stop(), ada.sixto.setActive(true))]) {
    pause();
    ada.requests = [];
    await world.pass(HOUR);
    assert.deepEqual(ada.requests, []);
  }
});

test("a read outlasts a lost connection, and rests after a refusal", async (world) => {
  const ada = await world.person("Ada");
  const { id: groupId } = await ada.call("POST /v1/groups", { body: { name: "Club" } });
  const group = ada.sixto.follow((get) => get("GET /v1/groups/{groupId}", { groupId }), () => MINUTE);
  const shown = () => [group.getSnapshot().value?.name, group.getSnapshot().error?.code];
  group.subscribe(() => {});
  await world.pass(0);
  for (const [weather, expected] of [[offline, ["Club", "offline"]], [clear, ["Club", undefined]]] as const) {
    ada.phone.weather = weather;
    await world.pass(2 * MINUTE);
    assert.deepEqual(shown(), expected);
  }
  await ada.call("DELETE /v1/groups/{groupId}", { groupId });
  await world.pass(0);
  ada.requests = [];
  await world.pass(HOUR);
  assert.deepEqual([shown(), ada.requests], [[undefined, "not_found"], []]);
});

test("a sign-in replaces a session only once it has worked", async (world) => {
  const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
  const signIn = (transferCode: string) => world.run(ada.sixto.signIn({ transferCode }, { replace: true }));
  await assert.rejects(signIn("AAAAAAAAAAAA"), { code: "unauthenticated" });
  assert.equal((await ada.call("GET /v1/me")).name, "Ada");
  await signIn((await bo.call("POST /v1/me/transfer-codes")).code);
  assert.equal((await ada.call("GET /v1/me")).name, "Bo");
});

test("a phone that knows it is offline fails at once, and its move says that it is held up", async (world) => {
  const ada = await world.person("Ada", { isOnline: () => false });
  const { id } = await ada.call("POST /v1/games", { body: { seats: 1 } });
  [ada.phone.weather, ada.requests] = [offline, []];
  await assert.rejects(ada.call("GET /v1/me"), { code: "offline" });
  assert.equal(ada.requests.length, 1);
  await pass(world, ada, id);
  assert.equal(ada.state(id).pending?.isHeldUp, true);
});

test("a held view is there after a restart, with no request", async (world) => {
  const [id, ada] = await duel(world);
  ada.kill();
  const again = await world.launch(ada.phone);
  assert.deepEqual([(await world.run(again.sixto.game(id).held()))?.id, again.requests], [id, []]);
});

test("the server's time is known after a restart with no connection", async (world) => {
  const phone = new Phone();
  phone.weather = async (_, deliver) => {
    const reply = await deliver();
    (reply.headers as Headers).set("Date", new Date(world.now() + HOUR).toUTCString());
    return reply;
  };
  await (await world.launch(phone)).call("GET /v1/config");
  await world.pass(0);
  assert.ok(Math.abs((await world.launch(phone)).sixto.now() - world.now() - HOUR) < 2 * SECOND);
});

test("a paper result whose answer was lost counts once, also days later", async (world) => {
  const ada = await world.person("Ada");
  const { id: groupId, ownerId } = await ada.call("POST /v1/groups", { body: { name: "Club" } });
  const gran = await ada.call("POST /v1/groups/{groupId}/members", { groupId, body: { name: "Gran" } });
  const body = { totals: [ownerId, gran.id].map((memberId) => ({ memberId, total: 40 })) };
  const enter = () => ada.call("POST /v1/groups/{groupId}/results", { groupId, body });
  ada.phone.weather = losingAnswers;
  await assert.rejects(enter(), { code: "offline" });
  ada.phone.weather = clear;
  await world.pass(72 * HOUR);
  await enter();
  assert.equal((await ada.call("GET /v1/groups/{groupId}/results", { groupId })).results.length, 1);
});

test("a shared phone's finished game is seen as its player", async (world) => {
  const ada = await world.person("Ada");
  const { id } = await ada.call("POST /v1/games", { body: { companions: [{ name: "Gran" }] } });
  ada.follow(id);
  await ada.call("POST /v1/games/{gameId}/resign", { gameId: id, seat: 1 });
  await world.pass(0);
  assert.deepEqual([ada.state(id).view?.status, ada.state(id).view?.you.seat], ["finished", 0]);
});
