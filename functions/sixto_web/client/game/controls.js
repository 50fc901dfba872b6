// The buttons that decide, under the sheet.

/** @import { GameView, Score } from "../api/types.js" */
/** @import { Task } from "../ui/task.js" */
/** @import { Choice } from "./choice.js" */
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { outlook } from "./outlook.js";
import { t } from "./text.js";

/**
 * @param {GameView} view
 * @param {Choice} choice
 * @param {{ before: Score, after: Score }} scores
 * @param {Task} task
 */
export function controls(view, choice, scores, task) {
  if (!choice.decision && !choice.pending) return false;
  return h(
    "div.controls.turn-controls",
    {},
    h("div.outlook", { role: "status" }, outlook(view, choice, scores)),
    h("div.buttons", {}, choice.remark?.asksToPass ? passButtons(choice) : moveButtons(view, choice, task)),
  );
}

/** @type {(view: GameView, choice: Choice, task: Task) => import("../ui/dom.js").Child[]} */
function moveButtons(view, choice, task) {
  const { decision, marks, isOpen } = choice;
  return [
    view.hints &&
      button(t.play.hint, {
        kind: "hint",
        icon: "hint",
        off: !isOpen || task.isBusy,
        onclick: () => task.run(() => choice.takeHint()),
      }),
    decision?.canReroll &&
      button(t.play.reroll, {
        icon: "reroll",
        off: !isOpen,
        onclick: () => choice.send({ reroll: true }),
      }),
    button(marks.length > 0 ? t.play.mark(marks.length) : t.play.pass, {
      kind: marks.length > 0 ? "confirm primary" : "confirm",
      off: !isOpen,
      onclick: () => (marks.length > 0 ? choice.send({ reroll: false }) : choice.say({ asksToPass: true })),
    }),
  ];
}

/**
 * "Go back" takes the place and the focus of "Pass", so no number of taps on one spot passes a turn.
 * @param {Choice} choice
 * @returns {import("../ui/dom.js").Child[]}
 */
function passButtons(choice) {
  return [
    false,
    button(t.play.yesPass, { kind: "really", onclick: () => choice.send({ reroll: false }) }),
    button(t.play.keepChoosing, { kind: "confirm", onclick: () => choice.say({}) }),
  ];
}
