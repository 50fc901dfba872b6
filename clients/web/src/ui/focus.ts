import { options } from "preact";

export const focusHeading = () => document.querySelector<HTMLElement>("#app h1")?.focus({ preventScroll: true });

/**
 * An element that is moved or removed loses the focus, and the keyboard its place. One that went to another list is
 * found by its id, and otherwise the heading takes it.
 */
export function keepFocus(): void {
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      const focused = document.activeElement;
      draw();
      if (document.activeElement !== document.body || focused === document.body) return;
      const successor = document.getElementById(focused?.id ?? "") ?? focused;
      if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
      if (successor !== document.activeElement) focusHeading();
    });
}

/** As a `ref`, for what must be seen when it appears. */
export const bringIntoView = (node: Element | null): void => void node?.scrollIntoView({ block: "nearest" });
