// A first game explains each rule when it first matters: one lesson for each decision.

/** @import { Decision, GameView } from "../api/types.js" */
import { Store } from "../state/storage.js";
import { h } from "../ui/dom.js";
import { FIRST_TARGET_COLUMN, isSpent } from "./rows.js";
import { t } from "./text.js";

/** @typedef {keyof typeof t.tutorial.lessons} Lesson */

/**
 * The first that applies and is not yet learnt is shown.
 * @type {[Lesson, (view: GameView, decision: Decision) => unknown][]}
 */
const LESSONS = [
  ["mark", (_, { options }) => options.length > 0],
  ["close", (_, { options }) => options.some(({ column }) => column >= FIRST_TARGET_COLUMN)],
  ["end", ({ removedDice }) => removedDice.length > 0],
  ["score", ({ turn }) => turn && turn.number > 1],
  ["target", (_, { blocked }) => blocked?.some(({ rule }) => rule === "target_locked")],
  ["reroll", (_, { canReroll }) => canReroll],
  ["share", ({ turn, you }) => turn?.activeSeat !== you.seat],
];

/** @type {Store<boolean>} */
const learnt = new Store("lesson");

/** @param {GameView} view */
function lessonFor(view) {
  const { decision } = view.you;
  if (!decision || isSpent(view)) return undefined;
  return LESSONS.find(([name, applies]) => !learnt.get(name) && applies(view, decision))?.[0];
}

/**
 * A lesson is learnt by making the move that it came with.
 * @param {GameView} view
 */
export function finishLesson(view) {
  const lesson = lessonFor(view);
  if (lesson) learnt.set(lesson, true);
}

/** @param {GameView} view */
export function lessonCard(view) {
  const lesson = lessonFor(view);
  if (!lesson) return false;
  const skipAll = () => LESSONS.forEach(([name]) => learnt.set(name, true));
  return h(
    "aside.lesson",
    { key: lesson, "aria-label": t.tutorial.title },
    h("p", {}, t.tutorial.lessons[lesson](view.rules)),
    h("button", { type: "button", onclick: skipAll }, t.tutorial.skip),
  );
}
