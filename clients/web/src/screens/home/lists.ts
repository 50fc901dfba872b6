// The two lists of games. The library follows the unfinished ones.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type GameList, isOnPhone } from "sixto";
import { useFollowed, useStore } from "../../api/hooks.ts";
import { playerId, sixto } from "../../api/sixto.ts";
import { keptDays } from "../../daily/days.ts";
import { phoneGames } from "../../on-phone/store.ts";
import { noteLobby } from "../../people/lobbies.tsx";
import { showBadge } from "../../push/badge.ts";
import { keepOnlyGames } from "../../state/games.ts";
import { Kept } from "../../state/kept.ts";
import { joined, withOwnMoves } from "./merging.ts";

export const PAGE = 10;
const FINISHED = { status: "finished", limit: PAGE } as const;

const firstPages = new Kept<GameList>("list");
/** Once the player has asked for older games: all finished ones that they have been shown. */
const read = signal<{ list: GameList; by?: string }>();
const readSoFar = () => read.value?.by === playerId.value ? read.value?.list : undefined;

export function useLists() {
  const { list, error, isOld } = useStore(sixto.list);
  const { refresh: readFinished, error: finishedError } = useFollowed(async (get) => {
    firstPages.set("finished", await get("GET /v1/games", FINISHED));
    if (readSoFar()) read.value = { list: finishedGames()!, by: playerId.value };
  });
  const last = useRef(list);
  useLayoutEffect(() => {
    const before = last.current;
    // The list that the screen began with may be older than what other screens have seen.
    if (!list || list === before) return;
    last.current = list;
    const isListed = (id: string) => list.games.some((game) => game.id === id);
    if (before?.games.some(({ id }) => !isListed(id))) readFinished();
    const isPhones = (id: string) =>
      phoneGames.peek()?.some((game) => game.id === id && !game.endedAt) ?? isOnPhone(id);
    keepOnlyGames((id) => isListed(id) || isPhones(id) || keptDays().some(({ gameId }) => gameId === id));
    list.games.forEach(noteLobby);
  }, [list]);
  useLayoutEffect(() => void (list && showBadge(list.yourTurnCount)), [list]);
  const active = list?.games.flatMap((game) => {
    const { view, isGone } = sixto.game(game.id).getSnapshot();
    return isGone ? [] : withOwnMoves(game, view);
  });
  const finished = finishedGames();
  // Until then, a list may be empty only because it has not been read.
  const isSettled = !isOld && Boolean(finished ?? finishedError);
  return { active, finished, error, isSettled };
}

function finishedGames(): GameList | undefined {
  const first = firstPages.get("finished");
  return first && joined(first, readSoFar());
}

export async function fetchOlder(): Promise<void> {
  const [shown, by] = [finishedGames(), playerId.value];
  const older = await sixto.call("GET /v1/games", { ...FINISHED, cursor: shown?.nextCursor });
  read.value = { list: { ...older, games: [...shown?.games ?? [], ...older.games] }, by };
}
