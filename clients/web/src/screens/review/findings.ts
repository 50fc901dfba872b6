// What a review has to tell, picked from the API's answer and put into sentences.

import type { Dice, GameView, ReviewedDecision, Schemas } from "../../api/types.ts";
import { botWould, type Move, roughly } from "../../coach/advice.ts";
import { endsGame } from "../../game/rows.ts";
import { language, t, words } from "../../text/language.ts";

export type Tried = Schemas["GradedChoice"];

const DEAREST = 3;

export const isSame = (one: Move, other: Move) =>
  one.reroll === other.reroll && `${one.colors.toSorted()}` === `${other.colors.toSorted()}`;

export const isWorthALook = ({ yours, bot, grade }: ReviewedDecision) => grade !== "good" && !isSame(yours, bot);

/** A win that was thrown away may have cost few points, so blunders come first. */
export const dearest = (decisions: ReviewedDecision[]) =>
  decisions
    .filter(({ cost, grade }) => cost > 0 || ["mistake", "blunder"].includes(grade))
    .sort((one, other) => Number(other.grade === "blunder") - Number(one.grade === "blunder") || other.cost - one.cost)
    .slice(0, DEAREST);

/** Why the bot's choice is better than the player's, or else why it is good. The first sentence is the main one. */
export function explanation(view: GameView, { yours, bot, reasons, advice }: ReviewedDecision, dice: Dice): string[] {
  const told = isSame(yours, bot) ? advice.slice(0, 1) : reasons;
  return orTheBots(told.map((reason, at) => sentence(view, bot, reason, at === 0)), bot, dice);
}

/** What a second try does right and wrong, beginning with why it is better or worse than the game's choice. */
export function aboutTry(view: GameView, { bot, choiceReasons }: ReviewedDecision, tried: Tried, dice: Dice): string[] {
  const told = (places: number[], label: string) =>
    places.flatMap((at) => choiceReasons[at] ? `${label} ${sentence(view, bot, choiceReasons[at], false)}` : []);
  const [right, wrong] = [told(tried.follows, t("review.tried.right")), told(tried.ignores, t("review.tried.missed"))];
  return orTheBots(tried.comparison === "better" ? [...right, ...wrong] : [...wrong, ...right], bot, dice);
}

function sentence(view: GameView, bot: Move, reason: Schemas["Reason"], isMain: boolean): string {
  const isAside = bot.reroll && reason.color;
  return [
    isAside && isMain && t("review.rerollIsBest"),
    isAside && t("review.ifKept"),
    words.reason(reason, view),
    reason.points >= 1 && t("review.atStake", { amount: t("coach.about", roughly(reason.points)) }),
  ].filter(Boolean).join(" ");
}

const orTheBots = (sentences: string[], bot: Move, dice: Dice) =>
  sentences.length > 0 ? [...new Set(sentences)] : [botWould(bot, dice)];

/** What stands above the reason, if anything. */
export function headline(then: GameView, decision: ReviewedDecision, tried?: Tried): string | undefined {
  const { turn, yours, bot, grade } = decision;
  if (tried) return howItCompares(decision, tried);
  if (isSame(yours, bot)) return t("review.wellChosen");
  if (grade === "good") return t("review.almost");
  const isEarly = turn < then.rules.maxTurns && endsGame(then, yours.cells) && !endsGame(then, bot.cells);
  return isEarly ? t("review.endedGame") : undefined;
}

function howItCompares({ bot, cost }: ReviewedDecision, tried: Tried): string {
  if (isSame(tried, bot)) return t("review.tried.best");
  // Where winning decides it, the points may say the opposite, and are then left out.
  if (tried.comparison === "better") return t("review.tried.better", roughly(cost - tried.cost));
  if (tried.comparison === "worse") return t("review.tried.worse", roughly(tried.cost - cost));
  return t(tried.comparison === "same" ? "review.tried.same" : "review.tried.level");
}

export const percent = (share: number) => new Intl.NumberFormat(language, { style: "percent" }).format(share);

/** The graph in a sentence. Its last point is usually the result, which is no news. */
export function summary(chances: Schemas["Chances"][], seat: number): string {
  const sorted = chances.slice(0, -1).map(({ turn, seats }) => ({ turn, share: seats[seat] ?? 0 }))
    .sort((one, other) => one.share - other.share)
    .map(({ turn, share }) => t("review.afterTurn", { share: percent(share), turn }));
  return t("review.range", { high: sorted.at(-1) ?? "", low: sorted[0] ?? "" });
}
