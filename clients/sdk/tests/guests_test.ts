import assert from "node:assert/strict";
import {
  type App,
  at,
  clear,
  HOUR,
  losingAnswers,
  MINUTE,
  never,
  offline,
  refusing,
  type Reply,
  test,
  type Weather,
  type World,
} from "./world.ts";

const atMerge = (weather: Weather) => at(/merge$/, weather);
const guestsOf = (app: App) => app.sixto.guests.getSnapshot().guests;
const whoPlays = (app: App) => app.sixto.session.getSnapshot().playerId!;
const gamesOf = async (app: App) => (await app.call("GET /v1/games")).games.map(({ id }) => id);

/** Ada has an account, and a second phone whose guest has a game. */
async function twoPhones(world: World) {
  const [ada, app] = [await world.person("Ada"), await world.person("Guest")];
  const { recoveryKey } = await ada.call("POST /v1/me/recovery-key");
  const game = await app.call("POST /v1/games", { body: { seats: 1 } });
  const signIn = (on = app) => world.run(on.sixto.signIn({ recoveryKey }, { keepGuest: true }));
  return { ada, app, game, guestId: whoPlays(app), recoveryKey, signIn };
}

async function relaunch(world: World, app: App): Promise<App> {
  app.kill();
  Object.assign(app.phone, { weather: clear, disk: () => {} });
  const again = await world.launch(app.phone);
  await world.pass(0);
  return again;
}

async function look(world: World, app: App) {
  app.sixto.guests.subscribe(() => {});
  await world.pass(0);
  return guestsOf(app);
}

test("a guest outlasts a restart, says what it has, and comes along", async (world) => {
  const { ada, app, game, guestId, signIn } = await twoPhones(world);
  await app.call("POST /v1/groups", { body: { name: "Family" } });
  const { token } = JSON.parse(app.phone.secrets.get("sixto_session")!);
  await signIn();
  const again = await relaunch(world, app);
  assert.deepEqual(again.requests, []);
  assert.deepEqual((await look(world, again))[0]!.has, {
    name: "Guest",
    openGames: 1,
    finishedGames: 0,
    hasDailyGames: false,
    groups: ["Family"],
  });
  assert(![...app.phone.items].join().includes(token));

  again.sixto.list.subscribe(() => {});
  await world.run(Promise.all([1, 2].map(() => again.sixto.bringAlong(guestId))));
  await world.pass(0);
  assert.deepEqual(again.sixto.list.getSnapshot().list!.games.map(({ id }) => id), [game.id]);
  assert.deepEqual([guestsOf(again), await gamesOf(ada)], [[], [game.id]]);
  assert(![...app.phone.items, ...app.phone.secrets].join().includes(`sixto:${guestId}`));
  assert.deepEqual([...app.phone.secrets.keys()], ["sixto_session"]);
});

test("a guest with nothing is signed out, and one with only a daily game stays", async (world) => {
  const { signIn } = await twoPhones(world);
  const [idle, daily] = [await world.person("Idle"), await world.person("Daily")];
  await daily.call("POST /v1/daily/{date}", { date: new Date().toISOString().slice(0, 10) });
  daily.phone.items.clear();
  for (const app of [idle, daily]) await signIn(app);
  assert.deepEqual(await look(world, idle), []);
  assert(idle.requests.includes("DELETE /v1/sessions/current"));
  assert.equal((await look(world, daily))[0]!.has!.hasDailyGames, true);
});

test("a kill at any write of a sign-in and a merge loses neither account", async (world) => {
  for (let writes = 0, isDone = false; !isDone; writes++) {
    const { ada, app, game, guestId, recoveryKey, signIn } = await twoPhones(world);
    let left = writes;
    app.phone.disk = (isWrite) => isWrite && left-- === 0 && app.kill();
    app.sixto.signIn({ recoveryKey }, { keepGuest: true }).then(() => app.sixto.bringAlong(guestId)).then(() =>
      isDone = true
    );
    await world.pass(MINUTE);
    const again = await relaunch(world, app);
    if (whoPlays(again) === guestId) await signIn(again);
    if (guestsOf(again).length) await world.run(again.sixto.bringAlong(guestId));
    assert.deepEqual(
      [whoPlays(again), await gamesOf(again), guestsOf(again)],
      [whoPlays(ada), [game.id], []],
      `${writes}`,
    );
  }
});

test("the player's word holds when the app dies before the answer", async (world) => {
  for (const weather of [offline, (_, deliver) => deliver().then(never<Reply>)] as Weather[]) {
    const { app, game, guestId, signIn } = await twoPhones(world);
    await signIn();
    app.phone.weather = atMerge(weather);
    app.sixto.bringAlong(guestId);
    await world.pass(0);
    const again = await relaunch(world, app);
    assert.deepEqual([await gamesOf(again), guestsOf(again)], [[game.id], []]);
  }
});

test("it waits out another merge and lost answers by itself", async (world) => {
  for (const weather of [refusing(503, "try_again", 1), losingAnswers]) {
    const { app, game, guestId, signIn } = await twoPhones(world);
    await signIn();
    app.phone.weather = atMerge(weather);
    await assert.rejects(world.run(app.sixto.bringAlong(guestId)), { isPassing: true });
    await world.pass(MINUTE);
    assert.equal(guestsOf(app)[0]!.isComing, true);
    app.phone.weather = clear;
    await world.pass(2 * MINUTE);
    assert.deepEqual([await gamesOf(app), guestsOf(app)], [[game.id], []]);
  }
});

test("a refused guest stays, is not tried again unasked, and can be played again", async (world) => {
  const { ada, app, game, guestId, signIn } = await twoPhones(world);
  await signIn();
  for (const [status, code] of [[409, "other_banned"], [409, "too_much_to_merge"], [429, "rate_limited"]] as const) {
    app.phone.weather = atMerge(refusing(status, code, 600));
    await assert.rejects(world.run(app.sixto.bringAlong(guestId)), { code });
    app.phone.weather = clear;
    await world.pass(HOUR);
    assert.deepEqual([guestsOf(app)[0]!.error!.code, await gamesOf(app)], [code, []]);
  }
  await world.run(app.sixto.switchTo(guestId));
  assert.deepEqual(await gamesOf(app), [game.id]);
  assert.deepEqual((await look(world, app)).map(({ playerId, isMain }) => [playerId, isMain]), [[whoPlays(ada), true]]);
  await world.run(app.sixto.switchTo(whoPlays(ada)));
  await world.run(app.sixto.bringAlong(guestId));
  assert.deepEqual(await gamesOf(ada), [game.id]);
});

test("with two guests, only the account that was signed in to is the main one", async (world) => {
  const { ada, app, guestId, signIn } = await twoPhones(world);
  const second = await world.person("Second");
  const { code } = await second.call("POST /v1/me/transfer-codes");
  await world.run(app.sixto.signIn({ transferCode: code }, { keepGuest: true }));
  await signIn();
  for (const one of [guestId, whoPlays(second), whoPlays(ada)]) await world.run(app.sixto.switchTo(one));
  assert.deepEqual(guestsOf(app).map(({ isMain }) => isMain), [false, false]);
});

test("a guest who is played again registers for pushes anew", async (world) => {
  const { app, guestId, signIn } = await twoPhones(world);
  const register = () => world.run(app.sixto.registerForPushes({ platform: "fcm", pushToken: "abc" }));
  await register();
  await signIn();
  await register();
  await world.run(app.sixto.switchTo(guestId));
  await register();
  assert.equal(app.requests.filter((line) => line.includes("/devices/")).length, 3);
});

test("a guest that was deleted elsewhere is forgotten, and the session stays", async (world) => {
  for (const isBrought of [true, false]) {
    const { ada, app, guestId, signIn } = await twoPhones(world);
    const { token } = JSON.parse(app.phone.secrets.get("sixto_session")!);
    await signIn();
    await world.deliver({
      method: "DELETE",
      path: "/v1/me",
      headers: { Authorization: `Bearer ${token}` },
      cache: "no-store",
    });
    if (isBrought) await assert.rejects(world.run(app.sixto.bringAlong(guestId)), { code: "not_found" });
    assert.deepEqual([await look(world, app), whoPlays(app)], [[], whoPlays(ada)]);
  }
});

test("an unsent move goes out as the guest, and the merge waits for it", async (world) => {
  const { ada, app, game, guestId, signIn } = await twoPhones(world);
  app.phone.weather = at(/turns/, offline);
  await world.run(app.sixto.game(game.id).mark(game, []));
  await signIn();
  await assert.rejects(world.run(app.sixto.bringAlong(guestId)), { code: "offline" });
  assert.deepEqual(await gamesOf(ada), []);
  const again = await relaunch(world, app);
  await world.pass(MINUTE);
  assert.deepEqual(again.requests.map((line) => line.split(" ")[0]), ["PUT", "POST"]);
  assert.equal((await ada.truth(game.id)).turn!.number, 2);
});

test("a move that another tab makes as the guest during the merge goes out as the account", async (world) => {
  const { ada, app, game, guestId, signIn } = await twoPhones(world);
  const tab = await world.launch(app.phone);
  await signIn();
  app.phone.weather = atMerge(async (_, deliver) => {
    const reply = await deliver();
    await tab.sixto.game(game.id).mark(game, []);
    return reply;
  });
  await world.run(app.sixto.bringAlong(guestId));
  await world.pass(MINUTE);
  assert.equal((await ada.truth(game.id)).turn!.number, 2);
  assert.equal(whoPlays(await relaunch(world, app)), whoPlays(ada));
});

test("only the player's word drops a guest: no sign-out, second sign-in or full storage does", async (world) => {
  const { app, guestId, signIn } = await twoPhones(world);
  app.phone.disk = (isWrite) => assert(!isWrite);
  await assert.rejects(signIn(), { code: "storage_failed" });
  assert.equal(whoPlays(app), guestId);
  app.phone.disk = () => {};
  await signIn();
  await signIn();
  await world.run(app.sixto.signOut());
  assert.deepEqual(guestsOf(app).map(({ playerId }) => playerId), [guestId]);

  app.phone.weather = offline;
  await assert.rejects(world.run(app.sixto.leaveBehind(guestId)), { code: "offline" });
  app.phone.weather = clear;
  await world.run(app.sixto.leaveBehind(guestId));
  assert.deepEqual([guestsOf(app), app.phone.secrets.size, app.phone.items.size], [[], 0, 0]);
});
