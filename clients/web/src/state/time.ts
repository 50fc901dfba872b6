import { signal } from "@preact/signals";
import { sixto } from "../api/sixto.ts";

export const DAY_MS = 86_400_000;

// It keeps looking, because a timer set for a moment would miss a sleep, a new zone and a corrected clock.
const ticks = signal(0);
setInterval(() => document.hidden || ticks.value++, 1000);
document.addEventListener("visibilitychange", () => ticks.value++);

/** The server's time. A component that reads it is drawn again every second. */
export function tickingNow(): number {
  ticks.value;
  return sixto.now();
}

export const isPast = (time: string): boolean => Date.parse(time) <= sixto.now();
