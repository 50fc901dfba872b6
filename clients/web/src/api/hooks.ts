// The library's subscriptions, for as long as a component is shown. A passive effect would start and stop them a frame late.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameView, Get, Pause, Subscribable } from "sixto";
import { useRedraw } from "../ui/hooks.ts";
import { playerId, sixto } from "./sixto.ts";

export function useStore<State>(store: Subscribable<State>): State {
  const redraw = useRedraw();
  useLayoutEffect(() => store.subscribe(redraw), [store]);
  return store.getSnapshot();
}

interface Following<Value> {
  pause?: Pause<Value>;
  /** It reads again at once when this changes. */
  when?: unknown;
}

/** Reads now, and whenever the player comes back to the page. */
export function useFollowed<Value>(read: (get: Get) => Promise<Value>, { pause, when }: Following<Value> = {}) {
  const latest = useRef(read);
  latest.current = read;
  const followed = useMemo(() => sixto.follow((get) => latest.current(get), pause), [playerId.value]);
  useLayoutEffect(followed.refresh, [when]);
  const { value, error } = useStore(followed);
  // After a sign-up the screen stays, and must not go blank while it is read again.
  const held = useRef(value);
  if (value !== undefined || error?.isPassing === false) held.current = value;
  return { value: held.current, error, refresh: followed.refresh };
}

/** Every poll is billed, so they slow down while nothing changes. */
export const slowing = (quickestSeconds: number, slowestSeconds: number) => (_: unknown, quietReads: number) =>
  1000 * Math.min(quickestSeconds * 1.3 ** quietReads, slowestSeconds);

/** A game that this phone holds, with no request. `isKnown` is false for the moment that the storage takes. */
export function useHeldView(id: string): { view?: GameView; isKnown: boolean } {
  const [held, setHeld] = useState<{ view?: GameView; isKnown: boolean }>({ isKnown: !id });
  useLayoutEffect(() => void (id && sixto.game(id).held().then((view) => setHeld({ view, isKnown: true }))), [id]);
  return held;
}
