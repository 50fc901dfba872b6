// What happened, turn by turn: the latest turns in the open, and all of them behind a fold.

/** @import { GameView, PastDecision, PastTurn } from "../api/types.js" */
import { isYou } from "../one-phone/party.js";
import { lastOwnTurn } from "../state/history.js";
import { change } from "../text/format.js";
import { wordFor } from "../text/language.js";
import { chip, COLORS } from "../ui/dice.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameAt, nameTag } from "./names.js";
import { t } from "./text.js";

const MOST_RECENT_TURNS = 3;

/** @param {GameView} view */
const newestFirst = ({ turns = [] }) => turns.filter((turn) => turn.decisions.length > 0).reverse();

/** @param {GameView} view */
export function recentTurns(view) {
  const since = lastOwnTurn(view);
  const turns = newestFirst(view).filter((turn) => turn.number >= since);
  if (turns.length === 0) return false;
  const entries = turns.slice(0, MOST_RECENT_TURNS).map((turn) => entry(view, turn));
  return h("section.card.turns.recent", {}, h("h2", {}, t.log.recent), h("ol", {}, entries));
}

/** @param {GameView} view */
export function turnLog(view) {
  const entries = newestFirst(view).map((turn) => entry(view, turn));
  if (entries.length === 0) return false;
  return h("details.card.turns.log", {}, h("summary", {}, h("h2", {}, t.log.title)), h("ol", {}, entries));
}

/** @type {(view: GameView, turn: PastTurn) => import("../ui/dom.js").Tag} */
function entry(view, turn) {
  const rolls = turn.rolls.map((dice, index) =>
    h(
      "li.roll",
      { class: [index < turn.rolls.length - 1 && "replaced"] },
      h("span.name", {}, index === 0 ? t.log.roll : t.log.reroll),
      h(
        "span.marks",
        {},
        COLORS.map((color) => dice[color] && chip(color, dice[color])),
      ),
    ),
  );
  const closings = turn.decisions.flatMap(({ seat, marks }) =>
    marks
      .filter((mark) => mark.closes)
      .map(({ color }) => {
        const text = isYou(view, seat)
          ? t.playback.youClose(t.colors[color])
          : t.playback.closes(nameAt(view, seat), t.colors[color]);
        return h("li.event", {}, icon("flag"), text);
      }),
  );
  const roller = isYou(view, turn.activeSeat) ? t.play.yourRoll : t.log.rolledBy(nameAt(view, turn.activeSeat));
  return h(
    "li",
    { key: turn.number },
    h("h3", {}, `${t.turn(turn.number)} · ${roller}`),
    h(
      "ul.moves",
      {},
      rolls,
      turn.decisions.filter(({ seat }) => !view.seats[seat]?.declined).map((decision) => line(view, turn, decision)),
      closings,
    ),
  );
}

/** @type {(view: GameView, turn: PastTurn, decision: PastDecision) => import("../ui/dom.js").Child} */
function line(view, turn, { seat, marks, decidedBy, scoreChange }) {
  const note = wordFor(t.log.decidedBy, decidedBy);
  const chips = marks.map(({ color }) => chip(color, turn.rolls.at(-1)?.[color]));
  // The history does not tell whether such a pass came before the seat resigned or after.
  const forced = view.seats[seat]?.status === "resigned" ? t.log.noMarks : t.log.nothingFit;
  const none = decidedBy === "automatic" ? forced : t.log.passed;
  return h(
    "li",
    {},
    nameTag(view, seat),
    h("span.marks", {}, note && h("span.pill", {}, note), chips.length > 0 ? chips : none),
    h("b", {}, change(scoreChange)),
  );
}
