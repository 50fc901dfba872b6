// Puts a list from the server together with what this phone knows besides.

import type { GameList } from "sixto";
import type { GameView, ListedGame } from "../../api/types.ts";

/**
 * A fresh first page, followed by the rest of what was read before. If the two do not meet, games may be missing
 * between them, so the list starts again.
 */
export function joined(first: GameList, before: GameList | undefined): GameList {
  const fresh = new Set(first.games.map(({ id }) => id));
  if (!first.nextCursor || !before?.games.some(({ id }) => fresh.has(id))) return first;
  return { ...before, games: [...first.games, ...before.games.filter(({ id }) => !fresh.has(id))] };
}

/**
 * The held view may show a move that the list does not. A pending move changes nothing: its deadline still runs.
 * A shared phone's view is only one person's, and may hold their secret marks.
 */
export function withOwnMoves(game: ListedGame, view: GameView | undefined): ListedGame {
  if (!view || view.you.companions || view.version <= game.version) return game;
  const { status, expiresAt, endedAt, result, you: { decision, timeoutsLeft } } = view;
  const seats = view.seats.map((seat) => ({ ...seat, total: seat.score?.total ?? 0 }));
  const turn = { turn: view.turn?.number, yourTurn: Boolean(decision), deadline: decision?.deadline };
  const yourStatus = seats[game.yourSeat]?.status ?? game.yourStatus;
  return { ...game, ...turn, status, yourStatus, seats, timeoutsLeft, expiresAt, endedAt, result };
}
