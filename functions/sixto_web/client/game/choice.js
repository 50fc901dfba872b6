// The marks that the player is choosing for the open decision, up to sending them.

/** @import { BlockedDie, Color, Decision, GameView, Hint } from "../api/types.js" */
import { getHint } from "../api/calls.js";
import { drafts } from "../state/games.js";
import { pendingMoves, play } from "../state/outbox.js";
import { changed } from "../state/storage.js";
import { finishLesson } from "./tutorial.js";

/** @typedef {{ hint?: Hint, blocked?: BlockedDie, asksToPass?: boolean }} Remark */

/**
 * What the player's last tap brought up. It lasts until the next.
 * @type {(Remark & { gameId: string, turn: number, roll: number }) | undefined}
 */
let lastRemark;
let taps = 0;

/** @type {(one: { turn: number, roll: number } | undefined, decision: Decision | undefined) => boolean} */
const isFor = (one, decision) => Boolean(one && one.turn === decision?.turn && one.roll === decision.roll);

/** Takes back "Pass anyway?", and tells whether it was being asked. */
export function dropQuestion() {
  if (!lastRemark?.asksToPass) return false;
  lastRemark = undefined;
  changed();
  return true;
}

export class Choice {
  /** @param {GameView} view */
  constructor(view) {
    const { decision } = view.you;
    this.view = view;
    this.decision = decision;
    this.pending = pendingMoves.get(view.id);
    const source = this.pending ?? drafts.get(view.id);
    this.colors = (isFor(source, decision) && source?.colors) || [];
    this.marks = decision?.options.filter((option) => this.colors.includes(option.color)) ?? [];
    this.isOpen = Boolean(decision) && !this.pending;
    this.remark = lastRemark?.gameId === view.id && isFor(lastRemark, decision) ? lastRemark : undefined;
  }

  /**
   * Chooses a die, puts it back, or says why it does not fit.
   * @param {Color} color
   */
  tap(color) {
    const blocked = this.decision?.blocked?.find((die) => die.color === color);
    if (blocked) return this.say({ blocked });
    const others = this.colors.filter((other) => other !== color);
    this.#choose(this.colors.includes(color) ? others : [...others, color]);
    this.say({});
  }

  /** @param {Remark} remark */
  say(remark) {
    if (!this.decision) return;
    taps++;
    lastRemark = { ...remark, gameId: this.view.id, turn: this.decision.turn, roll: this.decision.roll };
    changed();
  }

  async takeHint() {
    const tapsBefore = taps;
    const hint = await getHint(this.view.id);
    if (!isFor(hint, this.decision)) return;
    if (taps === tapsBefore) this.#choose(hint.colors);
    this.say({ hint });
  }

  /** @param {{ reroll: boolean }} move */
  send({ reroll }) {
    if (!this.decision) return;
    const { turn, roll } = this.decision;
    play(this.view.id, { turn, roll, reroll, colors: reroll ? [] : this.colors });
    finishLesson(this.view);
    this.say({});
  }

  /** @param {Color[]} colors */
  #choose(colors) {
    if (!this.decision) return;
    drafts.set(this.view.id, { turn: this.decision.turn, roll: this.decision.roll, colors });
  }
}
