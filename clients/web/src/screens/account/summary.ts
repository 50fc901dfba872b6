// What stands first in the file of a player's data, in their language.

import type { Schemas } from "../../api/types.ts";
import { fullDate, nameOf, points } from "../../text/format.ts";
import { t, wordFor } from "../../text/language.ts";
import { figure, FIGURES } from "../player/record.tsx";

export function summaryOf(name: string, { rating, stats }: Schemas["Profile"], all: Schemas["Export"]) {
  const records = Object.entries(stats).filter(([, { played }]) => played > 0);
  const games = all.games.toSorted((one, other) => (other.createdAt ?? "").localeCompare(one.createdAt ?? ""));
  return {
    [t("yourName")]: name,
    [t("data.savedOn")]: fullDate(all.exportedAt),
    [t("standings.rating")]: `${rating.value} (${t("standings.ratedGames", rating)})`,
    ...Object.fromEntries(
      records.map(([group, record]) => [wordFor("record.groups", group) ?? group, inWords(record)]),
    ),
    [t("sections.games")]: games.map(gameLine),
    [t("data.reports")]: all.reportsMade.length,
  };
}

const inWords = (record: Schemas["GameStats"]) =>
  FIGURES.filter((name) => record[name] !== undefined)
    .map((name) => `${t(`record.figures.${name}`)}: ${figure(record[name])}`).join(" · ");

function gameLine({ createdAt, daily, status, seats }: Schemas["ExportedGame"]): string {
  const totals = seats.map((seat) => seat.score ? `${nameOf(seat)} ${points(seat.score.total)}` : nameOf(seat));
  const parts = [
    createdAt && fullDate(createdAt),
    daily && t("daily.title"),
    totals.join(", "),
    wordFor("data.statuses", status),
  ];
  // An editor would show the marks that set a name off.
  return parts.filter(Boolean).join(" · ").replace(/[\u2068\u2069]/g, "");
}
