// Shows what happened since the player last looked, one scene after another, and then counts a result up.

/** @import { Color, GameView } from "../api/types.js" */
/** @import { Scene } from "./scenes.js" */
import { takeUnseen } from "../state/history.js";
import { changed } from "../state/storage.js";
import { scenesOf } from "./scenes.js";

const MOST_TURNS = 4;
const SCENE_MS = { reroll: 1100, miss: 2200, marks: 1300, pass: 900, close: 2200 };
/** At a full table the scenes of each player's marks are shorter. */
const CROWDED_MARKS_MS = 800;
const EXPLANATION_MS = 5000;
const COUNT_STEPS = 24;
const COUNT_STEP_MS = 50;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {EventTarget | null} target */
const isOnDice = (target) => target instanceof Element && target.closest(".dice");

export class Playback {
  /** @type {Scene[]} */
  #scenes = [];
  #stepsToCount = 0;
  #timer = 0;

  /** @type {GameView | undefined} */
  #last;

  /**
   * The faded die of this scene that the player has tapped.
   * @type {Color | undefined}
   */
  askedAbout;

  /** @param {AbortSignal} left */
  constructor(left) {
    const until = { signal: left };
    left.addEventListener("abort", () => clearTimeout(this.#timer));
    document.addEventListener("click", ({ target }) => isOnDice(target) || this.skip(), until);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.skip(), until);
  }

  get scene() {
    return this.#scenes[0];
  }

  /** How much of the final totals to show, from 0 to 1. */
  get counted() {
    return 1 - this.#stepsToCount / COUNT_STEPS;
  }

  get isRunning() {
    return this.#scenes.length > 0 || this.#stepsToCount > 0;
  }

  /** @param {GameView} view */
  follow(view) {
    const last = this.#last;
    if (document.hidden || !view.turns || view.version === last?.version) return;
    this.#last = view;
    const unseen = takeUnseen(view);
    const [before, now] = [last?.you.decision, view.you.decision];
    // A late move of somebody else must not take the sheet from under the player's finger.
    if (now && before?.turn === now.turn && before.roll === now.roll) return;

    const wasRunning = this.isRunning;
    const lastRolled = last ? (last.turn?.number ?? Infinity) : (unseen[0]?.turn.number ?? Infinity);
    const scenes = view.turns.slice(-MOST_TURNS).flatMap((turn) => {
      const decisions = unseen.find((one) => one.turn === turn)?.decisions ?? [];
      return scenesOf(view, turn, decisions, turn.number > lastRolled);
    });
    const isShown = (/** @type {Scene} */ { kind }) =>
      !stillness.matches || kind === "miss" || kind === "close";
    this.#scenes.push(...scenes.filter(isShown));
    if (view.result && unseen.length > 0 && !stillness.matches) this.#stepsToCount = COUNT_STEPS;
    if (!wasRunning) this.#schedule();
  }

  /**
   * Holds the scene for long enough to read why the die is faded.
   * @param {Color} color
   */
  askAbout(color) {
    clearTimeout(this.#timer);
    this.askedAbout = color;
    this.#schedule();
    changed();
  }

  skip() {
    if (!this.isRunning) return;
    clearTimeout(this.#timer);
    this.#scenes = [];
    this.askedAbout = undefined;
    this.#stepsToCount = 0;
    changed();
  }

  #schedule() {
    if (!this.isRunning) return;
    const kind = this.scene?.kind;
    const isCrowded = kind === "marks" && (this.#last?.seats.length ?? 0) > 3;
    const usualMs = isCrowded ? CROWDED_MARKS_MS : kind ? SCENE_MS[kind] : COUNT_STEP_MS;
    this.#timer = setTimeout(
      () => {
        if (!this.#scenes.shift()) this.#stepsToCount--;
        this.askedAbout = undefined;
        this.#schedule();
        changed();
      },
      this.askedAbout ? EXPLANATION_MS : usualMs,
    );
  }
}
