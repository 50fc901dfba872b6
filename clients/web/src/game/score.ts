// Several marks at once do not score the sum of their `scoreChange`, because they may share a column.

import type { GameView, Option, Row, Score, Seat } from "../api/types.ts";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** `points` are by the number of marks in a row or column. */
export function scoreOf(sheet: Row[], points: number[]): Score {
  const rows = sheet.map(({ marked }) => points[marked.length] ?? 0);
  const columns = (sheet[0]?.numbers ?? [])
    .map((_, column) => points[sheet.filter(({ marked }) => marked.includes(column)).length] ?? 0);
  return { rows, columns, total: sum(rows) + sum(columns) };
}

export const withMarks = (rows: Row[], marks: Option[]): Row[] =>
  rows.map((row) => {
    const mark = marks.find(({ color }) => color === row.color);
    return mark ? { ...row, marked: [...row.marked, mark.column], dead: mark.lastInRow } : row;
  });

/** The seat with other rows, and their score. */
export const withRows = ({ rules }: GameView, seat: Seat, rows: Row[]): Seat =>
  seat.sheet ? { ...seat, sheet: { ...seat.sheet, rows }, score: scoreOf(rows, rules.points) } : seat;
