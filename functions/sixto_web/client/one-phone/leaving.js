// Resigning on a shared phone: one person, or all of them.

/** @import { GameView } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { nameAt } from "../game/names.js";
import { lastOwnTurn } from "../state/history.js";
import { h } from "../ui/dom.js";
import { button, confirm } from "../ui/parts.js";
import { isOnlyPhone, stillPlaying } from "./party.js";
import { t } from "./text.js";

/** @type {(view: GameView, sitting: Sitting) => import("../ui/dom.js").Child} */
export function partyLeaving(view, { task, act }) {
  /** @type {(label: string, words: Parameters<typeof confirm>[0], leave: () => unknown) => import("../ui/dom.js").Child} */
  const way = (label, words, leave) =>
    button(label, { off: task.isBusy, onclick: async () => (await confirm(words)) && leave() });

  // Until somebody here has moved, the player's resignation would decline the game for all of them.
  const mayDecline = !isOnlyPhone(view) && lastOwnTurn(view) === 0;
  const singles = stillPlaying(view).filter(({ playerId }) => !(playerId && mayDecline));
  const areLast = view.seats.filter(({ status }) => status !== "resigned").length === stillPlaying(view).length;
  const detail = areLast ? t.onePhone.totalsDecide : t.onePhone.othersPlayOn;
  return h(
    "details.card.leaving",
    {},
    h("summary", {}, h("h2", {}, t.onePhone.stop)),
    h(
      "div.stack",
      {},
      singles.map(({ seat }) => {
        const name = nameAt(view, seat);
        return way(t.onePhone.resigns(name), { ...t.onePhone.confirmOne, question: t.onePhone.doesResign(name) }, () => act("resign", seat));
      }),
      way(t.onePhone.allStop, { ...t.onePhone.confirmAll, detail }, () => act("resignParty")),
    ),
  );
}
