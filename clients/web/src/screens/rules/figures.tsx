// The pictures of the rules page.

import { clsx } from "clsx";
import type { Rules } from "../../api/types.ts";
import { scoreOf } from "../../game/score.ts";
import { SheetTable } from "../../game/sheet.tsx";
import { points, pointsClasses } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { COLORS, Die } from "../../ui/dice.tsx";
import { Icon } from "../../ui/icons.tsx";

/** A row with one mark, about to get the next. */
const ROW = [[3, "marked"], [1, "skipping"], [6, "skipping"], [2, "lit"], [5], [4], [2], [6]] as const;
const NUMBERS = ["316254261534", "524163435612", "461325612453", "235641326145", "153462543261", "642513154326"];
const MARKED = [[0, 1, 3, 4, 9, 11], [0, 2], [1, 3, 4, 6], [0], [3, 5], [1, 2]];
const SHOWN_COLUMN = 3;

export const MarkFigure = () => (
  <div class="example blue" role="img" aria-label={t("rules.example")}>
    <Die color="blue" number={2} />
    {ROW.map(([number, state]) => (
      <span class={clsx("cell", state)}>{state === "marked" ? <Icon name="cross" /> : number}</span>
    ))}
  </div>
);

export function SheetFigure({ points, marksBeforeTarget }: Rules) {
  const rows = COLORS.map((color, row) => ({ color, numbers: [...NUMBERS[row]!].map(Number), marked: MARKED[row]! }));
  const highlighted = COLORS.map((color) => ({ color, column: SHOWN_COLUMN }));
  const content = { rows, score: scoreOf(rows, points), removed: ["red"], marksBeforeTarget, highlighted };
  return (
    <figure class="whole-sheet">
      <SheetTable label={t("rules.sheet")} {...content} />
      <figcaption class="muted">{t("rules.sheetDetail")}</figcaption>
    </figure>
  );
}

export const PointsTable = ({ table }: { table: number[] }) => (
  <table class="points-table">
    <tbody>
      <tr>
        <th scope="row">
          <Icon name="cross" />
          <span class="spoken">{t("rules.marks")}</span>
        </th>
        {table.map((_, marks) => <td>{marks}</td>)}
      </tr>
      <tr>
        <th scope="row">
          <Icon name="cup" />
          <span class="spoken">{t("points")}</span>
        </th>
        {table.map((value) => <td class={clsx(pointsClasses(value))}>{points(value)}</td>)}
      </tr>
    </tbody>
  </table>
);
