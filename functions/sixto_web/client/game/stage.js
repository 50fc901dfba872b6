// One scene of a playback, in the place of the dice, the sheet and the buttons.

/** @import { GameView } from "../api/types.js" */
/** @import { Scene } from "./scenes.js" */
import { h } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { nameTag } from "./names.js";
import { rewound } from "./scenes.js";
import { scoreStrip } from "./seats.js";
import { seatTable } from "./sheet.js";
import { t } from "./text.js";
import { pastTray } from "./tray.js";

/**
 * @param {GameView} view
 * @param {Scene} scene
 * @param {() => void} skip
 */
export function stage(view, scene, skip) {
  const { turn, seat, marks, kind } = scene;
  const then = rewound(view, turn.number, scene.decided);
  const isOwn = seat === view.you.seat;
  return [
    scoreStrip(then, turn.activeSeat, isOwn ? undefined : seat),
    pastTray(scene),
    h(
      "div.card.main-sheet.staged",
      { class: [!isOwn && "theirs", kind === "close" && "closing"] },
      h("p.owner", { "aria-hidden": true }, nameTag(view, seat)),
      seatTable(then, seat, { highlighted: marks }),
    ),
    h(
      "div.controls.turn-controls",
      {},
      h("div.outlook", { role: "status" }, kind === "close" && h("p", {}, t.playback.dieLeaves)),
      h("div.buttons", {}, false, false, button(t.playback.skip, { kind: "skip", onclick: skip })),
    ),
  ];
}
