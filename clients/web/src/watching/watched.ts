// A watcher's view, in the shape that the parts of the table draw.

import type { GameView, PastTurn, Schemas } from "../api/types.ts";
import { rewound } from "../game/scenes.ts";

const NO_SEAT = -1;

/** It lacks what only a player needs, such as the clock, which no part that a watcher sees reads. */
export const fromNoSeat = (game: Schemas["WatchedGame"]) =>
  ({ ...game, seatCount: game.seats.length, waitingFor: [], you: { seat: NO_SEAT } }) as unknown as GameView;

/** The game with a turn's marks made, and none of the later ones. It does not tell when somebody left. */
export function afterTurn(view: GameView, { number }: PastTurn): GameView {
  const then = rewound(view, number + 1, []);
  return { ...then, result: undefined, seats: then.seats.map((seat) => ({ ...seat, status: "playing" })) };
}

/** One step back or on. The result, which is `undefined`, follows the last turn. */
export function stepped(turns: PastTurn[], from: number | undefined, by: number): number | undefined {
  const to = Math.max(0, (from ?? turns.length) + by);
  return to < turns.length ? to : undefined;
}
