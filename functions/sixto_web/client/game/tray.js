// The dice, and in a line above them who is to act.

/** @import { Color, GameView, Turn } from "../api/types.js" */
/** @import { Choice } from "./choice.js" */
import { list, nameOf } from "../text/format.js";
import { countdown } from "../ui/countdown.js";
import { COLORS, die } from "../ui/dice.js";
import { h } from "../ui/dom.js";
import { icon, shape } from "../ui/icons.js";
import { optionLabel } from "./sheet.js";
import { t } from "./text.js";

/**
 * @param {GameView} view
 * @param {Turn} turn
 * @param {Choice} choice
 * @param {((color: Color) => void) | undefined} toggle
 */
export function tray(view, turn, choice, toggle) {
  /** @param {Color} color */
  function slot(color) {
    const number = turn.dice[color];
    const option = choice.decision?.options.find((option) => option.color === color);
    const isChosen = choice.colors.includes(color);
    if (number === undefined) {
      const label = t.play.dieLeft(t.colors[color]);
      return h(
        "div.slot",
        { class: [color], role: "img", "aria-label": label },
        h("span.gone", {}, icon("flag")),
        h("span.under", {}, shape(color)),
      );
    }
    const face = [die(color, number), h("span.under", {}, shape(color), isChosen && icon("check"))];
    if (!option || !toggle) {
      const classes = [color, choice.decision && !option && "useless", isChosen && "chosen"];
      return h(
        "div.slot",
        { class: classes, role: "img", "aria-label": `${t.colors[color]} ${number}` },
        face,
      );
    }
    // The keyboard reaches the same choice on the sheet.
    const props = {
      type: "button",
      tabindex: -1,
      "aria-pressed": isChosen,
      "aria-label": optionLabel(option, number),
    };
    return h(
      "button.slot",
      { ...props, class: [color, isChosen && "chosen"], onclick: () => toggle(color) },
      face,
    );
  }

  const spoken = COLORS.flatMap((color) =>
    turn.dice[color] ? [`${t.colors[color]} ${turn.dice[color]}`] : [],
  );
  return h(
    "div.tray.felt",
    {},
    h(
      "div.line",
      {},
      h(
        "p.status",
        { role: "status" },
        h("span.spoken", {}, `${t.turn(turn.number)}. `),
        status(view, turn),
        h("span.spoken", {}, `. ${spoken.join(", ")}`),
      ),
      choice.decision && countdown(choice.decision.deadline),
    ),
    h("div.dice", { key: `${turn.number}.${turn.roll}` }, COLORS.map(slot)),
  );
}

/** @type {(view: GameView, turn: Turn) => string} */
function status({ you, seats, waitingFor }, turn) {
  const active = nameOf(seats[turn.activeSeat]);
  if (you.decision) {
    if (turn.activeSeat !== you.seat) return t.play.theirRoll(active);
    return turn.roll === 1 ? t.play.yourRoll : t.play.yourSecondRoll;
  }
  if (!turn.final) return t.play.mayReroll(active);
  if (waitingFor.length === 0) return t.play.waitingForOthers;
  return t.waitingFor(list(waitingFor.map((seat) => nameOf(seats[seat]))));
}
