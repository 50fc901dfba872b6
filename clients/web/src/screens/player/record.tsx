// A profile's rating and statistics.

import type { Schemas } from "../../api/types.ts";
import { missingForLeaderboard } from "../../standings/parts.tsx";
import { language, t } from "../../text/language.ts";

type Stats = Schemas["Stats"];
type Figure = keyof Schemas["GameStats"];

export const FIGURES: Figure[] = ["played", "won", "left", "best", "average"];

export const hasPlayed = (stats: Stats) => Object.values(stats).some(({ played }) => played > 0);

export function Standing({ profile: { rating, stats, counting } }: { profile: Schemas["Profile"] }) {
  const hasGames = hasPlayed(stats);
  return (
    <>
      <section class="card stack rating">
        <div class="line">
          <h2>{t("standings.rating")}</h2>
          {rating.provisional && <span class="pill">{t("record.provisional")}</span>}
          <b class="rating-value">{rating.value}</b>
        </div>
        <p class="muted">{t("standings.ratedGames", rating)}. {rating.provisional && t("record.howRated")}</p>
        {rating.toLeaderboard && <p>{missingForLeaderboard(rating)}</p>}
      </section>
      <section class="card stack">
        <h2>{t("record.title")}</h2>
        {counting && <p class="notice" role="status">{t("record.counting")}</p>}
        {hasGames && table(stats, ["withPeople", "withBots", "alone"], FIGURES)}
        {/* A fourth column would not fit a phone. */}
        {Boolean(stats.daily?.played) && table(stats, ["daily"], FIGURES.filter((name) => name !== "won"))}
        {(hasGames || !counting) && <p class="muted">{t(hasGames ? "record.whatCounts" : "record.none")}</p>}
      </section>
    </>
  );
}

const table = (stats: Stats, groups: (keyof Stats)[], figures: Figure[]) => (
  <table class="record">
    <thead>
      <tr>
        <td />
        {groups.map((group) => <th scope="col">{t(`record.groups.${group}`)}</th>)}
      </tr>
    </thead>
    <tbody>
      {figures.map((name) => (
        <tr>
          <th scope="row">{t(`record.figures.${name}`)}</th>
          {groups.map((group) => (
            <td>{figure(group === "alone" && name === "won" ? undefined : stats[group]?.[name])}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export const figure = (value?: number) =>
  value?.toLocaleString(language, { maximumFractionDigits: 1 }).replace("-", "−") ?? "–";
