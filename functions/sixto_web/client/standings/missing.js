/** @import { Rating } from "../api/types.js" */
import { t } from "./text.js";

/**
 * What the player still lacks for the leaderboard. Only their own rating tells.
 * @param {Rating | undefined} rating
 */
export function missingForLeaderboard(rating) {
  if (!rating?.toLeaderboard) return "";
  const { games, rivals } = rating.toLeaderboard;
  const missing = [games > 0 && t.standings.missingGames(games), rivals > 0 && t.standings.missingRivals(rivals)];
  return games + rivals > 0 ? missing.filter(Boolean).join(" ") : t.standings.nothingMissing;
}
