// Keeps current whatever an app reads beside its games, such as a group.

import { asFailure, SixtoError } from "./errors.ts";
import type { Values } from "./line.ts";
import type { Link } from "./link.ts";
import { Poll } from "./poll.ts";
import { Store, type Subscribable } from "./store.ts";
import type { Answer, InputArgument, Route } from "./types.ts";

/** One request, with the ETag of its last answer. While nothing has changed, it gives the same object. */
export type Get = <R extends Route & `GET ${string}`>(route: R, ...input: InputArgument<R>) => Promise<Answer<R>>;

/** The milliseconds to the next read. `quietReads` is how many in a row have changed nothing. */
export type Pause<Value> = (value: Value, quietReads: number) => number;

export interface Reading<Value> {
  /** Missing until it is read, and after a refusal. */
  value?: Value;
  /** The library tries again by itself if it `isPassing`, and otherwise at the next `refresh`. */
  error?: SixtoError;
}

export interface Followed<Value> extends Subscribable<Reading<Value>> {
  refresh(): void;
}

export function reader<Value>(
  link: Link,
  watched: Set<Poll>,
  read: (get: Get) => Promise<Value>,
  pause: Pause<Value>,
): Followed<Value> {
  let tagged = new Map<string, { etag?: string; body: unknown }>();
  let refusal: SixtoError | undefined;
  let quietReads = 0;
  let wait = Infinity;

  async function readOnce(): Promise<void> {
    const used: typeof tagged = new Map();
    async function get(route: Route, values?: Values): Promise<unknown> {
      const call = JSON.stringify([route, values]);
      const held = tagged.get(call);
      const answer = await link.send(route, values, { "If-None-Match": held?.etag });
      // What `read` does with it would be done for whoever is signed in now.
      if (link.isClosed) throw new SixtoError("unauthenticated", "The session or the client has ended.");
      used.set(call, answer.body === undefined && held ? held : answer);
      return used.get(call)?.body;
    }
    const before = store.getSnapshot().value;
    try {
      const value = await read(get as unknown as Get);
      [tagged, refusal] = [used, undefined];
      store.set({ value, error: undefined });
      quietReads = store.getSnapshot().value === before ? quietReads + 1 : 0;
      wait = pause(value, quietReads);
    } catch (error) {
      if (asFailure(error).isPassing) throw error;
      [refusal, wait] = [asFailure(error), Infinity];
      store.set({ value: undefined, error: refusal });
    }
  }

  const poll = new Poll(link.clock, {
    isWanted: () => link.isActive && !link.isClosed && store.isWatched,
    read: readOnce,
    pause: () => wait,
    report: (error) => store.set({ error: error ?? refusal }),
  });
  const store: Store<Reading<Value>> = new Store<Reading<Value>>({}, () => {
    if (store.isWatched) watched.add(poll);
    else watched.delete(poll);
    poll.watch();
  });
  return { subscribe: store.subscribe, getSnapshot: store.getSnapshot, refresh: () => poll.stale() };
}
