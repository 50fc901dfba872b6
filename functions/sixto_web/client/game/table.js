// A game in play, or the playback of its last turns.

/** @import { GameView } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { t as dailyText } from "../daily/text.js";
import { groupLink } from "../groups/links.js";
import { isOnlyPhone, isYou, stillPlaying } from "../one-phone/party.js";
import { pushOffer } from "../push/offer.js";
import { reactionBar } from "../reactions/bar.js";
import { recentMarks } from "../state/history.js";
import { h } from "../ui/dom.js";
import { page, toolLink } from "../ui/page.js";
import { sharedSign, sharingCard } from "../watching/sharing.js";
import { Choice } from "./choice.js";
import { controls } from "./controls.js";
import { recentTurns, turnLog } from "./log.js";
import { nameTag } from "./names.js";
import { holidayNotice, openingNotice, seatNotice } from "./notices.js";
import { declineOffer, resignButton } from "./resigning.js";
import { rewound } from "./scenes.js";
import { scoreWith } from "./score.js";
import { isSolo, scoreStrip, seatSheet, turnName } from "./seats.js";
import { seatTable } from "./sheet.js";
import { stage } from "./stage.js";
import { t } from "./text.js";
import { tray } from "./tray.js";
import { lessonCard } from "./tutorial.js";

/**
 * @param {GameView} view
 * @param {Sitting} sitting
 */
export function table(view, sitting) {
  const { playback, notices } = sitting;
  const { scene } = playback;
  const number = scene?.turn.number ?? view.turn?.number ?? 0;
  const shown = scene ? rewound(view, number, scene.decided) : view;
  const cover = !scene && sitting.handOver.draw(view);
  const others = shown.seats.filter(({ seat }) => (scene || cover ? !isYou(view, seat) : seat !== view.you.seat));
  const canResign = !view.result && stillPlaying(view).length > 0;
  const isWaiting = canResign && !view.you.decision && !cover && !isOnlyPhone(view);

  return page(
    {
      title: turnName(view, number),
      tab: `${view.you.decision ? t.yourTurn : t.turn(number)} · Sixto`,
      kind: view.you.companions ? "wide playing one-phone" : "wide playing",
      tools: [
        view.rematchOf && !isSolo(view) && h("span.pill.rematch-label", {}, t.rematch),
        view.daily && h("span.pill.daily-label", {}, dailyText.daily.label),
        sharedSign(view),
        toolLink(`#/rules/${view.id}`, "help", t.screens.rules),
      ],
    },
    h(
      "div.board",
      {},
      h(
        "div.notices",
        {},
        notices,
        seatNotice(view, sitting) || openingNotice(view),
        canResign && declineOffer(view, sitting),
        holidayNotice(view),
        sitting.passing.isOn && h("p.notice", {}, t.play.passingToTheEnd),
        isWaiting && pushOffer(),
      ),
      scene ? stage(view, scene, playback) : cover || live(view, sitting),
    ),
    h(
      "div.beside",
      {},
      !cover && lessonCard(view),
      reactionBar(view, sitting, Boolean(cover)),
      others.length > 0 &&
        h("div.stack.sheets", {}, others.map((seat) => seatSheet(shown, seat, recentMarks(view, seat.seat)))),
      h(
        "div.stack.story",
        {},
        recentTurns(view),
        turnLog(view),
        sharingCard(view, sitting),
        groupLink(view),
        canResign && resignButton(view, sitting),
      ),
    ),
  );
}

/** @type {(view: GameView, sitting: Sitting) => import("../ui/dom.js").Child[]} */
function live(view, sitting) {
  const { turn, you } = view;
  const { sheet, score } = view.seats[you.seat] ?? {};
  if (!turn || !sheet || !score) throw new Error("A game in play has a turn, sheets and scores.");
  const choice = new Choice(view);
  if (view.seats[you.seat]?.declined) return [scoreStrip(view, turn.activeSeat), tray(view, turn, choice)];
  const preview = scoreWith(sheet, choice.marks, view.rules.points);
  const marking = choice.decision && {
    options: choice.decision.options,
    chosen: choice.colors,
    preview,
    tap: choice.isOpen ? choice.tap.bind(choice) : undefined,
  };
  return [
    scoreStrip(view, turn.activeSeat),
    tray(view, turn, choice),
    h(
      "div.card.main-sheet.own-sheet",
      { id: `sheet-${you.seat}` },
      !isYou(view, you.seat) && h("p.owner", {}, nameTag(view, you.seat)),
      seatTable(view, you.seat, { marking }),
    ),
    controls(view, choice, { before: score, after: preview }, sitting),
  ];
}
