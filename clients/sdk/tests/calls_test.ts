import assert from "node:assert/strict";
import contract from "../../../functions/sixto_api/openapi.json" with { type: "json" };
import { connect, memoryStorage, type Route } from "../src/index.ts";
import {
  clear,
  HOUR,
  losingAnswers,
  never,
  offline,
  once,
  pass,
  Phone,
  refusing,
  type Reply,
  test,
  url,
} from "./world.ts";

test("every route that takes an idempotency key gets one, and no other", async (world) => {
  const ada = await world.person("Ada");
  let key: string | undefined;
  ada.phone.weather = (
    request,
    deliver,
  ) => (key = request.headers["Idempotency-Key"], refusing(400, "invalid_request", 0)(request, deliver));
  for (const [path, methods] of Object.entries(contract.paths)) {
    if (!("post" in methods) || /players|sessions/.test(path)) continue;
    const values = Object.fromEntries([...path.matchAll(/{(\w+)}/g)].map(([, name]) => [name, "1"]));
    await assert.rejects(ada.call(`POST ${path}` as Route, values as never), { code: "invalid_request" });
    assert.equal(key !== undefined, JSON.stringify(methods.post).includes('"name":"Idempotency-Key"'), path);
  }
});

test("lost answers, a second tap and a restart make one game", async (world) => {
  const ada = await world.person("Ada");
  const wanted = { body: { seats: 1 } };
  ada.phone.weather = losingAnswers;
  await assert.rejects(ada.call("POST /v1/games", wanted), { code: "offline" });
  ada.kill();
  ada.phone.weather = clear;
  const again = await world.launch(ada.phone);
  await world.run(Promise.all([1, 2].map(() => again.sixto.call("POST /v1/games", wanted))));
  assert.equal((await again.call("GET /v1/games")).games.length, 1);
  await again.call("POST /v1/games", wanted);
  assert.equal((await again.call("GET /v1/games")).games.length, 2);
});

test("a set-up that was changed after a failure makes one game, whether or not the first arrived", async (world) => {
  const ada = await world.person("Ada");
  const [first, changed] = [{ body: { seats: 2 } }, { body: { seats: 3 } }];
  ada.phone.weather = losingAnswers;
  await assert.rejects(ada.call("POST /v1/games", first));
  ada.phone.weather = clear;
  const { problem } = await ada.call("POST /v1/games", { ...changed, insteadOf: first }).catch((error) => error);
  assert.deepEqual((await ada.call("GET /v1/games")).games.map(({ id }) => id), [problem.gameId]);

  ada.phone.weather = refusing(503, "maintenance", 60);
  await assert.rejects(ada.call("POST /v1/games", first));
  ada.phone.weather = clear;
  assert.equal((await ada.call("POST /v1/games", { ...changed, insteadOf: first })).seatCount, 3);
});

test("whoever has played the game of a lost answer gets a new one", async (world) => {
  const ada = await world.person("Ada");
  ada.phone.weather = losingAnswers;
  await assert.rejects(ada.call("POST /v1/games", { body: { seats: 1 } }));
  ada.phone.weather = clear;
  const { id } = (await ada.call("GET /v1/games")).games[0]!;
  ada.follow(id);
  await world.pass(0);
  await pass(world, ada, id);
  assert.notEqual((await ada.call("POST /v1/games", { body: { seats: 1 } })).id, id);
});

test("a resent join does not undo the leave that followed it", async (world) => {
  const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
  const { id, inviteCode } = await ada.call("POST /v1/games", { body: { seats: 3 } });
  bo.phone.weather = once(losingAnswers);
  bo.sixto.call("POST /v1/invites/{code}/join", { code: inviteCode! });
  await bo.call("POST /v1/games/{gameId}/leave", { gameId: id });
  await world.pass(HOUR);
  assert.deepEqual([(await ada.truth(id)).seats.length, bo.state(id).isGone], [1, true]);
});

test("what would end its first try's result is not resent", async (world) => {
  const ada = await world.person("Ada");
  const { id: groupId } = await ada.call("POST /v1/groups", { body: { name: "Family" } });
  ada.phone.weather = once(losingAnswers);
  await assert.rejects(ada.call("POST /v1/me/recovery-key"), { code: "offline" });
  ada.phone.weather = once(losingAnswers);
  await assert.rejects(ada.call("POST /v1/groups/{groupId}/invite-code", { groupId }), { code: "offline" });
});

test("a deletion whose answer was lost has worked", async (world) => {
  const ada = await world.person("Ada");
  const { id: groupId } = await ada.call("POST /v1/groups", { body: { name: "Family" } });
  ada.phone.weather = once(losingAnswers);
  await ada.call("DELETE /v1/groups/{groupId}", { groupId });
  await assert.rejects(ada.call("DELETE /v1/groups/{groupId}", { groupId }), { code: "not_found" });
  ada.phone.weather = once(losingAnswers);
  await ada.call("DELETE /v1/me");
  assert.deepEqual([ada.sixto.session.getSnapshot().playerId, ada.phone.secrets.size], [undefined, 0]);
});

test("it waits as long as the server asks, unless the player should be told", async (world) => {
  const ada = await world.person("Ada");
  const start = world.now();
  ada.phone.weather = once(refusing(429, "rate_limited", 40));
  await ada.call("GET /v1/me");
  assert.equal(world.now() - start, 40_000);
  for (const [status, code, seconds] of [[429, "rate_limited", 3600], [503, "maintenance", 30]] as const) {
    ada.phone.weather = once(refusing(status, code, seconds));
    await assert.rejects(ada.call("GET /v1/me"), { code });
  }
});

test("a sign-up never replaces an account, not even another tab's", async (world) => {
  const phone = new Phone();
  const [one, other] = [await world.launch(phone), await world.launch(phone)];
  const [ada, same] = await world.run(Promise.all([one.sixto.signUp("Ada"), one.sixto.signUp("Ada")]));
  assert.equal(same.id, ada.id);
  await assert.rejects(world.run(other.sixto.signUp("Bo")), { code: "signed_in" });
  assert.equal(other.sixto.session.getSnapshot().playerId, ada.id);
  const { token } = JSON.parse(phone.secrets.get("sixto_session")!);
  await one.call("POST /v1/games");
  assert(![...phone.items].flat().join().includes(token));
});

test("a sign-up whose token cannot be kept fails", async (world) => {
  const app = await world.launch(new Phone());
  app.phone.disk = (isWrite) => assert(!isWrite);
  await assert.rejects(world.run(app.sixto.signUp("Ada")), { code: "storage_failed" });
  assert.equal(app.sixto.session.getSnapshot().playerId, undefined);
});

test("a bad ID token does not sign anybody out", async (world) => {
  const ada = await world.person("Ada");
  ada.phone.weather = once(refusing(401, "unauthenticated", 0));
  await assert.rejects(ada.call("POST /v1/me/identities", { body: { idToken: "x" } }), { code: "unauthenticated" });
  assert.equal((await ada.call("GET /v1/me")).name, "Ada");
});

test("a push registration is renewed daily, and after a failure", async (world) => {
  const ada = await world.person("Ada");
  const device = { platform: "fcm", pushToken: "abc" } as const;
  ada.phone.weather = offline;
  await assert.rejects(world.run(ada.sixto.registerForPushes(device)), { code: "offline" });
  ada.phone.weather = clear;
  const launch = async (hoursLater: number) => {
    await world.pass(hoursLater * HOUR);
    const app = await world.launch(ada.phone);
    await world.pass(0);
    return app.requests;
  };
  const first = await launch(1);
  assert.match(first.join(), /^PUT \/v1\/me\/devices\/\w+$/);
  assert.deepEqual([await launch(23), await launch(2)], [[], first]);
  await world.run(ada.sixto.stopPushes());
  assert.deepEqual(await launch(48), []);
  await assert.rejects(ada.call("GET /v1/me/devices/{deviceId}", { deviceId: first[0]!.split("/").pop()! }), {
    code: "not_found",
  });
});

test("a player's text cannot name another route", async (world) => {
  const ada = await world.person("Ada");
  await assert.rejects(ada.call("GET /v1/invites/{code}", { code: "../me" }), { code: "not_found" });
  await assert.rejects(ada.call("GET /v1/invites/{code}", { code: ".." }), { code: "invalid_request" });
});

test("deadlines are counted by the server's clock", async (world) => {
  const clock = { now: () => Date.now() - 5 * HOUR, after: world.after };
  const sixto = await connect({ url, clock, storage: memoryStorage() });
  await sixto.call("GET /v1/config");
  assert(Math.abs(sixto.now() - Date.now()) < 60_000);
});

test("calls are typed by their route", async (world) => {
  const ada = await world.person("Ada");
  // @ts-expect-error: no such route
  await assert.rejects(ada.call("GET /v1/nothing"), { code: "not_found" });
  // @ts-expect-error: the path's parameter is missing
  await assert.rejects(ada.call("GET /v1/games/{gameId}", {}), { code: "invalid_request" });
  // @ts-expect-error: no such field
  await assert.rejects(ada.call("POST /v1/games", { body: { chairs: 2 } }), { code: "invalid_request" });
  // @ts-expect-error: not in this answer
  assert.equal((await ada.call("GET /v1/me")).games, undefined);
});

test("the game that follows a played one is also made once", async (world) => {
  const ada = await world.person("Ada");
  const create = () => ada.call("POST /v1/games", { body: { seats: 1 } });
  ada.phone.weather = losingAnswers;
  await assert.rejects(create());
  ada.phone.weather = clear;
  const { id } = (await ada.call("GET /v1/games")).games[0]!;
  await ada.call("POST /v1/games/{gameId}/resign", { gameId: id });
  let requests = 0;
  ada.phone.weather = (request, deliver) => (requests++ ? losingAnswers : clear)(request, deliver);
  await assert.rejects(create());
  ada.phone.weather = clear;
  await create();
  assert.equal((await ada.call("GET /v1/games")).games.length, 1);
});

test("a deletion succeeds if a poll learns of it before its answer comes", async (world) => {
  const ada = await world.person("Ada");
  ada.sixto.list.subscribe(() => {});
  await world.pass(10_000);
  ada.phone.weather = (request, deliver) => request.method === "DELETE" ? deliver().then(never<Reply>) : deliver();
  await ada.call("DELETE /v1/me");
  assert.deepEqual([ada.phone.items.size, ada.phone.secrets.size], [0, 0]);
});
