// The player's games, those that wait for him on top.

/** @import { ListedGame } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { listGames } from "../../api/calls.js";
import { Refusal } from "../../api/http.js";
import { keepOnly, lists, setUpGame } from "../../state/games.js";
import { onMoveSettled, pendingMoves, refusedMoves } from "../../state/outbox.js";
import { poll } from "../../state/poll.js";
import { changed } from "../../state/storage.js";
import { list, nameOf, points } from "../../text/format.js";
import { avatar } from "../../ui/avatar.js";
import { countdown } from "../../ui/countdown.js";
import { scatteredDice } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { loading, page, toolLink } from "../../ui/page.js";
import { alert, button, go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { QUICK_GAME } from "../welcome/starting.js";
import { t } from "./text.js";

const ACTIVE_LIMIT = 100;
const FINISHED_PAGE = 10;

/** @type {import("../../router.js").Screen} */
export default function home({ left }) {
  const task = new Task();
  let [active, finished] = [lists.get("active"), lists.get("finished")];
  /** @type {string | undefined} */
  let activeIds;

  async function refresh() {
    const before = JSON.stringify(active);
    try {
      const fresh = await listGames("active", ACTIVE_LIMIT);
      if (left.aborted) return "done";
      lists.set("active", (active = fresh));
      keepOnly(fresh);
      changed();
      // The finished list grows only when a game leaves the active one.
      const ids = fresh.games
        .map((game) => game.id)
        .sort()
        .join();
      if (ids !== activeIds) lists.set("finished", (finished = await listGames("finished", FINISHED_PAGE)));
      activeIds = ids;
      changed();
    } catch (error) {
      if (error instanceof Refusal) return "done";
      throw error;
    }
    return JSON.stringify(active) === before ? "same" : "changed";
  }

  const pollAgain = poll(refresh, left, () => [10, 60]);
  onMoveSettled(() => pollAgain("now"), left);

  const playBot = () => task.run(async () => go(`#/games/${await setUpGame(QUICK_GAME)}`));
  const showOlder = () =>
    task.run(async () => {
      const older = await listGames("finished", FINISHED_PAGE, finished?.nextCursor);
      finished = { ...older, games: [...(finished?.games ?? []), ...older.games] };
    });

  return () => {
    const games = active?.games ?? [];
    return page(
      {
        title: "Sixto",
        tab: active?.yourTurnCount ? `(${active.yourTurnCount}) Sixto` : "Sixto",
        back: false,
        kind: "narrow home",
        tools: [toolLink("#/rules", "help", t.screens.rules), toolLink("#/account", "person", t.screens.account)],
      },
      gameList(
        t.yourTurn,
        games.filter((game) => game.yourTurn),
      ),
      h(
        "section.felt.hero",
        {},
        games.length === 0 && scatteredDice([6, 3, 5, 1, 4, 2]),
        h("h2", {}, t.home.another),
        h(
          "div.buttons",
          {},
          button(t.playBot, { kind: "primary", icon: "bot", off: task.isBusy, onclick: playBot }),
          h("a.button", { href: "#/new" }, icon("people"), t.playFriends),
        ),
        h("a", { href: "#/code" }, t.screens.inviteCode),
      ),
      alert(task.failure),
      !active && loading(),
      gameList(
        t.home.waiting,
        games.filter((game) => !game.yourTurn),
      ),
      gameList(t.home.finished, finished?.games ?? []),
      finished?.nextCursor && button(t.home.older, { kind: "quiet", off: task.isBusy, onclick: showOlder }),
    );
  };
}

/** @type {(heading: string, games: ListedGame[]) => Child} */
function gameList(heading, games) {
  return (
    games.length > 0 && h("section.game-list", {}, h("h2", {}, heading), h("ul.stack", {}, games.map(entry)))
  );
}

/** @param {ListedGame} game */
function entry(game) {
  const others = game.seats.filter(({ seat }) => seat !== game.yourSeat);
  const title =
    others.length > 0 ? list(others.map(nameOf)) : game.seatCount === 1 ? t.home.solo : t.home.invitation;
  return h(
    "li",
    { key: game.id },
    h(
      "a.card.entry",
      { href: `#/games/${game.id}`, class: [game.yourTurn && "due"] },
      avatar(others[0]),
      h("b.name", {}, title),
      h("span.muted", {}, progress(game)),
      badge(game),
    ),
  );
}

/** @param {ListedGame} game */
function progress({ status, seats, seatCount, yourSeat, turn }) {
  if (status === "lobby") return t.seatsTaken(seats.length, seatCount);
  if (status === "cancelled") return t.home.cancelled;
  const totals = seats.filter(({ seat }) => seat !== yourSeat).map(({ total = 0 }) => total);
  const score = [seats[yourSeat]?.total ?? 0, ...(totals.length > 0 ? [Math.max(...totals)] : [])]
    .map(points)
    .join("\u00a0:\u00a0");
  return turn ? `${t.turn(turn)} · ${score}` : score;
}

/** @param {ListedGame} game */
function badge({ id, deadline, result, seats, yourSeat }) {
  const status = seats[yourSeat]?.status;
  if (pendingMoves.get(id)) return h("span.pill.warning", {}, t.home.pending);
  if (refusedMoves.get(id)) return h("span.pill.bad", {}, t.home.refused);
  if (deadline) return countdown(deadline);
  if (status === "resigned") return h("span.pill", {}, t.seatStatus.resigned);
  if (!result) return status === "away" && h("span.pill.warning", {}, t.seatStatus.away);
  if (result.winners.includes(yourSeat)) return h("span.pill.good", {}, icon("cup"), t.home.won);
  return h(
    "span.pill",
    {},
    t.home.rank(result.ranking.find(({ seat }) => seat === yourSeat)?.rank ?? seats.length),
  );
}
