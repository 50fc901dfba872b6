// The bar under the sheet: what the chosen marks would do, and the buttons that decide.

/** @import { GameView } from "../api/types.js" */
/** @import { Task } from "../ui/task.js" */
/** @import { Choice } from "./choice.js" */
import { isHeldUp } from "../state/outbox.js";
import { change, list, points } from "../text/format.js";
import { h } from "../ui/dom.js";
import { hasJustAppeared } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/parts.js";
import { sum } from "./score.js";
import { t } from "./text.js";

/**
 * @param {GameView} view
 * @param {Choice} choice
 * @param {{ before: number, after: number }} totals
 * @param {Task} task
 */
export function controls(view, choice, totals, task) {
  const { decision, marks, isOpen } = choice;
  if (!decision && !choice.pending) return false;
  const isRolling = hasJustAppeared(`${view.id}.${decision?.turn}.${decision?.roll}`);
  const reroll = () => choice.send({ reroll: true });
  return h(
    "div.controls",
    {},
    h("div.outlook", { role: "status" }, outlook(view, choice, totals)),
    h(
      "div.buttons",
      {},
      view.hints &&
        button(t.play.hint, {
          kind: "hint",
          icon: "hint",
          off: !isOpen || task.isBusy,
          onclick: () => task.run(() => choice.takeHint()),
        }),
      decision?.canReroll &&
        button(t.play.reroll, { icon: "reroll", off: !isOpen || isRolling, onclick: reroll }),
      button(marks.length > 0 ? t.play.marks(marks.length) : t.play.pass, {
        kind: marks.length > 0 ? "confirm primary" : "confirm",
        off: !isOpen || (isRolling && marks.length === 0),
        onclick: () => choice.send({ reroll: false }),
      }),
    ),
  );
}

/**
 * @param {GameView} view
 * @param {Choice} choice
 * @param {{ before: number, after: number }} totals
 */
function outlook(view, { decision, marks, pending, hint }, { before, after }) {
  if (pending && isHeldUp(view.id)) return [h("p.held-up", {}, icon("clock"), t.play.pending)];
  if (pending) return [h("p", {}, t.play.sending)];
  if (marks.length === 0) {
    const advice = hint
      ? t.play.hints[hint]
      : decision?.options.length
        ? t.play.tapToMark
        : t.play.nothingFits;
    return [h("p", {}, hint && icon("hint"), advice)];
  }
  const closed = marks.filter((mark) => mark.closesRow).map((mark) => t.colors[mark.color]);
  const effects = [
    t.play.skips(sum(marks.map((mark) => mark.skips))),
    ...(closed.length ? [t.play.closes(list(closed))] : []),
  ];
  return [
    h("p", {}, hint && [icon("hint"), h("span.spoken", {}, t.play.hints[hint])], effects.join(" · ")),
    h(
      "p.preview",
      {},
      h("span.spoken", {}, t.play.scoreBecomes),
      h("span.before", { "aria-hidden": true }, points(before), icon("arrow")),
      h("b", {}, points(after)),
      h("span.pill", { class: [after > before && "good", after < before && "bad"] }, change(after - before)),
    ),
  ];
}
