// The second half of a double tap lands on whatever the first half has brought up.

import { changed } from "../state/storage.js";

const DOUBLE_TAP_MS = 800;

let shown = "";
let isNew = false;

/**
 * True for a moment after the screen begins to show something else. Buttons that cannot be undone stay off.
 * @param {string} what
 */
export function hasJustAppeared(what) {
  if (what === shown) return isNew;
  shown = what;
  isNew = true;
  setTimeout(() => {
    if (what !== shown) return;
    isNew = false;
    changed();
  }, DOUBLE_TAP_MS);
  return true;
}

/**
 * A key that is held down presses a button once.
 * @param {KeyboardEvent} event
 */
export function ignoreHeldKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
