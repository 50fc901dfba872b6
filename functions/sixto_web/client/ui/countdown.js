import { serverNow } from "../api/http.js";
import { changed } from "../state/storage.js";
import { isFarOff, timeLeft } from "../text/format.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const TICK_MS = 1000;

/** @param {string} deadline */
export function countdown(deadline) {
  if (isFarOff((Date.parse(deadline) - serverNow()) / 1000)) return false;
  const { text, isShort } = timeLeft(deadline);
  return h("time.pill.countdown", { datetime: deadline, class: [isShort && "warning"] }, icon("clock"), text);
}

setInterval(() => {
  const shown = document.hidden ? [] : [...document.getElementsByTagName("time")];
  if (shown.some((time) => time.matches(".countdown") && time.textContent !== timeLeft(time.dateTime).text)) changed();
}, TICK_MS);
