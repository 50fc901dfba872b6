// The offer of notifications, for a player who is waiting for another person. It stays until it is answered.

import { h } from "../ui/dom.js";
import { alert, button } from "../ui/parts.js";
import { Task } from "../ui/task.js";
import { chooseKinds, decline, hasChosen, KINDS, support } from "./device.js";
import { t } from "./text.js";

const task = new Task();

export function pushOffer() {
  const state = support();
  const wasJustBlocked = state === "blocked" && (task.isBusy || task.failure);
  if (hasChosen() || state === "impossible" || (state === "blocked" && !wasJustBlocked)) return false;
  const accept = () => task.run(() => chooseKinds(KINDS));
  return h(
    "section.card.stack.push-offer",
    {},
    state !== "blocked" && h("p", {}, state === "possible" ? t.push.offer : t.push.needsHomeScreen),
    alert(task.failure),
    h(
      "div.buttons",
      {},
      button(state === "possible" ? t.push.decline : t.dismiss, { onclick: decline }),
      state === "possible" && button(t.push.accept, { kind: "primary", off: task.isBusy, onclick: accept }),
    ),
  );
}
