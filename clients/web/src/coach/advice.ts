import type { Dice } from "../api/types.ts";
import { colorName, list } from "../text/format.ts";
import { t } from "../text/language.ts";

export interface Move {
  reroll: boolean;
  colors: string[];
}

export function botWould({ reroll, colors }: Move, dice: Dice): string {
  if (reroll || colors.length === 0) return t(reroll ? "coach.would.reroll" : "coach.would.pass");
  return t("coach.would.mark", { dice: list(colors.map((color) => `${colorName(color)}\u00a0${dice[color]}`)) });
}

/** An estimate is told in whole points, and as none below one. */
export const roughly = (amount: number) => ({ points: amount < 1 ? 0 : Math.round(amount) });
