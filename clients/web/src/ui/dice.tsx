import { colorName } from "../text/format.ts";
import { Shape } from "./icons.tsx";

export const COLORS = ["red", "orange", "yellow", "green", "blue", "purple"];

/** For each number, its pips' places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const Die = ({ color, number }: { color: string; number: number }) => (
  <svg class={`die ${color}`} viewBox="0 0 48 48" aria-hidden>
    {PIPS[number]?.map((place) => (
      <circle cx={13 + 11 * (place % 3)} cy={13 + 11 * Math.floor(place / 3)} r={number === 1 ? 6 : 4.2} />
    ))}
  </svg>
);

/** A die in a line of text. */
export const Chip = ({ color, number }: { color: string; number?: number }) => (
  <span class={`chip ${color}`}>
    <Shape color={color} />
    <span class="spoken">{` ${colorName(color)} `}</span>
    {number}
  </span>
);

export const ScatteredDice = ({ numbers = [6, 3, 5, 1, 4, 2] }: { numbers?: number[] }) => (
  <div class="scattered">{COLORS.map((color, row) => <Die color={color} number={numbers[row] ?? 6} />)}</div>
);
