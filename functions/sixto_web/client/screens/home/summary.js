// What a row of the list says about its game.

/** @import { ListedGame, ListedSeat } from "../../api/types.js" */
import { celebrated, endingOf } from "../../game/outcome.js";
import { day, list, nameOf, namesOf, points } from "../../text/format.js";
import { wordFor } from "../../text/language.js";
import { t } from "./text.js";

/** @param {ListedGame} game */
export const othersIn = ({ seats, yourSeat }) => seats.filter(({ seat }) => seat !== yourSeat);

/** @param {ListedGame} game */
const isSolo = ({ seatCount, status }) => seatCount === 1 && status !== "cancelled";

/** @param {ListedGame} game */
const invitees = ({ invited = [] }) => namesOf(invited);

/** @param {ListedGame} game */
export function title(game) {
  if (othersIn(game).length > 0) return names(othersIn(game));
  if (isSolo(game)) return t.home.solo;
  if (invitees(game)) return t.home.invitationTo(invitees(game));
  return game.matched ? t.quickMatch : t.screens.invitation;
}

/** @param {ListedGame} game */
export function facts(game) {
  const hasOthers = othersIn(game).length > 0;
  const decliners = othersIn(game).filter(({ declined }) => declined);
  return [
    game.rematchOf && !isSolo(game) && t.rematch,
    game.matched && hasOthers && t.quickMatch,
    game.rated === false && t.home.unrated,
    game.rated && !game.result && t.home.rated,
    progress(game),
    walkover(game),
    decliners.length > 0 && t.home.declinedBy(names(decliners)),
    hasOthers && invitees(game) && t.waitingFor(invitees(game)),
    game.endedAt && day(game.endedAt),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * How the player stands, if there is anything to say.
 * @type {(game: ListedGame) => { text: string, kind?: "good" | "warning" } | undefined}
 */
export function verdict(game) {
  const { result, seats, status, timeoutsLeft, yourSeat } = game;
  const seatStatus = seats[yourSeat]?.status ?? "";
  const leaving = wordFor(t.seatStatus, seatStatus);
  if (seats[yourSeat]?.declined) return { text: t.seatStatus.declined };
  if (result?.reason === "abandoned") return { text: t.home.abandoned };
  if (result?.counted === false) return { text: t.home.uncounted };
  if (leaving) return { text: leaving, ...(seatStatus === "away" && { kind: "warning" }) };
  if (status === "playing" && timeoutsLeft) return { text: t.home.missed, kind: "warning" };
  if (!result || isSolo(game)) return undefined;
  if (!celebrated(result).includes(yourSeat))
    return { text: t.home.rank(result.ranking.find(({ seat }) => seat === yourSeat)?.rank ?? seats.length) };
  return result.winners.length > 1 ? { text: t.home.tie } : { text: t.home.won, kind: "good" };
}

/**
 * Explains a win that the totals do not.
 * @param {ListedGame} game
 */
function walkover({ result, seats, yourSeat }) {
  if (!result || !celebrated(result).includes(yourSeat)) return false;
  const others = result.ranking.filter(({ seat }) => seat !== yourSeat);
  const total = result.ranking.find(({ seat }) => seat === yourSeat)?.total ?? 0;
  const ahead = others.find((other) => other.left && !other.declined && other.total >= total);
  return wordFor(t.home.wonBy, endingOf(seats, result) === "resigned" ? "resigned" : (ahead?.left ?? ""));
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
function progress(game) {
  const { status, cancelReason, seats, seatCount, yourSeat, turn } = game;
  if (status === "lobby") return t.seatsTaken(seats.length, seatCount);
  if (status === "cancelled") return wordFor(t.home.cancelReasons, cancelReason ?? "") ?? t.home.cancelled;
  if (seats[yourSeat]?.declined) return false;
  const totals = othersIn(game).flatMap(({ declined, total = 0 }) => (declined ? [] : total));
  if (seats.length > 1 && totals.length === 0) return false;
  const score = [seats[yourSeat]?.total ?? 0, ...(totals.length > 0 ? [Math.max(...totals)] : [])]
    .map(points)
    .join("\u00a0:\u00a0");
  return turn ? `${t.turn(turn)} · ${score}` : score;
}
