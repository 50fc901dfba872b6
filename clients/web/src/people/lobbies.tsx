// The lobbies in which the player is a guest. While they look at another screen, one may lose them.

import { useLayoutEffect } from "preact/hooks";
import { sixto } from "../api/sixto.ts";
import type { GameView, ListedGame } from "../api/types.ts";
import { Kept } from "../state/kept.ts";
import { isBlocked } from "../state/people.ts";
import { me } from "../state/session.ts";
import { holidayEnd, nameOf } from "../text/format.ts";
import { t } from "../text/language.ts";

/** A quick match has no `host`. */
const lobbies = new Kept<{ host?: string; playerIds: string[] }>("lobby");
/** A lost seat just leaves the list of games, so these say why, by the game's id. */
const hosts = new Kept<string>("removed-by");
const lostMatches = new Kept<"block" | "holiday" | "other">("lost-match");

export const keptLobbies = () => lobbies.ids();
export const waitingMatches = () => lobbies.ids().filter((id) => !lobbies.get(id)?.host);
export const matchesWith = (playerId: string) =>
  waitingMatches().filter((id) => lobbies.get(id)?.playerIds.includes(playerId));

export function noteLobby(game: GameView | ListedGame): void {
  const { id, status, matched, seats } = game;
  const isGuest = matched || ("you" in game ? game.you.seat : game.yourSeat) > 0;
  if (status !== "lobby" || !isGuest) return lobbies.delete(id);
  lobbies.set(id, {
    host: matched ? undefined : nameOf(seats[0]),
    playerIds: seats.flatMap(({ playerId }) => playerId ?? []),
  });
}

export function noteLostSeat(id: string): void {
  const lobby = lobbies.get(id);
  if (!lobby) return;
  const why = holidayEnd(me().holiday?.until) ? "holiday" : lobby.playerIds.some(isBlocked) ? "block" : "other";
  if (lobby.host) hosts.set(id, lobby.host);
  else lostMatches.set(id, why);
  lobbies.delete(id);
}

/** The player has left it themselves, or has read why they lost it. */
export const forgetLobby = (id: string) => [lobbies, hosts, lostMatches].forEach((kind) => kind.delete(id));

export const lostSeats = () => [...lostMatches.ids(), ...hosts.ids()];
export const forgetLostMatches = () => lostMatches.keepOnly(() => false);

export function whySeatIsLost(id: string): string | undefined {
  const [host, why] = [hosts.get(id), lostMatches.get(id)];
  return host ? t("invited.removed", { host }) : why && t(`match.out.${why}`);
}

/** Follows these lobbies for as long as it is on the page, where it shows nothing. */
export const LobbyWatch = ({ ids }: { ids: string[] }) => <>{ids.map((id) => <Watch key={id} id={id} />)}</>;

function Watch({ id }: { id: string }) {
  useLayoutEffect(() =>
    sixto.game(id).subscribe(({ view, isGone }) => {
      if (isGone) noteLostSeat(id);
      if (view && lobbies.get(id)) noteLobby(view);
    }), [id]);
  return null;
}
