// A game in play.

/** @import { Color, GameView, Turn } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { h } from "../ui/dom.js";
import { page, toolLink } from "../ui/page.js";
import { button, confirm } from "../ui/parts.js";
import { Choice } from "./choice.js";
import { controls } from "./controls.js";
import { newsCard, turnLog } from "./log.js";
import { scoreWith } from "./score.js";
import { scoreStrip, seatSheet } from "./seats.js";
import { sheetTable } from "./sheet.js";
import { t } from "./text.js";
import { tray } from "./tray.js";

/**
 * @param {GameView} view
 * @param {Turn} turn
 * @param {Sitting} sitting
 */
export function table(view, turn, { turnHistory, task, act, notices }) {
  const { sheet, score, status } = view.seats[view.you.seat] ?? {};
  if (!sheet || !score) throw new Error("A game in play has sheets and scores.");
  const choice = new Choice(view);
  const preview = scoreWith(sheet, choice.marks, view.rules.points);
  const toggle = choice.isOpen ? (/** @type {Color} */ color) => choice.toggle(color) : undefined;
  const marking = choice.decision && {
    options: choice.decision.options,
    chosen: choice.colors,
    preview,
    toggle,
  };
  const resign = async () => (await confirm(t.play.confirmResign)) && act("resign");

  return page(
    {
      title: view.seatCount === 1 ? t.turnOf(turn.number, view.rules.maxTurns) : t.turn(turn.number),
      tab: `${choice.isOpen ? t.yourTurn : t.turn(turn.number)} · Sixto`,
      kind: "wide",
      tools: [toolLink(`#/rules/${view.id}`, "help", t.screens.rules)],
    },
    h(
      "div.board",
      {},
      notices,
      status === "away" &&
        h(
          "div.notice",
          {},
          h("p", {}, t.play.away),
          button(t.play.resume, { kind: "primary", off: task.isBusy, onclick: () => act("resume") }),
        ),
      status === "resigned" && h("p.notice", {}, t.play.resigned),
      scoreStrip(view),
      tray(view, turn, choice, toggle),
      h(
        "div.card.own-sheet",
        { id: `sheet-${view.you.seat}` },
        sheetTable({ label: t.sheet.yours, sheet, score, removed: view.removedDice, marking }),
      ),
      controls(view, choice, { before: score.total, after: preview.total }, task),
    ),
    h(
      "div.beside",
      {},
      // It arrives after the view, so above the sheet it would move the rows under the player's finger.
      newsCard(view, turnHistory),
      view.seats.filter(({ seat }) => seat !== view.you.seat).map((seat) => seatSheet(view, seat)),
      turnLog(view, turnHistory),
      status !== "resigned" && button(t.play.resign, { kind: "quiet", off: task.isBusy, onclick: resign }),
    ),
  );
}
