// One game in a list.

/** @import { ListedGame, ListedSeat } from "../../api/types.js" */
import { celebrated } from "../../game/outcome.js";
import { pendingMoves, refusedMoves } from "../../state/outbox.js";
import { day, holidaysOf, isolated, list, nameOf, points } from "../../text/format.js";
import { wordFor } from "../../text/language.js";
import { avatar } from "../../ui/avatar.js";
import { countdown } from "../../ui/countdown.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "./text.js";

/** @param {ListedGame} game */
export const isAway = ({ status, seats, yourSeat }) => status === "playing" && seats[yourSeat]?.status === "away";

/** @param {ListedGame} game */
export function entry(game) {
  const others = game.seats.filter(({ seat }) => seat !== game.yourSeat);
  const invited = game.invited?.map(({ name }) => isolated(name)) ?? [];
  const facts = [
    game.rematchOf && t.home.rematch,
    game.matched && others.length > 0 && t.home.match,
    game.rated !== undefined && !game.result && (game.rated ? t.home.rated : t.home.unrated),
    progress(game),
    invited.length > 0 && others.length > 0 && t.waitingFor(list(invited)),
    game.endedAt && day(game.endedAt),
  ];
  const unseated = invited.length > 0 ? t.home.invitationTo(list(invited)) : game.matched ? t.home.match : t.home.invitation;
  const title = others.length > 0 ? names(others) : game.seatCount === 1 && game.status !== "cancelled" ? t.home.solo : unseated;
  return h(
    "li",
    { key: game.id },
    h(
      "a.card.entry",
      { id: `game-${game.id}`, href: `#/games/${game.id}`, class: [(game.yourTurn || isAway(game)) && "due"] },
      avatar(others[0] ?? game.invited?.[0]),
      h("b.name", {}, title),
      h("span.muted", {}, facts.filter(Boolean).join(" · ")),
      h("span.badges", {}, refusedMoves.get(game.id) && h("span.pill.bad", {}, t.home.refused), badge(game)),
      game.endedAt ? [] : holidaysOf(others).map((text) => h("span.muted.holiday", {}, text)),
    ),
  );
}

/**
 * Bots of one level, and people of one name, are counted.
 * @param {ListedSeat[]} seats
 */
function names(seats) {
  const bots = seats.flatMap(({ bot }) => (bot ? (wordFor(t.bots, bot) ?? bot) : []));
  const all = [...seats.filter(({ bot }) => !bot).map(nameOf), ...bots];
  return list(
    [...new Set(all)].map((name) => {
      const count = all.filter((other) => other === name).length;
      return count > 1 ? `${count} × ${name}` : name;
    }),
  );
}

/** @param {ListedGame} game */
function progress({ status, cancelReason, seats, seatCount, yourSeat, turn }) {
  if (status === "lobby") return t.seatsTaken(seats.length, seatCount);
  if (status === "cancelled") return wordFor(t.home.cancelReasons, cancelReason ?? "") ?? t.home.cancelled;
  const totals = seats.filter(({ seat }) => seat !== yourSeat).map(({ total = 0 }) => total);
  const score = [seats[yourSeat]?.total ?? 0, ...(totals.length > 0 ? [Math.max(...totals)] : [])]
    .map(points)
    .join("\u00a0:\u00a0");
  return turn ? `${t.turn(turn)} · ${score}` : score;
}

/** @param {ListedGame} game */
function badge({ id, deadline, expiresAt, result, seats, yourSeat }) {
  const [status, due] = [wordFor(t.seatStatus, seats[yourSeat]?.status ?? ""), deadline ?? expiresAt];
  if (pendingMoves.get(id)) return h("span.pill.warning", {}, t.home.pending);
  if (due) return countdown(due);
  if (result?.reason === "abandoned") return h("span.pill", {}, t.home.abandoned);
  if (result?.counted === false) return h("span.pill", {}, t.home.uncounted);
  if (status) return h("span.pill", { class: [seats[yourSeat]?.status === "away" && "warning"] }, status);
  if (!result || seats.length === 1) return false;
  if (celebrated(result).includes(yourSeat)) return h("span.pill.good", {}, icon("cup"), t.home.won);
  return h("span.pill", {}, t.home.rank(result.ranking.find(({ seat }) => seat === yourSeat)?.rank ?? seats.length));
}
