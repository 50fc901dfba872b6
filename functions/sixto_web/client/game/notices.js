// What the player must know about their own seat and those they wait for, above everything else.

/** @import { GameView } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { t as dailyText } from "../daily/text.js";
import { stillPlaying } from "../one-phone/party.js";
import { standInRead } from "../state/games.js";
import { lastOwnTurn, stoodInTurns } from "../state/history.js";
import { holidaysOf, list } from "../text/format.js";
import { h } from "../ui/dom.js";
import { bringIntoView, button, dismissible } from "../ui/parts.js";
import { ratedText } from "./outcome.js";
import { t } from "./text.js";

const MOST_TURNS_NAMED = 3;

/** @param {number[]} turns */
export const standInText = (turns) =>
  turns.length > MOST_TURNS_NAMED
    ? t.seat.standInOften(turns.length)
    : t.seat.standIn(list(turns.map(String)), turns.length);

/**
 * @param {GameView} view
 * @param {Sitting} sitting
 */
export function seatNotice(view, { task, act }) {
  // The last turns are played back after the end, when there is no seat to take back.
  if (view.result) return false;
  const { status, declined } = view.seats[view.you.seat] ?? {};
  const gone = declined ? t.seat.declined : t.seat.resigned;
  if (stillPlaying(view).length === 0) return h("p.notice", { key: status, role: "status", appeared: bringIntoView }, gone);
  if (status === "away") {
    const resume = button(t.seat.resume, { kind: "primary", off: task.isBusy, onclick: () => act("resume") });
    return h("div.notice", { role: "alert" }, h("p", {}, t.seat.away), resume);
  }
  const unread = stoodInTurns(view).filter((number) => number > (standInRead.get(view.id) ?? 0));
  if (unread.length === 0) return false;
  const warning = view.you.timeoutsLeft === 1 ? ` ${t.seat.oneMoreMiss}` : "";
  return dismissible(standInText(unread) + warning, () => standInRead.set(view.id, Math.max(...unread)));
}

/**
 * What kind of game this is. It goes with the player's first move, because the sheet needs the room.
 * @param {GameView} view
 */
export function openingNotice(view) {
  const text = !view.result && lastOwnTurn(view) === 0 && (view.daily ? dailyText.daily.terms : ratedText(view));
  return text && h("p.notice", {}, text);
}

/** @param {GameView} view */
export function holidayNotice({ seats, waitingFor, you }) {
  const holidays = you.decision ? [] : holidaysOf(seats.filter(({ seat }) => waitingFor.includes(seat)));
  return holidays.length > 0 && h("div.notice", {}, holidays.map((text) => h("p", {}, text)));
}
