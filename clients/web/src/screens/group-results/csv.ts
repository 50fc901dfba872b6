// A group's results as a file for a spreadsheet. `endedAt` is in UTC, and a game on one phone counts as "phones".
// A former member has no id and no name.

import type { Schemas } from "../../api/types.ts";

const COLUMNS = ["result", "endedAt", "season", "playedOn", "rank", "memberId", "name", "total", "points"];
/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet that expects the other separator may begin a cell in the middle of a name. */
const FORMULA_STARTS = /(?<=^|[;,])(?=[\s"]*[=+\-@＝＋－＠\t\r])/g;

/** One line for each member in each result. Where a comma marks decimals, Excel splits at semicolons. */
export function csvOf(results: Schemas["GroupResult"][], locale: string): string {
  const separator = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  const lines = results.flatMap(({ id, endedAt, season, gameId, ranking }) =>
    ranking.map(({ rank, memberId = "", name = "", total, points }) =>
      [id, endedAt, season, gameId ? "phones" : "paper", rank, memberId, name, total, points].map(cell)
    )
  );
  return BYTE_ORDER_MARK + [COLUMNS, ...lines].map((cells) => `${cells.join(separator)}\r\n`).join("");
}

/** An apostrophe keeps a spreadsheet from running text as a formula. */
const cell = (value: string | number) =>
  typeof value === "number" ? `${value}` : `"${value.replace(FORMULA_STARTS, "'").replaceAll('"', '""')}"`;
