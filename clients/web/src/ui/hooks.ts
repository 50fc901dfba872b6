import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

export function useRedraw(): () => void {
  return useReducer<number, void>((drawn) => drawn + 1, 0)[1];
}

/** Made once for the component. Its signal aborts when the component goes. */
export function useOwn<Value>(make: (left: AbortSignal) => Value): Value {
  const [stay] = useState(() => new AbortController());
  useLayoutEffect(() => () => stay.abort(), []);
  return useState(() => make(stay.signal))[0];
}

/** Stepping back and on by the arrow keys. */
export function useArrowKeys(step: (by: number) => unknown): void {
  const latest = useRef(step);
  latest.current = step;
  useOwn((signal) =>
    addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey, shiftKey }) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && !(altKey || ctrlKey || metaKey || shiftKey || document.querySelector("dialog[open]"))) {
        latest.current(by);
      }
    }, { signal })
  );
}
