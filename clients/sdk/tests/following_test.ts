import assert from "node:assert/strict";
import { clear, duel, HOUR, MINUTE, offline, pass, Phone, SECOND, test } from "./world.ts";

test("seven waiting games open with one request", async (world) => {
  const ada = await world.person("Ada");
  for (let count = 0; count < 7; count++) await ada.call("POST /v1/games", { body: { seats: 1 } });
  const app = await world.launch(ada.phone);
  app.sixto.list.subscribe(() => {});
  await world.pass(SECOND);
  const { games } = app.sixto.list.getSnapshot().list!;
  for (const { id } of games) app.follow(id);
  await world.pass(10 * SECOND);
  assert.deepEqual([games.length, app.requests], [7, ["GET /v1/games?views=true"]]);
  for (const { id } of games) assert.deepEqual(app.state(id).view, await app.truth(id));
});

test("another phone fetches the turns that it lacks, and then no turn twice", async (world) => {
  const ada = await world.person("Ada");
  const { id } = await ada.call("POST /v1/games", { body: { seats: 1 } });
  for (let turn = 1; turn <= 4; turn++) await pass(world, ada, id);
  const tablet = await world.launch(new Phone());
  await world.run(tablet.sixto.signIn({ transferCode: (await ada.call("POST /v1/me/transfer-codes")).code }));
  tablet.sixto.list.subscribe(() => {});
  await world.pass(0);
  assert.deepEqual(tablet.state(id).view?.turns?.map((turn) => turn.number), [4, 5]);
  tablet.follow(id);
  await world.pass(0);
  await pass(world, tablet, id);
  assert.deepEqual(tablet.state(id).view, await ada.truth(id));
  assert(tablet.requests.some((request) => request.includes("marks?after=4")));
  assert.equal(tablet.sixto.list.getSnapshot().list?.games[0]?.turn, 6);
});

test("a view that was overtaken is dropped", async (world) => {
  const ada = await world.person("Ada");
  const { id } = await ada.call("POST /v1/games", { body: { seats: 1 } });
  ada.phone.weather = async ({ method }, deliver) => {
    const reply = await deliver();
    if (method === "GET") await world.sleep(5 * SECOND);
    return reply;
  };
  const views = ada.follow(id);
  await world.pass(SECOND);
  await pass(world, ada, id);
  await world.pass(10 * SECOND);
  assert.deepEqual([...new Set(views.map((view) => view.turn?.number))], [1, 2]);
  assert.equal(ada.state(id).view?.turn?.number, 2);
});

test("a push that comes during a read is not lost in its answer", async (world) => {
  const [id, first, second] = await duel(world);
  await world.pass(10 * MINUTE);
  const view = second.state(id).view!;
  second.phone.weather = async ({ path, ...request }) => {
    const reply = await world.deliver({ ...request, path, headers: { Authorization: request.headers.Authorization! } });
    await world.sleep(2 * SECOND);
    return reply;
  };
  second.sixto.refresh();
  await world.pass(SECOND);
  await pass(world, first, id);
  second.sixto.refresh();
  await world.pass(4 * SECOND);
  assert(second.state(id).view!.version > view.version);
});

test("the view is that of whoever gets the phone next", async (world) => {
  const ada = await world.person("Ada");
  const { id } = await ada.call("POST /v1/games", { body: { companions: [{ name: "Gran" }, { name: "Cy" }] } });
  ada.follow(id);
  await world.pass(0);
  const seats = [];
  for (let move = 0; move < 3; move++) {
    seats.push(ada.state(id).view?.you.seat);
    await pass(world, ada, id);
  }
  assert.deepEqual([seats.sort(), ada.state(id).view?.you.decision?.turn], [[0, 1, 2], 2]);
  await world.pass(HOUR);
  assert.equal(ada.sockets.length, 0);
});

test("a lost game is forgotten", async (world) => {
  const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
  const { id, inviteCode } = await ada.call("POST /v1/games", { body: { seats: 3 } });
  await bo.call("POST /v1/invites/{code}/join", { code: inviteCode! });
  bo.follow(id);
  bo.sixto.list.subscribe(() => {});
  const playerId = bo.sixto.session.getSnapshot().playerId!;
  await ada.call("DELETE /v1/games/{gameId}/players/{playerId}", { gameId: id, playerId });
  await world.pass(16 * SECOND);
  assert.deepEqual([bo.state(id).isGone, bo.state(id).view], [true, undefined]);
  assert(![...bo.phone.items].flat().join().includes(id));
  bo.requests.length = 0;
  await world.pass(HOUR);
  assert(!bo.requests.join().includes(id));
});

test("the list and a game open with no connection", async (world) => {
  const [id, first] = await duel(world);
  first.sixto.list.subscribe(() => {});
  await world.pass(0);
  first.phone.weather = offline;
  const again = await world.launch(first.phone);
  again.follow(id);
  await world.pass(0);
  assert.deepEqual(again.state(id).view, await first.truth(id));
  assert.equal(again.sixto.list.getSnapshot().list?.yourTurnCount, 1);
});

test("with a short clock a socket brings each move, and own moves cost no read", async (world) => {
  const [id, first, second] = await duel(world, 600);
  await world.until(() => first.openSockets && second.openSockets);
  await world.pass(10 * MINUTE);
  first.requests.length = 0;
  await pass(world, first, id);
  await world.until(() => second.state(id).view?.you.decision);
  assert.deepEqual(first.requests.map((request) => request.split(" ")[0]), ["PUT"]);

  second.sockets[0]!.close();
  await world.until(() => second.sockets[0]!.readyState === WebSocket.CLOSED);
  await world.pass(2 * SECOND);
  await world.until(() => second.openSockets);
});

test("over days there is a socket only while the other is there", async (world) => {
  const [id, first, second] = await duel(world);
  await world.pass(10 * MINUTE);
  assert.equal(first.openSockets + second.openSockets, 0);
  second.requests.length = 0;
  await world.pass(HOUR);
  assert(second.requests.length <= 40, `${second.requests.length} polls in a quiet hour`);

  // The server's time has not jumped, so to these phones a move would look an hour old.
  const now = { clock: { now: Date.now, after: world.after } };
  const [mover, waiter] = [await world.launch(first.phone, now), await world.launch(second.phone, now)];
  mover.follow(id);
  await world.pass(0);
  await pass(world, mover, id);
  waiter.follow(id);
  await world.until(() => waiter.openSockets);
  assert.equal(mover.sockets.length, 0);
});

test("in the background only moves are sent, and coming back catches up", async (world) => {
  const [id, first, second] = await duel(world, 600);
  await world.until(() => second.openSockets);
  first.phone.weather = offline;
  await pass(world, first, id);
  for (const app of [first, second]) app.sixto.setActive(false);
  first.phone.weather = clear;
  second.requests.length = 0;
  await world.pass(HOUR);
  assert.deepEqual([second.requests, second.openSockets], [[], 0]);
  second.sixto.setActive(true);
  await world.pass(0);
  assert(second.state(id).view?.you.decision);
});

test("without sockets a short clock is polled", async (world) => {
  const [id, first, second] = await duel(world, 60);
  second.kill();
  second.phone.weather = (request, deliver) => (request.path.endsWith("/socket") ? offline : clear)(request, deliver);
  const again = await world.launch(second.phone);
  again.follow(id);
  await world.pass(0);
  await pass(world, first, id);
  await world.pass(3 * SECOND);
  assert(again.state(id).view?.you.decision);
});

test("a snapshot stays the same object while nothing changes, and nothing is read for nobody", async (world) => {
  const ada = await world.person("Ada");
  const { id } = await ada.call("POST /v1/games", { body: { seats: 1 } });
  const { subscribe, getSnapshot } = ada.sixto.game(id);
  const stop = subscribe(() => {});
  await world.pass(0);
  const before = getSnapshot();
  await world.pass(10 * MINUTE);
  assert.equal(getSnapshot(), before);
  stop();
  ada.requests.length = 0;
  await world.pass(HOUR);
  assert.deepEqual(ada.requests, []);
});

test("a game's error goes when the list confirms its view", async (world) => {
  const [id, , second] = await duel(world);
  second.sixto.list.subscribe(() => {});
  await world.pass(HOUR);
  second.phone.weather = offline;
  second.sixto.refresh();
  await world.pass(0);
  assert.equal(second.state(id).error?.code, "offline");
  second.phone.weather = clear;
  await second.call("POST /v1/games", { body: { seats: 1 } });
  await world.pass(MINUTE);
  assert.equal(second.state(id).error, undefined);
});

test("a game is polled if the platform refuses to make a socket", async (world) => {
  const [id, first, second] = await duel(world, 60);
  second.kill();
  const WebSocket = function () {
    throw new Error("The operation is insecure.");
  } as never;
  const again = await world.launch(second.phone, { WebSocket });
  again.follow(id);
  await world.pass(0);
  await pass(world, first, id);
  await world.pass(3 * SECOND);
  assert(again.state(id).view?.you.decision);
});

test("a result stays current after a rematch has begun", async (world) => {
  const [gameId, first, second] = await duel(world);
  await first.call("POST /v1/games/{gameId}/resign", { gameId });
  await first.call("PUT /v1/games/{gameId}/link", { gameId });
  await first.call("POST /v1/games/{gameId}/rematch", { gameId });
  await world.pass(HOUR);
  assert(second.state(gameId).view?.watchUrl);
  await first.call("DELETE /v1/games/{gameId}/link", { gameId });
  await first.call("PUT /v1/games/{gameId}/reaction", { gameId, body: { reaction: "thanks" } });
  second.requests.length = 0;
  await world.pass(HOUR);
  const { watchUrl, seats } = second.state(gameId).view!;
  assert.deepEqual([watchUrl, seats.flatMap(({ reaction }) => reaction?.name ?? [])], [undefined, ["thanks"]]);
  assert(second.requests.length <= 31, `${second.requests.length} polls`);
});

test("a list that lacks the game just set up says that it is old", async (world) => {
  const ada = await world.person("Ada");
  const stop = ada.sixto.list.subscribe(() => {});
  await world.pass(0);
  stop();
  await ada.call("POST /v1/games", { body: { seats: 1 } });
  const state = () => [ada.sixto.list.getSnapshot().list?.games.length, ada.sixto.list.getSnapshot().isOld];
  ada.sixto.list.subscribe(() => {});
  assert.deepEqual(state(), [0, true]);
  await world.pass(0);
  assert.deepEqual(state(), [1, undefined]);
});
