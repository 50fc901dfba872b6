// Keeps the lists of games fresh, and knows when it could not.

/** @import { GameList, ListedGame } from "../../api/types.js" */
import { getConfig, listGames } from "../../api/calls.js";
import { NoAnswer, serverNow } from "../../api/http.js";
import { showBadge } from "../../push/badge.js";
import { ACTIVE_LIMIT, keepOnly, lists, views } from "../../state/games.js";
import { onMoveSettled } from "../../state/outbox.js";
import { poll } from "../../state/poll.js";
import { session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { Failure } from "../../text/language.js";
import { joined, withOwnMoves } from "./merging.js";
import { noteRemovals } from "./removals.js";

const LIMITS = { active: ACTIVE_LIMIT, finished: 10 };

/**
 * Once the player has asked for older games: all finished ones that they have been shown.
 * @type {{ list?: GameList | undefined, playerId?: string | undefined }}
 */
const read = observed({});
const readSoFar = () => (read.playerId === session()?.player.id ? read.list : undefined);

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
    else if (readSoFar()) read.list = finishedGames();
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

export const activeGames = () => lists.get("active")?.games.map((game) => withOwnMoves(game, views.get(game.id)?.view));

export function finishedGames() {
  const first = lists.get("finished");
  return first && joined(first, readSoFar());
}

export async function fetchOlder() {
  const [shown, playerId] = [finishedGames(), session()?.player.id];
  const { body } = await listGames("finished", LIMITS.finished, { cursor: shown?.nextCursor });
  if (shown && body) Object.assign(read, { list: { ...body, games: [...shown.games, ...body.games] }, playerId });
}
