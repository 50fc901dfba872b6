import assert from "node:assert/strict";
import { isSpare } from "../src/index.ts";
import { type App, at, offline, pass, Phone, refusing, SECOND, test, type World } from "./world.ts";

async function finished(world: World, app: App, companions?: { name: string }[]): Promise<string> {
  const { id } = await app.call("POST /v1/games", { body: { bots: ["easy"], companions, rules: { maxTurns: 1 } } });
  const stop = app.sixto.game(id).subscribe(() => {});
  await world.pass(SECOND);
  while (!app.state(id).view?.result) await pass(world, app, id);
  stop();
  return id;
}

async function relaunch(world: World, app: App, weather = app.phone.weather): Promise<App> {
  app.kill();
  app.phone.weather = weather;
  return await world.launch(app.phone);
}

const keptGames = ({ items }: Phone) => new Set([...items.keys()].filter(isSpare).map((key) => key.split(":")[3]));

/** From now on, the storage takes nothing that makes it larger than it is. */
function fill({ items }: Phone): void {
  const sizeOf = (all: Map<string, string>) => [...all].flat().join("").length;
  const most = sizeOf(items);
  items.set = (key, value) => {
    assert(sizeOf(new Map(items).set(key, value)) <= most, "The disk is full");
    return Map.prototype.set.call(items, key, value);
  };
}

test("a result and each seat's review open with no connection, until the sign-out", async (world) => {
  const ada = await world.person("Ada");
  const id = await finished(world, ada, [{ name: "Gran" }]);
  const reviewsOn = (app: App) => world.run(Promise.all([undefined, 1].map(app.sixto.game(id).review)));
  const [view, reviews, online] = [ada.state(id).view, await reviewsOn(ada), ada.phone.weather];
  assert.deepEqual(reviews[1], await ada.call("GET /v1/games/{gameId}/review", { gameId: id, seat: 1 }));
  assert.notDeepEqual(reviews[0], reviews[1]);

  const again = await relaunch(world, ada, offline);
  assert.deepEqual(await world.run(again.sixto.game(id).held()), view);
  assert.deepEqual(await reviewsOn(again), reviews);

  again.phone.weather = online;
  await world.run(again.sixto.signOut());
  assert.deepEqual([...again.phone.items.keys()], []);
});

test("a kept review is checked once by its ETag, and replaced if the server has another", async (world) => {
  const ada = await world.person("Ada");
  const id = await finished(world, ada);
  const review = await world.run(ada.sixto.game(id).review());
  const statuses: number[] = [];
  let app = await relaunch(world, ada, async (_, deliver) => {
    const reply = await deliver();
    statuses.push(reply.status);
    return reply;
  });
  const open = () => world.run(app.sixto.game(id).review());
  assert.deepEqual([await open(), await open(), statuses], [review, review, [304]]);

  const key = [...app.phone.items.keys()].find((key) => key.endsWith(":review"))!;
  const older = { ...review, agreed: 99 };
  app.phone.items.set(key, JSON.stringify({ body: older, etag: '"older"' }));
  app = await relaunch(world, app);
  assert.deepEqual([await open(), await open(), statuses], [older, review, [304, 200]]);
  assert.deepEqual(JSON.parse(app.phone.items.get(key)!).body, review);
});

test("the 20 results that were opened last are kept, and none that is gone or was never opened", async (world) => {
  const ada = await world.person("Ada");
  const ids = [];
  while (ids.length < 20) ids.push(await finished(world, ada));
  await world.run(ada.sixto.game(ids[1]!).review());
  await world.pass(SECOND);
  ada.follow(ids[0]!);
  await world.pass(SECOND);
  ids.push(await finished(world, ada));
  const unopened = await ada.call("POST /v1/games", { body: { bots: ["easy"] } });
  await ada.call("POST /v1/games/{gameId}/resign", { gameId: unopened.id });
  ids.splice(2, 1);
  assert.deepEqual(keptGames(ada.phone), new Set(ids));

  const again = await relaunch(world, ada, at(/games/, refusing(404, "not_found", 0)));
  const [gone] = ids.splice(1, 1);
  again.follow(gone!);
  await world.pass(0);
  assert.deepEqual([again.state(gone!).isGone, keptGames(ada.phone)], [true, new Set(ids)]);
});

test("on a full disk the oldest result makes way for a move, also another account's", async (world) => {
  const [guest, bo] = [await world.person("Ada"), await world.person("Bo")];
  const [, newer] = [await finished(world, guest), await finished(world, guest)];
  const { recoveryKey } = await bo.call("POST /v1/me/recovery-key");
  await world.run(guest.sixto.signIn({ recoveryKey }, { keepGuest: true }));
  const view = await guest.call("POST /v1/games", { body: { seats: 1 } });
  guest.phone.items.set("the app's:past:own:key", "1");
  guest.phone.weather = offline;
  fill(guest.phone);

  await world.run(guest.sixto.game(view.id).mark(view, []));
  const again = await relaunch(world, guest);
  assert.equal(again.sixto.moves.getSnapshot().pending.length, 1);
  assert(guest.phone.items.delete("the app's:past:own:key"));
  assert.deepEqual(keptGames(guest.phone), new Set([newer]));
});

test("on a full disk a result makes way for a guest's token", async (world) => {
  const phone = new Phone();
  phone.secrets = phone.items;
  const [guest, bo] = [await world.launch(phone), await world.person("Bo")];
  const { id } = await world.run(guest.sixto.signUp("Ada"));
  await finished(world, guest);
  const { recoveryKey } = await bo.call("POST /v1/me/recovery-key");
  fill(phone);
  await world.run(guest.sixto.signIn({ recoveryKey }, { keepGuest: true }));
  const again = await relaunch(world, guest);
  assert.deepEqual([again.sixto.guests.getSnapshot().guests[0]?.playerId, keptGames(phone).size], [id, 0]);
});
