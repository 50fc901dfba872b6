// One game, whatever its status: keeps its view fresh and hands it to the lobby, the table or the result.

/** @import { GameView } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { act, getGame } from "../api/calls.js";
import { NoAnswer, Refusal, serverNow } from "../api/http.js";
import { finished } from "../game/result.js";
import { table } from "../game/table.js";
import { t } from "../game/text.js";
import { keep, views } from "../state/games.js";
import { TurnHistory } from "../state/history.js";
import { onMoveSettled, refusedMoves } from "../state/outbox.js";
import { poll } from "../state/poll.js";
import { changed } from "../state/storage.js";
import { explainProblem } from "../text/failures.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loading, page } from "../ui/page.js";
import { alert, go } from "../ui/parts.js";
import { Task } from "../ui/task.js";
import { cancelled, lobby } from "./lobby/lobby.js";

/**
 * What lasts while the player stays with one game.
 * @typedef {object} Sitting
 * @property {TurnHistory} turnHistory
 * @property {Task} task
 * @property {(action: Parameters<typeof act>[1]) => Promise<void>} act
 * @property {Child[]} notices
 */

/** @type {import("../router.js").Screen} */
export default function game({ argument: id, left }) {
  const turnHistory = new TurnHistory();
  const task = new Task();
  /** @type {GameView | undefined} */
  let view;
  /** @type {string | undefined} */
  let refusal;

  async function refresh() {
    try {
      const fresh = await getGame(id, views.get(id)?.etag);
      if (fresh) keep(fresh);
      await catchUp();
      if (view && isSettled(view)) return "done";
      return fresh ? "changed" : "same";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.explain();
      changed();
      return "done";
    }
  }

  async function catchUp() {
    view = views.get(id)?.view ?? view;
    if (!view) return;
    await turnHistory.update(view);
    changed();
  }

  const pollAgain = poll(refresh, left, () => pollRate(views.get(id)?.view));

  /** A write has answered with the new view, so the next poll can wait. */
  function afterWrite() {
    turnHistory.news = [];
    task.forgetFailure();
    pollAgain(refusedMoves.get(id) ? "now" : "soon");
    catchUp().catch((error) => error instanceof NoAnswer || error instanceof Refusal || reportError(error));
  }

  /** @type {Sitting["act"]} */
  const perform = (action) =>
    task.run(async () => {
      const answered = keep(await act(id, action));
      if (left.aborted) return;
      if (answered === id) afterWrite();
      else go(`#/games/${answered}`);
      scrollTo(0, 0);
    });

  onMoveSettled(afterWrite, left);
  document.addEventListener("visibilitychange", () => document.hidden && turnHistory.noteAbsence(), {
    signal: left,
  });

  return () => {
    view = views.get(id)?.view ?? view;
    if (refusal || !view) return page({ title: t.game }, refusal ? alert(refusal) : loading());
    const sitting = { turnHistory, task, act: perform, notices: [refusedMove(id), alert(task.failure)] };
    if (view.result) return finished(view, view.result, sitting);
    if (view.turn) return table(view, view.turn, sitting);
    return view.status === "lobby" ? lobby(view, sitting) : cancelled();
  };
}

/**
 * Every poll is billed, so it is quick only where the player waits. With a short clock it stays quick,
 * because his time runs from the other's move and not from when he sees it.
 * @param {GameView | undefined} view
 * @returns {import("../state/poll.js").Rate}
 */
function pollRate(view) {
  if (view?.you.decision) {
    // Just after the deadline, and from then on ever more slowly.
    const seconds = Math.abs(Date.parse(view.you.decision.deadline) - serverNow()) / 1000 + 1;
    return [Math.min(15, seconds), Math.min(60, seconds)];
  }
  if (view?.result) return [3, 60];
  return [1, Math.min(30, (view?.turnSeconds ?? Infinity) / 20)];
}

/**
 * After the end, only another person's rematch can change the view.
 * @param {GameView} view
 */
function isSettled({ status, rematchId, seats }) {
  const isAlone = seats.filter((seat) => !seat.bot).length === 1;
  return status === "cancelled" || (status === "finished" && (isAlone || rematchId !== undefined));
}

/** @param {string} id */
function refusedMove(id) {
  const problem = refusedMoves.get(id);
  const dismiss = () => refusedMoves.delete(id);
  return (
    problem &&
    h(
      "div.notice.bad.line",
      { role: "alert" },
      h("p", {}, `${t.play.moveRefused} ${explainProblem(problem)}`),
      h("button.tool", { "aria-label": t.dismiss, onclick: dismiss }, icon("cross")),
    )
  );
}
