// A finished game.

/** @import { GameView, Result } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { list, nameOf, points } from "../text/format.js";
import { wordFor } from "../text/language.js";
import { avatar } from "../ui/avatar.js";
import { scatteredDice } from "../ui/dice.js";
import { h } from "../ui/dom.js";
import { hasJustAppeared } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { button } from "../ui/parts.js";
import { turnLog } from "./log.js";
import { nameAt, seatSheet } from "./seats.js";
import { t } from "./text.js";

/**
 * @param {GameView} view
 * @param {Result} result
 * @param {Sitting} sitting
 */
export function finished(view, result, { turnHistory, task, act, notices }) {
  const standings = result.ranking.map(({ seat, rank, total }) => {
    const status = wordFor(t.seatStatus, view.seats[seat]?.status ?? "");
    return h(
      "li.line",
      { class: [result.winners.includes(seat) && "winner"] },
      h("span.rank", {}, `${rank}.`),
      avatar(view.seats[seat]),
      h("span.who", {}, h("span.name", {}, nameAt(view, seat)), status && h("span.pill", {}, status)),
      h("b.total", {}, points(total)),
    );
  });
  return page(
    { title: t.result.title, kind: "wide result" },
    h(
      "div.board",
      {},
      h(
        "section.felt.hero",
        {},
        result.winners.includes(view.you.seat)
          ? h("div.cup", {}, icon("cup"))
          : scatteredDice([2, 5, 1, 4, 6, 3]),
        h("h2.verdict", { role: "status" }, verdict(view, result)),
        h("p", {}, wordFor(t.result.reasons, result.reason)),
      ),
      h("ol.card.ranking", { "aria-label": t.result.ranking }, standings),
      notices,
      h(
        "div.buttons",
        {},
        h("a.button", { href: "#/" }, t.screens.home),
        task.isRefused
          ? h("a.button.primary", { href: "#/new" }, t.screens.setup)
          : button(view.rematchId ? t.result.toRematch : t.result.rematch, {
              kind: "primary",
              icon: "reroll",
              off: hasJustAppeared(`${view.id}.result`) || task.isBusy,
              onclick: () => act("rematch"),
            }),
      ),
    ),
    h(
      "div.beside",
      {},
      result.ranking.flatMap(({ seat }) => view.seats[seat] ?? []).map((seat) => seatSheet(view, seat)),
      turnLog(view, turnHistory),
      h(
        "details.card.fairness",
        {},
        h("summary", {}, h("h2", {}, t.result.fairness)),
        h("p", {}, t.result.fairnessDetail),
        h(
          "dl",
          {},
          h("dt", {}, "SHA-256"),
          h("dd", {}, view.fairness.commitment),
          h("dt", {}, "Seed"),
          h("dd", {}, view.fairness.seed),
        ),
      ),
    ),
  );
}

/** @type {(view: GameView, result: Result) => string} */
function verdict({ seats, you }, { winners }) {
  if (winners.length === 0) return t.result.noWinner;
  if (seats.length === 1) return t.result.alone(points(seats[0]?.score?.total ?? 0));
  if (winners.includes(you.seat)) return winners.length === 1 ? t.result.youWin : t.result.youShare;
  return t.result.theyWin(list(winners.map((seat) => nameOf(seats[seat]))), winners.length);
}
