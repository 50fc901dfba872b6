// An app on the library, and the person who holds it. Its network and its time are those of apps.py.

import { type Clock, connect, type Fetch, memoryStorage, type Storage } from "../../clients/sdk/src/index.ts";

interface Visit {
  name: string;
  /** A first launch, which signs up and turns pushes on. */
  pushToken?: string;
  /** Sets up a game. */
  seats?: number;
  inviteCode?: string;
  gameId?: string;
}

const LOOKING_SECONDS = 10;

const storages = new Map<string, Storage>();
const sockets = new Map<string, BenchSocket>();
const timers = new Set<{ at: number; action: () => void }>();
let now = 0;

/** One line of JSON out, and one back, which also brings the time and the sockets' messages. */
function ask<Answer>(what: string, ...values: unknown[]): Answer {
  console.log(JSON.stringify([what, ...values]));
  let line = "";
  for (const bytes = new Uint8Array(65536); !line.endsWith("\n");) {
    line += new TextDecoder().decode(bytes.subarray(0, Deno.stdin.readSync(bytes) ?? Deno.exit()));
  }
  const reply = JSON.parse(line);
  now = reply.now;
  for (const [id, data] of reply.posts) sockets.get(id)?.dispatchEvent(new MessageEvent("message", { data }));
  return reply.answer;
}

const clock: Clock = {
  now: () => now,
  after(milliseconds, action) {
    const timer = { at: now + milliseconds, action };
    timers.add(timer);
    return () => timers.delete(timer);
  },
};

const fetch: Fetch = (url, { method, headers, body }) => {
  const [text, init] = ask<[string, ResponseInit]>("fetch", method, url, headers, body ?? "");
  return Promise.resolve(new Response(text || null, init));
};

class BenchSocket extends EventTarget {
  private id: string;

  constructor(url: string) {
    super();
    sockets.set(this.id = ask("connect", url), this);
    clock.after(0, () => this.dispatchEvent(new Event("open")));
  }

  send(): void {
    ask("message", this.id);
  }

  close(): void {
    if (sockets.delete(this.id)) ask("disconnect", this.id);
  }
}

/** Lets the library do all that it wants to in that time. */
async function pass(seconds: number): Promise<void> {
  for (const until = now + seconds * 1000;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const [next] = [...timers].sort((one, other) => one.at - other.at);
    if (next && next.at <= now) {
      timers.delete(next);
      next.action();
    } else if (now < until) ask("wait", Math.ceil((Math.min(next?.at ?? until, until) - now) / 1000));
    else return;
  }
}

async function visit({ name, pushToken, seats, inviteCode: code, gameId }: Visit): Promise<unknown> {
  if (pushToken) storages.set(name, memoryStorage());
  const storage = storages.get(name);
  const sixto = await connect({ url: "https://sixto.test", storage, fetch, WebSocket: BenchSocket, clock });
  if (pushToken) {
    const player = await sixto.signUp(name);
    await sixto.registerForPushes({ platform: "fcm", pushToken });
    sixto.close();
    return player;
  }

  const leaveList = sixto.list.subscribe(() => {});
  await pass(0);
  leaveList();
  if (seats) gameId = (await sixto.call("POST /v1/games", { body: { seats } })).id;
  if (code) {
    await sixto.call("GET /v1/invites/{code}", { code });
    gameId = (await sixto.call("POST /v1/invites/{code}/join", { code })).id;
  }

  const game = sixto.game(gameId!);
  game.subscribe(() => {});
  await pass(0);
  for (let view; (view = game.getSnapshot().view)?.you.decision; await pass(0)) {
    await pass(ask("think"));
    const { options, canReroll } = view.you.decision;
    const colors = options.filter(({ skips }) => skips <= 1).map(({ color }) => color);
    const rerolls = canReroll && 3 * colors.length < Object.keys(view.turn!.dice).length;
    await (rerolls ? game.reroll(view) : game.mark(view, colors));
  }
  await pass(LOOKING_SECONDS);
  const { view, error } = game.getSnapshot();
  if (error) throw error;
  sixto.close();
  await pass(0);
  return view;
}

let shown: unknown;
while (true) shown = await visit(ask("done", shown));
