// What the library needs from the place where it runs.

type Awaitable<T> = T | Promise<T>;

/** A store of texts by key. Its functions may be asynchronous. */
export interface Secrets {
  getItem(key: string): Awaitable<string | null>;
  setItem(key: string, value: string): Awaitable<unknown>;
  removeItem(key: string): Awaitable<unknown>;
}

/** A store that can also list its keys, such as React Native's `AsyncStorage`. */
export interface Storage extends Secrets {
  getAllKeys(): Awaitable<readonly string[]>;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels the timer. */
  after(milliseconds: number, action: () => void): () => void;
}

export type Fetch = (
  url: string,
  // `signal` is an `AbortSignal`. Each platform has its own type for that, and `never` fits them all.
  init: { method: string; headers: Record<string, string>; body?: string; cache: "no-store"; signal: never },
) => Promise<{ status: number; headers: { get(name: string): string | null }; text(): Promise<string> }>;

export interface Socket {
  addEventListener(type: "open" | "close" | "error" | "message", listener: (event: object) => void): void;
  send(text: string): void;
  close(): void;
}

export interface Options {
  /** The server's address, without `/v1`. */
  url: string;
  /**
   * For unsent moves, the last views and reviews. By default `localStorage`. Where there is none, you must give one.
   */
  storage?: Storage;
  /** A safe place for the token, such as the keychain. By default `storage`. */
  secrets?: Secrets;
  /** Begins every stored key. By default `sixto`. Use another for each server that shares a storage. */
  name?: string;
  /** What the account's lists call this phone and the passkeys that are made on it, such as "Pixel 9". */
  deviceName?: string;
  /** By default the platform's. */
  fetch?: Fetch;
  /** By default the platform's. Without one, games are polled. */
  WebSocket?: new (url: string) => Socket;
  /** For tests. By default the platform's. */
  clock?: Clock;
  /** While it gives false, a failed call is not tried again. By default it asks a browser's `navigator.onLine`. */
  isOnline?: () => boolean;
  /** For idempotency keys and the device's id. They must be unique, and need not be secret. */
  randomId?: () => string;
  /**
   * For games that the phone plays by itself: a `fetch` that answers their calls as a server would, and a storage of
   * its own for their moves. The library brings no rules for this. Add `onPhone: true` to the call that sets up such a
   * game.
   */
  onPhone?: { fetch: Fetch; storage: Storage };
}

type Optional = "WebSocket" | "deviceName" | "onPhone";
export type Platform = Required<Omit<Options, Optional>> & Pick<Options, Optional>;

const host = globalThis as unknown as Pick<Platform, "fetch" | "WebSocket"> & {
  localStorage?: Secrets;
  navigator?: { onLine?: boolean };
  setTimeout(action: () => void, milliseconds: number): unknown;
  clearTimeout(timer: unknown): void;
};

const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = host.setTimeout(action, milliseconds);
    return () => host.clearTimeout(timer);
  },
};

// React Native has no `crypto`.
const randomId = () => [0, 1, 2].map(() => Math.random().toString(36).slice(2)).join("");

function browserStorage(): Storage {
  const local = host.localStorage;
  if (!local) throw new TypeError("Sixto needs a `storage` here: AsyncStorage, or memoryStorage() for a script.");
  return {
    getItem: (key) => local.getItem(key),
    setItem: (key, value) => local.setItem(key, value),
    removeItem: (key) => local.removeItem(key),
    getAllKeys: () => Object.keys(local),
  };
}

/** For scripts and tests. The account and its unsent moves end with the process. */
export function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    getAllKeys: () => [...items.keys()],
  };
}

export function platformOf(options: Options): Platform {
  if (!/^https?:\/\/./.test(options.url)) throw new TypeError("Sixto needs an http or https `url`.");
  const storage = options.storage ?? browserStorage();
  return {
    ...options,
    url: options.url.replace(/\/+$/, ""),
    storage,
    secrets: options.secrets ?? storage,
    name: options.name ?? "sixto",
    fetch: options.fetch ?? ((url, init) => host.fetch(url, init)),
    WebSocket: options.WebSocket ?? host.WebSocket,
    clock: options.clock ?? systemClock,
    isOnline: options.isOnline ?? (() => host.navigator?.onLine !== false),
    randomId: options.randomId ?? randomId,
  };
}
