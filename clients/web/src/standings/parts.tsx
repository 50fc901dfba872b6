// What other screens show of the player's standing.

import type { GameView, Schemas } from "../api/types.ts";
import { countsForSoloBest, isAboveSoloBest, soloRecord } from "../state/solo-best.ts";
import { points } from "../text/format.ts";
import { t } from "../text/language.ts";

export function SoloBest() {
  const best = soloRecord()?.best;
  return best !== undefined && <p class="muted">{t("standings.best", { total: points(best) })}</p>;
}

export const beatsSoloBest = ({ id }: GameView) => soloRecord()?.gameId === id && soloRecord()?.beaten !== undefined;

export function SoloVerdict({ view }: { view: GameView }) {
  if (!countsForSoloBest(view) || isAboveSoloBest(view)) return null;
  const { gameId, beaten } = soloRecord() ?? {};
  if (gameId !== view.id) return <SoloBest />;
  if (beaten === undefined) return <p>{t("standings.firstBest")}</p>;
  const before = t("standings.bestBefore", { total: points(beaten) });
  return (
    <p role="status">
      <b class="new-best">{t("standings.newBest")}</b> {before}
    </p>
  );
}

/** What the player still lacks for the leaderboard. Only their own rating tells. */
export function missingForLeaderboard(rating: Schemas["Rating"] | undefined): string {
  if (!rating?.toLeaderboard) return "";
  const { games, rivals } = rating.toLeaderboard;
  const missing = [
    games > 0 && t("standings.missingGames", { games }),
    rivals > 0 && t("standings.missingRivals", { rivals }),
  ];
  return missing.filter(Boolean).join(" ") || t("standings.nothingMissing");
}
