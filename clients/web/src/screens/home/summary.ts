// What a row of the list says about its game.

import type { ListedGame, Occupant } from "../../api/types.ts";
import { celebrated, endingOf } from "../../game/outcome.ts";
import { day, list, nameOf, namesOf, points } from "../../text/format.ts";
import { t, wordFor } from "../../text/language.ts";

export const othersIn = ({ seats, yourSeat }: ListedGame) => seats.filter(({ seat }) => seat !== yourSeat);

const isSolo = ({ seatCount, status }: ListedGame) => seatCount === 1 && status !== "cancelled";

const invitees = ({ invited = [] }: ListedGame) => namesOf(invited);

export function title(game: ListedGame): string {
  if (othersIn(game).length > 0) return names(othersIn(game));
  if (isSolo(game)) return t("home.solo");
  if (invitees(game)) return t("home.invitationTo", { names: invitees(game) });
  return t(game.matched ? "quickMatch" : "screens.invitation");
}

export function facts(game: ListedGame): string {
  const hasOthers = othersIn(game).length > 0;
  const decliners = othersIn(game).filter(({ declined }) => declined);
  return [
    game.rematchOf && !isSolo(game) && t("rematch"),
    game.matched && hasOthers && t("quickMatch"),
    game.rated === false && t("home.unrated"),
    game.rated && !game.result && t("home.rated"),
    progress(game),
    walkover(game),
    decliners.length > 0 && t("home.declinedBy", { names: names(decliners) }),
    hasOthers && invitees(game) && t("waitingFor", { names: invitees(game) }),
    game.endedAt && day(game.endedAt),
  ].filter(Boolean).join(" · ");
}

/** How the player stands, if there is anything to say. */
export function verdict(game: ListedGame): { text: string; kind?: "good" | "warning" } | undefined {
  const { result, seats, status, timeoutsLeft, yourSeat } = game;
  const own = seats[yourSeat];
  const leaving = wordFor("seatStatus", game.yourStatus);
  if (own?.declined && game.yourStatus !== "playing") return { text: t("seatStatus.declined") };
  if (result?.reason === "abandoned") return { text: t("home.abandoned") };
  if (result?.counted === false) return { text: t("home.uncounted") };
  if (leaving) return { text: leaving, kind: game.yourStatus === "away" ? "warning" : undefined };
  if (status === "playing" && timeoutsLeft) return { text: t("home.missed"), kind: "warning" };
  if (!result || isSolo(game)) return undefined;
  const rank = result.ranking.find(({ seat }) => seat === yourSeat)?.rank ?? seats.length;
  if (!celebrated(result).includes(yourSeat)) return { text: t("home.rank", { rank }) };
  return result.winners.length > 1 ? { text: t("home.tie") } : { text: t("home.won"), kind: "good" };
}

/** Explains a win that the totals do not. */
function walkover({ result, seats, yourSeat }: ListedGame): string | undefined {
  if (!result || !celebrated(result).includes(yourSeat)) return undefined;
  const others = result.ranking.filter(({ seat }) => seat !== yourSeat);
  const total = result.ranking.find(({ seat }) => seat === yourSeat)?.total ?? 0;
  const ahead = others.find((other) => other.left && !other.declined && other.total >= total);
  return wordFor("home.wonBy", endingOf(seats, result) === "resigned" ? "resigned" : ahead?.left);
}

/** Bots of one level, and people of one name, are counted. */
function names(seats: Occupant[]): string {
  const bots = seats.flatMap(({ bot }) => bot ? wordFor("bots", bot) ?? bot : []);
  const all = [...seats.filter(({ bot }) => !bot).map(nameOf), ...bots];
  return list([...new Set(all)].map((name) => {
    const count = all.filter((other) => other === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  }));
}

function progress(game: ListedGame): string | undefined {
  const { status, cancelReason, seats, seatCount, yourSeat, turn } = game;
  if (status === "lobby") return t("seatsTaken", { taken: seats.length, all: seatCount });
  if (status === "cancelled") return wordFor("home.cancelReasons", cancelReason) ?? t("home.cancelled");
  const totals = othersIn(game).flatMap(({ declined, total = 0 }) => declined ? [] : total);
  if (seats[yourSeat]?.declined || (seats.length > 1 && totals.length === 0)) return undefined;
  const best = totals.length > 0 ? [Math.max(...totals)] : [];
  const score = [seats[yourSeat]?.total ?? 0, ...best].map(points).join("\u00a0:\u00a0");
  return turn ? `${t("turn", { number: turn })} · ${score}` : score;
}
