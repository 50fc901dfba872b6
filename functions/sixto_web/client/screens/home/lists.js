// Keeps the lists of games fresh, and knows when it could not.

/** @import { GameList, ListedGame } from "../../api/types.js" */
import { getConfig, listGames } from "../../api/calls.js";
import { NoAnswer, serverNow } from "../../api/http.js";
import { showBadge } from "../../push/badge.js";
import { ACTIVE_LIMIT, keepOnly, lists, views } from "../../state/games.js";
import { onMoveSettled, pendingMoves } from "../../state/outbox.js";
import { poll } from "../../state/poll.js";
import { observed } from "../../state/storage.js";
import { Failure } from "../../text/language.js";
import { noteRemovals } from "./removals.js";

const LIMITS = { active: ACTIVE_LIMIT, finished: 10 };

/**
 * The pages of finished games after the first, and the ETag of the first that they follow.
 * @type {{ pages: GameList[], after?: string | undefined }}
 */
const older = observed({ pages: [] });

/**
 * Returns why the lists are old, if they are, and the operator's notice during maintenance.
 * @param {AbortSignal} until
 */
export function followLists(until) {
  const trouble = observed({ why: "", notice: "" });

  /** @param {keyof typeof LIMITS} status */
  async function refresh(status) {
    const { body, etag } = await listGames(status, LIMITS[status], { etag: lists.get(status)?.etag });
    if (body && status === "active") await noteRemovals(lists.get(status), body);
    if (!body || until.aborted) return false;
    lists.set(status, { ...body, etag });
    if (status === "active") keepOnly(body);
    return true;
  }

  async function ask() {
    try {
      const changes = await Promise.all([refresh("active"), refresh("finished")]);
      trouble.why = trouble.notice = "";
      if (!until.aborted) showBadge(lists.get("active")?.yourTurnCount ?? 0);
      return changes.includes(true) ? "changed" : "same";
    } catch (error) {
      if (error instanceof Failure) trouble.why = error.explain();
      if (error instanceof NoAnswer && error.why === "maintenance") {
        trouble.notice = [lists.get("active") && trouble.why, (await getConfig()).notice].join(" ");
      } else trouble.notice = "";
      throw error;
    }
  }

  const pollAgain = poll(ask, until, () => (activeGames()?.some(isAboutToStart) ? [2, 3] : [10, 60]));
  onMoveSettled(() => pollAgain("now"), until);
  return trouble;
}

/**
 * A live quick match gives only a minute for the first move.
 * @param {ListedGame} game
 */
const isAboutToStart = ({ matched, expiresAt = "" }) => matched && Math.abs(Date.parse(expiresAt) - serverNow()) < 60_000;

export const activeGames = () => lists.get("active")?.games.map(withOwnMoves);

export function finishedPages() {
  const first = lists.get("finished");
  return first ? [first, ...(older.after === first.etag ? older.pages : [])] : [];
}

export async function fetchOlder() {
  const [pages, after] = [finishedPages(), lists.get("finished")?.etag];
  const { body } = await listGames("finished", LIMITS.finished, { cursor: pages.at(-1)?.nextCursor });
  if (body) Object.assign(older, { pages: [...pages.slice(1), body], after });
}

/**
 * This phone may know of a move that the list does not.
 * @type {(game: ListedGame) => ListedGame}
 */
function withOwnMoves(game) {
  const held = views.get(game.id)?.view;
  const view = held && held.version > game.version ? held : undefined;
  const isPending = pendingMoves.get(game.id);
  if (!isPending && !view) return game;
  const { deadline: _, expiresAt: __, ...rest } = game;
  const decision = isPending ? undefined : view?.you.decision;
  return {
    ...rest,
    yourTurn: Boolean(decision),
    ...(view?.expiresAt && { expiresAt: view.expiresAt }),
    ...(decision && { deadline: decision.deadline }),
    ...(view?.turn && { turn: view.turn.number }),
    ...(view && { status: view.status, seats: view.seats.map((seat) => ({ ...seat, total: seat.score?.total ?? 0 })) }),
    ...(view?.endedAt && { endedAt: view.endedAt }),
    ...(view?.result && { result: view.result }),
  };
}
