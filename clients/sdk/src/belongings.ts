// What a player would lose with an account.

import type { Link } from "./link.ts";

export interface Belongings {
  name: string;
  /** Lobbies, running games and invitations. */
  openGames: number;
  /** Without daily games. It stops counting at 50, as `openGames` does. */
  finishedGames: number;
  hasDailyGames: boolean;
  /** Their names. */
  groups: string[];
}

const limit = 50;
const DAY = 86_400_000;

export async function belongingsOf(link: Link): Promise<Belongings> {
  // No list has a daily game, and it is in the statistics only once it has ended.
  const dates = [-2, -1, 0, 1].map((days) => new Date(link.line.now() + days * DAY).toISOString().slice(0, 10));
  const [me, open, finished, groups, profile, ...days] = await Promise.all([
    link.send("GET /v1/me"),
    link.send("GET /v1/games", { limit }),
    link.send("GET /v1/games", { limit, status: "finished" }),
    link.send("GET /v1/groups"),
    link.send("GET /v1/players/{playerId}", { playerId: link.session?.playerId }),
    ...dates.map((date) => link.send("GET /v1/daily/{date}", { date })),
  ]);
  return {
    name: me.body!.name,
    openGames: open.body!.games.length + (open.body!.invitations?.length ?? 0),
    finishedGames: finished.body!.games.filter(({ status }) => status !== "cancelled").length,
    hasDailyGames: days.some(({ body }) => body!.gameId) || Boolean(profile.body!.stats.daily?.played),
    groups: groups.body!.groups.map(({ name }) => name),
  };
}

export const isEmpty = (has: Belongings): boolean =>
  !(has.openGames || has.finishedGames || has.hasDailyGames || has.groups.length);
