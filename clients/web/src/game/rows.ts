// What is still possible on a sheet, and why a die does not fit it.

import type { Dice, GameView, Option, Row } from "../api/types.ts";
import { dieName } from "../text/format.ts";
import { t } from "../text/language.ts";

export const FIRST_TARGET_COLUMN = 9;
const DICE_OUT_AT_END = 3;

export const rowsOf = ({ seats }: GameView, seat: number) => seats[seat]?.sheet?.rows ?? [];

export const lastMarkOf = ({ marked }: Row) => marked.at(-1) ?? -1;

/** No roll can give the player another mark. */
export const isSpent = (view: GameView) =>
  rowsOf(view, view.you.seat).every(({ color, dead }) => dead || view.removedDice.includes(color));

export const endsGame = ({ removedDice }: GameView, marks: Option[]) =>
  removedDice.length + marks.filter((mark) => mark.closesRow).length >= DICE_OUT_AT_END;

/** For a die that the server has found not to fit, now or in an earlier turn. */
export function whyNot(view: GameView, seat: number, color: string, dice: Dice): string {
  const [row, number = 0] = [rowsOf(view, seat).find((row) => row.color === color), dice[color]];
  const [die, needed] = [dieName(color, number), view.rules.marksBeforeTarget];
  if (!row?.numbers.includes(number, lastMarkOf(row) + 1)) return t("play.noMatchingCell", { die });
  if (row.dead || row.neverOpens) return t("play.neverOpens", { die, needed });
  return t("play.targetLocked", { die, needed, has: row.marked.length });
}
