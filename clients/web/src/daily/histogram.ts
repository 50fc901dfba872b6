import type { Schemas } from "../api/types.ts";

/** Both ends belong to it. */
export interface Bar {
  from: number;
  to: number;
  count: number;
}

const WIDTHS = [5, 10, 20, 50];
const MOST_BARS = 36;
const LEAST_ROOM = 20;

/**
 * The day's totals as bars of one round width, with no gaps. The marked totals lie at least a fifth from each end,
 * to leave room for their labels.
 */
export function histogram(totals: Schemas["DayTotal"][], marked: number[]): Bar[] {
  const all = [...totals.map(({ total }) => total), ...marked];
  const room = Math.max((Math.max(...all) - Math.min(...all)) / 3, LEAST_ROOM);
  const [low, high] = [Math.min(...all, Math.min(...marked) - room), Math.max(...all, Math.max(...marked) + room)];
  const width = WIDTHS.find((width) => (high - low) / width < MOST_BARS) ?? 100;
  const first = Math.floor(low / width);
  return Array.from({ length: Math.floor(high / width) - first + 1 }, (_, index) => {
    const [from, to] = [(first + index) * width, (first + index + 1) * width - 1];
    const within = totals.filter(({ total }) => from <= total && total <= to);
    return { from, to, count: within.reduce((sum, { count }) => sum + count, 0) };
  });
}
