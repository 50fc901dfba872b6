// What a result offers next.

/** @import { GameView } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { h } from "../ui/dom.js";
import { hasJustAppeared, ignoreHeldKey } from "../ui/double-tap.js";
import { button } from "../ui/parts.js";
import { namesAt } from "./names.js";
import { t } from "./text.js";

/**
 * @param {GameView} view
 * @param {Sitting} sitting
 */
export function rematchOffer(view, { task, act, playback }) {
  const { inRematch, rematchLeavesOut: leftOut = [] } = view.you;
  const isNobodyLeft = leftOut.length > 0 && leftOut.length === view.seats.length - 1;
  const isPossible = view.rematchId ? inRematch !== false : !isNobodyLeft && !task.isRefused;
  const isNew = hasJustAppeared(`${view.id}.result.${playback.isRunning}`);
  return [
    inRematch === false && h("p.rematch-note", {}, t.result.rematchWithoutYou),
    leftOut.length > 0 && h("p.rematch-note", {}, t.result.rematchLeavesOut(namesAt(view, leftOut))),
    h(
      "div.buttons",
      { onkeydown: ignoreHeldKey },
      h("a.button", { href: "#/" }, t.screens.home),
      isPossible
        ? button(view.rematchId ? t.result.toRematch : t.result.rematch, {
            kind: "primary",
            icon: "reroll",
            off: isNew || playback.isRunning || task.isBusy,
            onclick: () => act("rematch"),
          })
        : h("a.button.primary", { href: "#/new" }, t.screens.setup),
    ),
  ];
}
