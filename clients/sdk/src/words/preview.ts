import type { GameView } from "../types.ts";

export interface ScorePreview {
  /** Your total after these marks. */
  total: number;
  /** What they add to it. This is not the sum of their `scoreChange`s if two share a column. */
  change: number;
}

/** What marking these dice together would score. A colour that is no option now counts for nothing. */
export function previewScore(view: GameView, colors: readonly string[]): ScorePreview {
  const rows = view.seats.find(({ seat }) => seat === view.you.seat)?.sheet?.rows ?? [];
  const chosen = view.you.decision?.options.filter(({ color }) => colors.includes(color)) ?? [];
  const added = (color: string) => chosen.filter((option) => option.color === color).map(({ column }) => column);

  const totalOf = (marks: number[][]) => {
    const columns = rows[0]?.numbers.map((_, column) => marks.filter((row) => row.includes(column))) ?? [];
    return [...marks, ...columns].reduce((sum, { length }) => sum + (view.rules.points[length] ?? 0), 0);
  };
  const total = totalOf(rows.map(({ color, marked }) => [...marked, ...added(color)]));
  return { total, change: total - totalOf(rows.map(({ marked }) => marked)) };
}
