// Whole games over a connection that loses, delays and repeats, on phones that are killed and whose disks refuse writes.

import assert from "node:assert/strict";
import { type GameView, SixtoError } from "../src/index.ts";
import {
  type App,
  clear,
  losingAnswers,
  MINUTE,
  never,
  offline,
  type Phone,
  replyOf,
  SECOND,
  seeds,
  test,
  type Weather,
  type World,
} from "./world.ts";

interface Tap {
  seat: number;
  turn: number;
  roll: number;
  colors?: string[];
  isConfirmed?: boolean;
}

function randomOf(seed: number): () => number {
  let state = seed * 1_000_003 % 2_147_483_647;
  return () => (state = state * 48_271 % 2_147_483_647) / 2_147_483_647;
}

function storm(world: World, random: () => number): Weather {
  const late = () => world.sleep(random() * 25 * SECOND);
  const troubles: Weather[] = [
    offline,
    never,
    losingAnswers,
    (_, deliver) => late().then(deliver),
    (_, deliver) => deliver().then((reply) => late().then(() => reply)),
    (_, deliver) => (late().then(deliver), deliver()),
    (_, deliver) => deliver().then(() => replyOf(504, "application/json", '{"message": "Timed out"}')),
    () => Promise.resolve(replyOf(random() < 0.5 ? 200 : 403, "text/html", "<h1>Welcome to the hotel</h1>")),
  ];
  return (request, deliver) => (troubles[Math.floor(random() * troubles.length * 2.5)] ?? clear)(request, deliver);
}

const nameOf = ({ seat, turn, roll, colors }: Tap) => JSON.stringify([seat, turn, roll, colors && [...colors].sort()]);

/** The moves that people made, by the server's record. */
function played({ turns = [] }: GameView): string[] {
  return turns.flatMap(({ number: turn, activeSeat, rolls, decisions }) => [
    ...(rolls.length > 1 && activeSeat !== BOT ? [{ seat: activeSeat, turn, roll: 1 }] : []),
    ...decisions.filter(({ decidedBy }) => decidedBy === "player").map(({ seat, marks }) => (
      { seat, turn, roll: rolls.length, colors: marks.map(({ color }) => color) }
    )),
  ]).map(nameOf);
}

// After Ada, her companion and Bo.
const BOT = 3;

async function play(world: World, seed: number): Promise<void> {
  const random = randomOf(seed);
  let ada = await world.person("Ada");
  const bo = await world.person("Bo");
  const phones = [ada.phone, bo.phone];
  const setWeather = (weather: Weather, disk: Phone["disk"]) =>
    phones.map((phone) => Object.assign(phone, { weather, disk }));
  const slowDisk = () => world.sleep(random() * 50);
  setWeather(storm(world, random), slowDisk);

  // The app dies again and again while it asks for the game.
  const wanted = { seats: 4, bots: ["easy"], companions: [{ name: "Gran" }], rules: { maxTurns: 10 } };
  let lobby: GameView | undefined;
  while (!lobby) {
    ada.kill();
    ada = await world.launch(ada.phone);
    ada.sixto.call("POST /v1/games", { body: wanted }).then((view) => lobby = view, () => {});
    await world.pass(random() * 10 * SECOND);
  }
  const { id, inviteCode } = lobby as GameView;
  while (!await bo.call("POST /v1/invites/{code}/join", { code: inviteCode! }).catch(() => false));

  setWeather(storm(world, random), async (isWrite) => {
    await slowDisk();
    if (isWrite && random() < 0.15) throw new Error("The disk is full");
  });
  const taps: Tap[] = [];
  const refusals = new Set<string>();
  const histories: GameView[][] = [];
  const follow = (app: App) => {
    histories.push(app.follow(id));
    app.sixto.list.subscribe(() => {});
    app.sixto.moves.subscribe(({ refused }) => refused.forEach((move) => refusals.add(nameOf(move))));
    return app;
  };
  const apps = [ada, await world.launch(ada.phone), bo].map(follow);

  for (let step = 0; !apps.some((app) => app.state(id).view?.result); step++) {
    assert(step < 5000, "The game is stuck.");
    const index = Math.floor(random() * apps.length);
    const app = apps[index]!;
    const { view, pending } = app.state(id);
    const decision = view?.you.decision;
    const chance = random();
    if (chance < 0.12) {
      app.kill();
      apps[index] = follow(await world.launch(app.phone));
    } else if (chance < 0.25) app.sixto.setActive(random() < 0.7);
    else if (decision && !pending) {
      const colors = decision.options.filter(() => random() < 0.3).map(({ color }) => color);
      const isReroll = decision.canReroll && random() < 0.4;
      const tap: Tap = {
        seat: view.you.seat,
        turn: decision.turn,
        roll: decision.roll,
        colors: isReroll ? undefined : colors,
      };
      taps.push(tap);
      const game = app.sixto.game(id);
      (isReroll ? game.reroll(view) : game.mark(view, colors))
        .then(() => tap.isConfirmed = true, (error) => assert(error instanceof SixtoError, error));
    }
    await world.pass(random() ** 3 * 20 * SECOND);
  }

  setWeather(clear, () => {});
  await world.pass(2 * MINUTE);
  for (const app of apps) app.sixto.setActive(true);
  await world.pass(5 * MINUTE);

  const record = played(await apps[2]!.truth(id));
  assert(record.length >= 10, "Too little was played to show anything.");
  const tapped = new Set(taps.map(nameOf));
  assert.deepEqual(record.filter((move) => !tapped.has(move)), [], "Nobody made these moves.");
  for (const tap of taps.filter((tap) => tap.isConfirmed && !record.includes(nameOf(tap)))) {
    // Two tabs can disagree, and so can two taps if the disk refused the first.
    const hasLost = record.some((move) => move.startsWith(`[${tap.seat},${tap.turn},${tap.roll},`));
    assert(hasLost, `${nameOf(tap)} is lost.`);
    assert(refusals.has(nameOf(tap)), `Nobody heard that ${nameOf(tap)} was refused.`);
  }
  for (const versions of histories.map((views) => views.map(({ version }) => version))) {
    assert.deepEqual(versions, [...versions].sort((one, other) => one - other));
  }
  for (const app of apps) {
    const { view } = app.state(id);
    assert.deepEqual(view, await app.truth(id, view?.you.seat));
    assert.deepEqual(app.sixto.moves.getSnapshot().pending, []);
    assert.deepEqual(app.sixto.list.getSnapshot().list?.games, [], "A second game was made.");
  }
}

for (let seed = 1; seed <= Number(seeds); seed++) {
  test(`no move is lost or doubled, seed ${seed}`, (world) => play(world, seed));
}
