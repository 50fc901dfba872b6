// Phones in front of a real server. Their time stands still while a request is with the server, and then jumps ahead.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import {
  type Clock,
  connect,
  type Fetch,
  type GameView,
  type Options,
  type Sixto,
  type Storage,
} from "../src/index.ts";

export const [url = "", seeds = "1", platform = ""] = Deno.args;
const { fetch: realFetch, WebSocket: RealSocket } = globalThis;

if (platform === "react-native") {
  const lacking: [object, string][] = [
    [
      globalThis,
      "crypto localStorage navigator structuredClone EventTarget CustomEvent URLSearchParams TextDecoder",
    ],
    [Array.prototype, "toSorted toReversed toSpliced with at findLast"],
    [Intl, "PluralRules ListFormat RelativeTimeFormat"],
    [AbortSignal, "timeout any"],
    [Promise, "withResolvers"],
    [Object, "groupBy"],
  ];
  for (const [owner, names] of lacking) {
    for (const name of names.split(" ")) assert(Reflect.deleteProperty(owner, name));
  }
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

export type Request = Omit<Parameters<Fetch>[1], "signal"> & { path: string };
export type Reply = Awaited<ReturnType<Fetch>>;
/** What the connection does with a request. `deliver` takes it to the server. */
export type Weather = (request: Request, deliver: () => Promise<Reply>) => Promise<Reply>;

export const clear: Weather = (_, deliver) => deliver();
export const offline: Weather = () => Promise.reject(new TypeError("Network request failed"));
export const losingAnswers: Weather = async (request, deliver) => offline(request, await deliver().then(() => deliver));
export const never = <T>() => new Promise<T>(() => {});

export function replyOf(status: number, type: string, text: string): Reply {
  return { status, headers: new Headers({ "Content-Type": type }), text: () => Promise.resolve(text) };
}

/** The first request has this weather, and the rest is clear. */
export function once(weather: Weather): Weather {
  let requests = 0;
  return (request, deliver) => (requests++ ? clear : weather)(request, deliver);
}

export const at = (path: RegExp, weather: Weather): Weather => (request, deliver) =>
  (path.test(request.path) ? weather : clear)(request, deliver);

export function refusing(status: number, code: string, retryAfter: number): Weather {
  const problem = JSON.stringify({ status, code, retryAfter, title: code, detail: code });
  return () => Promise.resolve(replyOf(status, "application/problem+json", problem));
}

export class World implements Clock {
  private time = Date.now();
  private timers = new Set<{ at: number; action: () => void }>();
  private atServer = new Set<Promise<unknown>>();
  private apps: App[] = [];

  now = () => this.time;

  after = (milliseconds: number, action: () => void) => {
    const timer = { at: this.time + milliseconds, action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  sleep = (milliseconds: number) => new Promise<void>((resolve) => this.after(milliseconds, resolve));

  async deliver({ path, ...init }: Request): Promise<Reply> {
    const exchange = realFetch(url + path, init).then(async (response) => {
      const text = await response.text();
      // The server's clock does not jump with the phones'.
      const headers = new Headers([...response.headers].filter(([name]) => name !== "date"));
      return { status: response.status, headers, text: () => Promise.resolve(text) };
    });
    this.atServer.add(exchange);
    return await exchange.finally(() => this.atServer.delete(exchange));
  }

  async pass(milliseconds: number, isDone = () => false): Promise<void> {
    const end = this.time + milliseconds;
    while (true) {
      await new Promise((resolve) => setImmediate(resolve));
      if (this.atServer.size) await Promise.all(this.atServer);
      else {
        const [next] = [...this.timers].sort((one, other) => one.at - other.at);
        if (isDone()) return;
        if (!next || next.at > end) return void (this.time = end);
        this.timers.delete(next);
        this.time = Math.max(this.time, next.at);
        next.action();
      }
    }
  }

  /** Lets time pass until the promise has settled. */
  async run<T>(promise: Promise<T>): Promise<T> {
    let isDone = false;
    promise.catch(() => {}).then(() => isDone = true);
    await this.pass(HOUR, () => isDone);
    assert(isDone, "It never ended.");
    return promise;
  }

  /** For sockets, which are real, while the phones' time stands still. */
  async until(isTrue: () => unknown): Promise<void> {
    for (let tries = 0; !isTrue(); tries++) {
      assert(tries < 2000, `Still not so: ${isTrue}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
      await this.pass(0);
    }
  }

  async launch(phone: Phone, options?: Partial<Options>): Promise<App> {
    const app = new App(this, phone);
    this.apps.push(app);
    app.sixto = await this.run(connect({ ...app.options(), ...options }));
    return app;
  }

  async person(name: string, options?: Partial<Options>): Promise<App> {
    const app = await this.launch(new Phone(), options);
    await this.run(app.sixto.signUp(name));
    return app;
  }

  end(): void {
    for (const app of this.apps) app.kill();
  }
}

/** What outlasts an app. */
export class Phone {
  items = new Map<string, string>();
  secrets = new Map<string, string>();
  weather = clear;
  /** Comes before each use of a storage, and may be slow or throw. */
  disk: (isWrite: boolean) => unknown = () => {};
}

export class App {
  sixto!: Sixto;
  requests: string[] = [];
  sockets: WebSocket[] = [];
  isDead = false;

  constructor(private world: World, readonly phone: Phone) {}

  /** As the system does it: with no word to the library. */
  kill(): void {
    this.isDead = true;
    for (const socket of this.sockets) socket.close();
  }

  get openSockets(): number {
    return this.sockets.filter((socket) => socket.readyState === RealSocket.OPEN).length;
  }

  call: Sixto["call"] = (route, ...input) => this.world.run(this.sixto.call(route, ...input));

  /** Subscribes, and returns every view that it is told of. */
  follow(id: string): GameView[] {
    const views: GameView[] = [];
    this.sixto.game(id).subscribe(({ view }) => view && views.push(view));
    return views;
  }

  state = (id: string) => this.sixto.game(id).getSnapshot();

  /** The view as the server has it, past the library. */
  async truth(id: string, seat?: number): Promise<GameView> {
    const { token } = JSON.parse(this.phone.secrets.get("sixto_session")!);
    const path = `/v1/games/${id}?after=0${seat === undefined ? "" : `&seat=${seat}`}`;
    const headers = { Authorization: `Bearer ${token}` };
    return JSON.parse(await (await this.world.deliver({ path, method: "GET", headers, cache: "no-store" })).text());
  }

  options(): Options {
    const { world, phone, sockets } = this;
    const alive = <T>(action: () => T | Promise<T>) => this.isDead ? never<T>() : Promise.resolve().then(action);
    const onDisk = async <T>(isWrite: boolean, action: () => T) => {
      await alive(() => phone.disk(isWrite));
      return alive(action);
    };
    const storageOf = (items: Map<string, string>): Storage => ({
      getItem: (key) => onDisk(false, () => items.get(key) ?? null),
      setItem: (key, value) => onDisk(true, () => items.set(key, value)),
      removeItem: (key) => onDisk(true, () => items.delete(key)),
      getAllKeys: () => onDisk(false, () => [...items.keys()]),
    });
    return {
      url,
      storage: storageOf(phone.items),
      secrets: storageOf(phone.secrets),
      clock: { now: world.now, after: (wait, action) => world.after(wait, () => alive(action)) },
      // A request that is given up may still reach the server.
      fetch: async (address, { signal: _, ...init }) => {
        const request = { ...init, path: address.slice(url.length) };
        await alive(() => this.requests.push(`${init.method} ${request.path}`));
        const reply = await phone.weather(request, () => world.deliver(request));
        return alive(() => reply);
      },
      WebSocket: class extends RealSocket {
        constructor(address: string) {
          super(address);
          sockets.push(this);
        }
      },
    };
  }
}

export function test(name: string, body: (world: World) => Promise<void>): void {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const world = new World();
    await body(world).finally(() => world.end());
  });
}

/** A game of two people in lockstep, which both follow. The first of them has the dice. */
export async function duel(world: World, turnSeconds = 86_400): Promise<[string, App, App]> {
  const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
  const lobby = await ada.call("POST /v1/games", { body: { seats: 2, turnSeconds, pace: "lockstep" } });
  const { id, turn } = await bo.call("POST /v1/invites/{code}/join", { code: lobby.inviteCode! });
  for (const app of [ada, bo]) app.follow(id);
  ada.sixto.refresh();
  await world.pass(0);
  return turn!.activeSeat === 0 ? [id, ada, bo] : [id, bo, ada];
}

export async function pass(world: World, app: App, id: string): Promise<void> {
  await world.run(app.sixto.game(id).mark(app.state(id).view!, []));
  await world.pass(0);
}
