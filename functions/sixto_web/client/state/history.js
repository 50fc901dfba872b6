// The turns of one game so far, and which of them are news to the player.

/** @import { GameView, PastTurn } from "../api/types.js" */
import { getHistory } from "../api/calls.js";
import { seenThrough } from "./games.js";

/** @type {(seat: number, turns: PastTurn[]) => boolean} */
export const wasStoodInFor = (seat, turns) =>
  turns.some((turn) => turn.decisions.some((one) => one.seat === seat && one.decidedBy === "stand_in"));

export class TurnHistory {
  /** @type {PastTurn[]} */
  turns = [];

  /**
   * What was decided without the player while he was not looking, or since his time ran out.
   * @type {PastTurn[]}
   */
  news = [];

  #version = -1;
  #isBack = true;

  /** The next update brings news. */
  noteAbsence() {
    this.#isBack = true;
  }

  /** @param {GameView} view */
  async update(view) {
    if (view.version > this.#version && view.status !== "lobby") {
      const complete = this.turns.filter((turn) => turn.complete);
      const { turns } = await getHistory(view.id, complete.at(-1)?.number ?? 0);
      if (view.version <= this.#version) return;
      this.turns = [...complete, ...turns];
      this.#version = view.version;
      if (!document.hidden) this.#noteSeen(view);
      else this.#version = -1;
    }
    this.#isBack = document.hidden;
  }

  /** @param {GameView} view */
  #noteSeen(view) {
    const seen = seenThrough.get(view.id) ?? [];
    const unseen = this.turns.map((turn) => ({
      ...turn,
      decisions: turn.decisions.filter(
        ({ seat, decidedBy }) =>
          turn.number > (seen[seat] ?? 0) && (seat !== view.you.seat || decidedBy !== "player"),
      ),
    }));
    if (this.#isBack || wasStoodInFor(view.you.seat, unseen)) {
      this.news = unseen.filter((turn) => turn.decisions.length > 0);
    }
    const lastOf = (/** @type {number} */ seat) =>
      this.turns.findLast((turn) => turn.decisions.some((decision) => decision.seat === seat))?.number ?? 0;
    seenThrough.set(
      view.id,
      view.seats.map(({ seat }) => lastOf(seat)),
    );
  }
}
