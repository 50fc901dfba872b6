// One game, whatever its status: keeps its view fresh and hands it to the lobby, the table or the result.

/** @import { Day, GameView, Problem } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { act, getGame, resignParty } from "../api/calls.js";
import { Refusal } from "../api/http.js";
import { dayOfResult } from "../daily/days.js";
import { goBackOnEscape } from "../game/controls.js";
import { PassingToTheEnd } from "../game/passing.js";
import { Playback } from "../game/playback.js";
import { secondsToNextPoll, secondsToSlowPoll } from "../game/poll-rate.js";
import { finished } from "../game/result.js";
import { table } from "../game/table.js";
import { t } from "../game/text.js";
import { t as groupsText } from "../groups/text.js";
import { GameSocket } from "../live/socket.js";
import { HandOver } from "../one-phone/hand-over.js";
import { actingAs, isOnlyPhone, isOutOfTurn, seatToRead } from "../one-phone/party.js";
import { withoutOpenMarks } from "../one-phone/secrecy.js";
import { isWaitingMatch, noteLostMatch } from "../people/waiting-matches.js";
import { forget, keep, views } from "../state/games.js";
import { keepWithTurns } from "../state/history.js";
import { isHeldUp, onMoveSettled, pendingMoves, refusedMoves } from "../state/outbox.js";
import { poll } from "../state/poll.js";
import { checkSoloResult } from "../state/profiles.js";
import { changed, observed } from "../state/storage.js";
import { explainProblem } from "../text/failures.js";
import { loading, page } from "../ui/page.js";
import { alert, dismissible, go } from "../ui/parts.js";
import { Task } from "../ui/task.js";
import { cancelled, lobby } from "./lobby/lobby.js";
import { noSeat } from "./lobby/no-seat.js";

/**
 * What lasts while the player stays with one game.
 * @typedef {object} Sitting
 * @property {Playback} playback
 * @property {Task} task
 * @property {Task} rematching apart from `task`, because only its own refusal rules a rematch out
 * @property {Task} reacting
 * @property {Task} sharing
 * @property {() => void} afterWrite
 * @property {PassingToTheEnd} passing
 * @property {HandOver} handOver
 * @property {(action: Parameters<typeof act>[1] | "resignParty", seat?: number) => Promise<void>} act for that seat, or for the player
 * @property {Child[]} notices
 * @property {Day | undefined} day of a daily game that has ended
 */

/** @type {import("../router.js").Screen} */
export default function game({ argument: id, left }) {
  const playback = new Playback(left);
  const [task, rematching, reacting, sharing] = [new Task(), new Task(), new Task(), new Task()];
  const passing = new PassingToTheEnd();
  const handOver = new HandOver();
  const dayOf = dayOfResult(left);
  /** @type {{ refusal?: string | undefined, refusedMove?: Problem | undefined }} */
  const told = observed({});
  /** @type {GameView | undefined} */
  let shown;
  const outside = noSeat(id, () => {
    told.refusal = undefined;
    pollAgain("now");
  });

  async function refresh() {
    const held = views.get(id);
    try {
      const seat = held && actingAs(held.view, seatToRead(held.view));
      const isNew = await keepWithTurns(id, (after) => getGame(id, after, held?.view.turns && held.etag, seat));
      told.refusal = undefined;
      if (isNew && isOutOfTurn(views.get(id)?.view)) pollAgain("now");
      return isSettled(views.get(id)?.view) ? "done" : isNew ? "changed" : "same";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.problem.status === 404) {
        shown ??= held?.view;
        if (held && isWaitingMatch(held.view)) noteLostMatch(held.view);
        if (held) forget(id);
        for (const moves of [pendingMoves, refusedMoves]) moves.delete(id);
        if (!shown) await outside.lookForInvitation();
      }
      // The answer may be older than the seat that the player has accepted since.
      if (error.problem.status !== 404 || !views.get(id)) told.refusal = error.explain();
      return "done";
    }
  }

  let heardOf = 0;
  const socket = new GameSocket(left, (version) => {
    heardOf = Math.max(heardOf, version);
    readWhatWasHeard();
  });

  /** The socket tells of the player's own writes too, and sooner than their answers. */
  function readWhatWasHeard() {
    if (task.isBusy || (pendingMoves.get(id) && !isHeldUp(id))) return;
    if (heardOf > (views.get(id)?.view.version ?? Infinity)) pollAgain("now");
    heardOf = 0;
  }

  const pollAgain = poll(refresh, left, () => {
    const view = views.get(id)?.view;
    const seconds = view && socket.isOpen ? secondsToSlowPoll(view) : secondsToNextPoll(view);
    return [seconds, seconds];
  });

  /** A write has answered with the new view, so the next poll can wait. */
  function afterWrite() {
    told.refusedMove = undefined;
    task.forgetFailure();
    const view = views.get(id)?.view;
    pollAgain(refusedMoves.get(id) || !view?.turns || isOutOfTurn(view) ? "now" : "soon");
  }

  /** @type {Sitting["act"]} */
  const perform = (action, seat) =>
    (action === "rematch" ? rematching : task).run(async () => {
      if (action === "rematch") {
        if (shown?.groupId) rematching.wording = { too_many_games: groupsText.groups.problems.too_many_games };
        const next = keep(await act(id, action));
        return left.aborted || go(`#/games/${next}`);
      }
      if (action === "start" || action === "fill") keep(await act(id, action));
      else await keepWithTurns(id, (after) => (action === "resignParty" ? resignParty(id, after) : act(id, action, after, seat)));
      afterWrite();
    });

  /** Once a refusal is on this screen it is read, and the list of games need not point to it. */
  function refusedMove() {
    const unread = !document.hidden && refusedMoves.get(id);
    if (unread) {
      told.refusedMove = unread;
      refusedMoves.delete(id);
    }
    const text = told.refusedMove && `${t.play.moveRefused} ${explainProblem(told.refusedMove)}`;
    return text && dismissible(text, () => (told.refusedMove = undefined), "bad");
  }

  /** @param {GameView} view */
  function follow(view) {
    if (shown && shown.status !== view.status) scrollTo(0, 0);
    if (view.rematchId !== shown?.rematchId) rematching.forgetFailure();
    if (shown?.status !== view.status && (view.turn || view.result)) task.forgetFailure();
    if (view.turn?.number !== shown?.turn?.number) reacting.forgetFailure();
    if (view.watchUrl !== shown?.watchUrl) sharing.forgetFailure();
    if (view.result && !shown?.result) checkSoloResult(view, left);
    shown = view;
    playback.follow(view);
    passing.follow(view);
    if (passing.isOn && view.turn) playback.skip();
  }

  onMoveSettled((gameId) => gameId === id && afterWrite(), left);
  document.addEventListener("keydown", goBackOnEscape, { signal: left });
  document.addEventListener("visibilitychange", changed, { signal: left });

  return () => {
    const held = views.get(id)?.view ?? shown;
    socket.follow(!told.refusal && othersCanChange(held) ? held : undefined);
    readWhatWasHeard();
    if (told.refusal) return outside.draw(told.refusal, shown);
    // Only its turns tell which marks of a view a shared phone must hide.
    if (!held || (held.turn && held.you.companions && !held.turns)) return page({ title: t.game }, loading());
    const view = withoutOpenMarks(held);
    follow(view);
    const notices = [refusedMove(), alert(rematching.failure ?? task.failure)];
    const sitting = { playback, task, rematching, reacting, sharing, afterWrite, passing, handOver, act: perform, notices, day: dayOf(view) };
    if (view.turn || playback.scene) return table(view, sitting);
    if (view.result) return finished(view, view.result, sitting);
    return view.status === "lobby" ? lobby(view, sitting) : cancelled(view);
  };
}

/** @param {GameView | undefined} view */
const othersCanChange = (view) => view && !isSettled(view) && (view.status === "lobby" || !isOnlyPhone(view));

/**
 * After the end, only the ratings and another person's rematch can change the view.
 * @param {GameView | undefined} view
 */
function isSettled(view) {
  if (view?.status !== "finished") return view?.status === "cancelled";
  return !view.result?.ratingPending && (isOnlyPhone(view) || view.you.inRematch !== undefined);
}
