import assert from "node:assert/strict";
import { Authenticator } from "./authenticator.ts";
import { at, losingAnswers, offline, once, Phone, test, type World } from "./world.ts";

async function withPasskey(world: World) {
  const [ada, finger] = [await world.person("Ada", { deviceName: "Old phone" }), new Authenticator()];
  await world.run(ada.sixto.addPasskey(finger.create));
  finger.prompts = 0;
  return { ada, finger };
}

test("a second tap and a lost answer make one passkey, named for the phone", async (world) => {
  const [ada, finger] = [await world.person("Ada", { deviceName: "Old phone" }), new Authenticator()];
  ada.phone.weather = at(/passkeys$/, once(losingAnswers));
  await world.run(Promise.all([1, 2].map(() => ada.sixto.addPasskey(finger.create))));
  const { passkeys } = await ada.call("GET /v1/me/passkeys");
  assert.deepEqual([passkeys.map(({ name }) => name), finger.prompts], [["Old phone"], 1]);
});

test("a passkey signs in, and asks for the finger again only if an answer was lost", async (world) => {
  const { ada, finger } = await withPasskey(world);
  for (const [weather, prompts] of [[offline, 1], [losingAnswers, 2]] as const) {
    const app = await world.launch(new Phone(), { deviceName: "New phone" });
    app.phone.weather = at(/sessions$/, once(weather));
    finger.prompts = 0;
    assert.equal((await world.run(app.sixto.signInWithPasskey(finger.get))).name, "Ada");
    assert.equal(finger.prompts, prompts);
  }
  const { sessions } = await ada.call("GET /v1/sessions");
  assert.deepEqual(new Set(sessions.map(({ deviceName }) => deviceName)), new Set(["Old phone", "New phone"]));
});

test("a passkey that is cancelled or unknown leaves the guest signed in", async (world) => {
  const [{ finger }, guest] = [await withPasskey(world), await world.person("Guest")];
  const signIn = (get: typeof finger.get) => world.run(guest.sixto.signInWithPasskey(get, { keepGuest: true }));
  const [stranger, cancelled] = [new Authenticator(), new Error("Cancelled")];
  await assert.rejects(world.run(guest.sixto.signInWithPasskey(finger.get)), { code: "signed_in" });
  await assert.rejects(signIn(() => Promise.reject(cancelled)), cancelled);
  await assert.rejects(signIn(stranger.get), { code: "unauthenticated" });
  assert.deepEqual([finger.prompts, stranger.prompts, (await guest.call("GET /v1/me")).name], [0, 1, "Guest"]);
  await signIn(finger.get);
  assert.equal(guest.sixto.guests.getSnapshot().guests.length, 1);
});
