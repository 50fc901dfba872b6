// A choice in small: its dice, its grade and what it cost.

import { clsx } from "clsx";
import type { Dice, GameView, ReviewedDecision } from "../../api/types.ts";
import { type Move, roughly } from "../../coach/advice.ts";
import { t, wordFor } from "../../text/language.ts";
import { Chip } from "../../ui/dice.tsx";

const TONES = new Map(Object.entries({ best: "good", good: "good", slip: "warning", mistake: "bad", blunder: "bad" }));

export function rollOf(view: GameView, decision: ReviewedDecision) {
  const turn = view.turns?.find(({ number }) => number === decision.turn);
  if (!turn) throw new Error("A finished game has its turns.");
  return { turn, dice: (turn.rolls[decision.roll - 1] ?? {}) as Dice };
}

export const when = ({ turn, roll }: ReviewedDecision, name = t("turn", { number: turn })) =>
  roll > 1 ? `${name}, ${t("review.secondRoll")}` : name;

export const cellsOf = ({ options }: ReviewedDecision, colors: string[]) =>
  options.filter(({ color }) => colors.includes(color));

export const Chips = ({ move: { reroll, colors }, cost, dice }: { move: Move; cost: number; dice: Dice }) => (
  <>
    <p class="chips">
      {colors.map((color) => <Chip color={color} number={dice[color]} />)}
      {colors.length === 0 && t(reroll ? "review.reroll" : "review.pass")}
    </p>
    {cost > 0 && <p class="muted">{t("review.costs", { amount: t("coach.about", roughly(cost)) })}</p>}
  </>
);

export const Grade = ({ grade }: { grade: string }) => (
  <span class={clsx("pill", TONES.get(grade))}>{wordFor("review.grades", grade) ?? t("review.different")}</span>
);
