// A game's turns arrive in pieces, with its views.

import type { Schemas } from "./types.ts";

type Turns = Schemas["PastTurn"][];

/** An open turn that is held may be out of date, or another seat's. */
export function merged(held: Turns = [], added: Turns = []): Turns {
  const byNumber = new Map([...held.filter((turn) => turn.complete), ...added].map((turn) => [turn.number, turn]));
  return [...byNumber.values()].sort((one, other) => one.number - other.number);
}

export const hasGap = (turns: Turns): boolean => turns.some((turn, index) => turn.number !== index + 1);

/** The number up to which no turn needs asking for again. */
export function completeThrough(turns: Turns = []): number {
  const open = turns.findIndex((turn, index) => !turn.complete || turn.number !== index + 1);
  return open < 0 ? turns.length : open;
}
