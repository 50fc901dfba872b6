import { signal } from "@preact/signals";
import type { GameView } from "../api/types.ts";
import { hasTurns, takeUnseen } from "../state/history.ts";
import { type Scene, scenesOf } from "./scenes.ts";

const MOST_TURNS = 4;
const SCENE_MS = { reroll: 1100, miss: 2200, marks: 1300, pass: 900, close: 2200 };
/** At a full table the scenes of each player's marks are shorter. */
const CROWDED_MARKS_MS = 800;
const EXPLANATION_MS = 5000;
const COUNT_STEPS = 24;
const COUNT_STEP_MS = 50;

const isOnDice = (target: EventTarget | null) => target instanceof Element && target.closest(".dice");

/** Shows what happened since the player last looked, one scene after another, and then counts a result up. */
export class Playback {
  /** The colour of the faded die of this scene that the player has tapped. */
  readonly askedAbout = signal<string>();
  private scenes = signal<Scene[]>([]);
  private stepsToCount = signal(0);
  private timer = 0;
  private last?: GameView;

  constructor(left: AbortSignal) {
    left.addEventListener("abort", () => clearTimeout(this.timer));
    document.addEventListener("click", ({ target }) => isOnDice(target) || this.skip(), { signal: left });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.skip(), { signal: left });
  }

  get scene(): Scene | undefined {
    return this.scenes.value[0];
  }

  /** How much of the final totals to show, from 0 to 1. */
  get counted(): number {
    return 1 - this.stepsToCount.value / COUNT_STEPS;
  }

  get isRunning(): boolean {
    return this.scene !== undefined || this.counted < 1;
  }

  follow(view: GameView): void {
    const { last, isRunning: wasRunning } = this;
    if (document.hidden || !hasTurns(view) || view.version === last?.version) return;
    this.last = view;
    const unseen = takeUnseen(view);
    const [before, now] = [last?.you.decision, view.you.decision];
    // A late move of somebody else must not take the sheet from under the player's finger.
    if (now && before?.turn === now.turn && before.roll === now.roll) return;
    const lastRolled = (last ? last.turn : unseen[0]?.turn)?.number ?? Infinity;
    const scenes = (view.turns ?? []).slice(-MOST_TURNS).flatMap((turn) =>
      scenesOf(view, turn, unseen.find((one) => one.turn === turn)?.decisions ?? [], turn.number > lastRolled)
    );
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const shown = scenes.filter(({ kind }) => !isStill || kind === "miss" || kind === "close");
    this.scenes.value = [...this.scenes.value, ...shown];
    if (view.result && unseen.length > 0 && !isStill) this.stepsToCount.value = COUNT_STEPS;
    if (!wasRunning) this.schedule();
  }

  /** Holds the scene for long enough to read why the die is faded. */
  askAbout = (color: string): void => {
    this.askedAbout.value = color;
    this.schedule();
  };

  skip = (): void => {
    if (!this.isRunning) return;
    clearTimeout(this.timer);
    [this.scenes.value, this.askedAbout.value, this.stepsToCount.value] = [[], undefined, 0];
  };

  private schedule(): void {
    clearTimeout(this.timer);
    if (!this.isRunning) return;
    const kind = this.scene?.kind;
    const isCrowded = kind === "marks" && (this.last?.seats.length ?? 0) > 3;
    const usualMs = isCrowded ? CROWDED_MARKS_MS : kind ? SCENE_MS[kind] : COUNT_STEP_MS;
    this.timer = setTimeout(() => {
      if (kind) this.scenes.value = this.scenes.value.slice(1);
      else this.stepsToCount.value--;
      this.askedAbout.value = undefined;
      this.schedule();
    }, this.askedAbout.value ? EXPLANATION_MS : usualMs);
  }
}
