// A player who can mark nothing more is still asked on each of their own rolls, because they might re-roll.

/** @import { GameView } from "../api/types.js" */
import { pendingMoves, play, refusedMoves } from "../state/outbox.js";
import { observed } from "../state/storage.js";
import { isSpent } from "./rows.js";

/** Passes each of those turns as it comes, until the player leaves the screen or the server refuses one. */
export class PassingToTheEnd {
  isOn = false;

  constructor() {
    return observed(this);
  }

  /** @param {GameView} view */
  follow(view) {
    const { decision } = view.you;
    if (refusedMoves.get(view.id)) this.isOn = false;
    if (!this.isOn || !decision || pendingMoves.get(view.id) || !isSpent(view)) return;
    play(view.id, { turn: decision.turn, roll: decision.roll, reroll: false, colors: [] });
  }
}
