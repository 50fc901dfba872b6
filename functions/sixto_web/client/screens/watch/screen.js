// A game from no seat: by its link at #/watch/{code}, or as a member of its group at #/group-game/{group}/{game}.

/** @import { GameView, Result, Turn, WatchedGame } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { watchGame } from "../../api/calls.js";
import { Refusal } from "../../api/http.js";
import { turnLog } from "../../game/log.js";
import { nameAt, namesAt } from "../../game/names.js";
import { endingOf } from "../../game/outcome.js";
import { ranking, verdict } from "../../game/ranking.js";
import { scoreStrip, seatSheet } from "../../game/seats.js";
import { t as game } from "../../game/text.js";
import { choosingTray } from "../../game/tray.js";
import { watchGroupGame } from "../../groups/calls.js";
import { poll } from "../../state/poll.js";
import { session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { wordFor } from "../../text/language.js";
import { h } from "../../ui/dom.js";
import { loading, page } from "../../ui/page.js";
import { alert } from "../../ui/parts.js";
import { t } from "../../watching/text.js";
import { afterTurn, fromNoSeat } from "../../watching/watched.js";
import { stepping } from "./steps.js";

/** @type {import("../../router.js").Screen} */
export default function watch({ argument, detail: gameId, left }) {
  /** @type {{ game?: WatchedGame | undefined, refusal?: string | undefined }} */
  const state = observed({});
  let etag = "";
  const steps = stepping(() => (state.game?.result ? state.game.turns : []), left);

  async function refresh() {
    const held = state.game?.turns.filter((turn) => turn.complete) ?? [];
    const from = { after: held.at(-1)?.number ?? 0, etag };
    try {
      const answer = await (gameId ? watchGroupGame(argument, gameId, from) : watchGame(argument, from));
      if (answer.body) {
        etag = answer.etag;
        Object.assign(state, { game: { ...answer.body, turns: [...held, ...answer.body.turns] }, refusal: undefined });
      }
      return state.game?.result || state.game?.status === "cancelled" ? "done" : answer.body ? "changed" : "same";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      etag = "";
      Object.assign(state, { game: undefined, refusal: error.explain({ not_found: gameId ? t.watching.gone : t.watching.withdrawn }) });
      return "done";
    }
  }
  poll(refresh, left);

  return () => {
    const frame = { title: t.watching.title, back: gameId ? `#/group/${argument}` : undefined };
    const offer = !session() && h("a.button.primary", { href: "#/" }, t.watching.play);
    if (!state.game) return page(frame, state.refusal ? [alert(state.refusal), offer] : loading());
    const view = fromNoSeat(state.game);
    if (!view.turn && !view.result) return page(frame, notPlayed(view), offer);
    const past = steps.turn();
    const shown = past ? afterTurn(view, past) : view;
    const turn = past ? { ...past, roll: past.rolls.length, dice: past.rolls.at(-1) ?? {} } : view.turn;
    const ringed = view.result ? past : state.game.turns.filter(({ decisions }) => decisions.length > 0).at(-1);
    const sheets = shown.seats.map((seat) => seatSheet(shown, seat, ringed?.decisions.find((one) => one.seat === seat.seat)?.marks));
    return page(
      { ...frame, kind: "wide watching" },
      h("div.board", {}, steps.buttons(), turn ? seatsAndDice(shown, turn) : view.result && ending(view, view.result)),
      h("div.beside", {}, h("div.stack.sheets", {}, sheets), h("div.stack.story", {}, offer, turnLog(view))),
    );
  };
}

/** @param {GameView} view */
function notPlayed(view) {
  const names = namesAt(view, view.seats.map(({ seat }) => seat));
  return h("section.felt.hero", {}, h("h2", {}, view.status === "cancelled" ? t.wasCancelled : t.watching.notBegun), h("p", {}, names));
}

/** @type {(view: GameView, turn: Omit<Turn, "final">) => Child[]} */
function seatsAndDice(view, turn) {
  // The tray says the turn aloud itself.
  const caption = [h("span", { "aria-hidden": true }, `${t.turn(turn.number)} · `), t.watching.rolls(nameAt(view, turn.activeSeat))];
  return [scoreStrip(view, turn.activeSeat), choosingTray(turn, caption, { options: undefined, colors: [], tap: undefined })];
}

/** @type {(view: GameView, result: Result) => Child[]} */
const ending = (view, result) => [
  h("section.felt.hero", {}, h("h2.verdict", { role: "status" }, verdict(view, result)), h("p", {}, wordFor(game.result.reasons, endingOf(view.seats, result)))),
  ranking(view, result),
];
