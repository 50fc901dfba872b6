// What a review has to tell, picked from the API's answer and put into sentences.

/** @import { Chances, Choice, Color, GameView, GradedChoice, Reason, ReviewedDecision } from "../../api/types.js" */
import { advice, botWould } from "../../coach/advice.js";
import { endsGame } from "../../game/rows.js";
import { language } from "../../text/language.js";
import { t } from "./text.js";

/** @typedef {Pick<Choice, "reroll" | "colors">} Move */
/** @typedef {Partial<Record<Color, number>>} Dice */

const DEAREST = 3;

/** @type {(one: Move, other: Move) => boolean} */
export const isSame = (one, other) =>
  one.reroll === other.reroll && `${one.colors.toSorted()}` === `${other.colors.toSorted()}`;

/** @param {ReviewedDecision} decision */
export const isWorthALook = ({ yours, bot, grade }) => grade !== "good" && !isSame(yours, bot);

/**
 * A win that was thrown away may have cost few points, so blunders come first.
 * @param {ReviewedDecision[]} decisions
 */
export const dearest = (decisions) =>
  decisions
    .filter(({ cost, grade }) => cost > 0 || ["mistake", "blunder"].includes(grade))
    .sort((one, other) => Number(other.grade === "blunder") - Number(one.grade === "blunder") || other.cost - one.cost)
    .slice(0, DEAREST);

/**
 * Why the bot's choice is better than the player's, or else why it is good. The first sentence is the main one.
 * @type {(view: GameView, decision: ReviewedDecision, dice: Dice) => string[]}
 */
export function explanation(view, decision, dice) {
  const { yours, bot, reasons, advice } = decision;
  const told = isSame(yours, bot) ? advice.slice(0, 1) : reasons;
  return orTheBots(told.map((reason, at) => sentence(view, bot, reason, at === 0)), bot, dice);
}

/**
 * What a second try does right and wrong, beginning with why it is better or worse than the game's choice.
 * @type {(view: GameView, decision: ReviewedDecision, tried: GradedChoice, dice: Dice) => string[]}
 */
export function aboutTry(view, { bot, choiceReasons }, { comparison, follows, ignores }, dice) {
  /** @type {(places: number[], label: string) => (string | undefined)[]} */
  const told = (places, label) =>
    places.map((place) => {
      const words = choiceReasons[place] && sentence(view, bot, choiceReasons[place], false);
      return words && `${label} ${words}`;
    });
  const [right, wrong] = [told(follows, t.review.tried.right), told(ignores, t.review.tried.missed)];
  return orTheBots(comparison === "better" ? [...right, ...wrong] : [...wrong, ...right], bot, dice);
}

/** @type {(view: GameView, bot: Move, reason: Reason, isMain: boolean) => string | undefined} */
function sentence(view, bot, reason, isMain) {
  const words = advice(view, reason);
  const isAside = bot.reroll && reason.color;
  const worth = reason.points >= 1 && t.review.atStake(t.coach.about(reason.points));
  return words && [isAside && isMain && t.review.rerollIsBest, isAside && t.review.ifKept, words, worth].filter(Boolean).join(" ");
}

/**
 * What the bot would do stands in for a reason that has no sentence, or for none at all.
 * @type {(sentences: (string | undefined)[], bot: Move, dice: Dice) => string[]}
 */
const orTheBots = (sentences, bot, dice) =>
  sentences.length > 0 ? [...new Set(sentences.map((one) => one ?? botWould(bot, dice)))] : [botWould(bot, dice)];

/**
 * What stands above the reason, if anything.
 * @type {(then: GameView, decision: ReviewedDecision, tried?: GradedChoice) => string | undefined}
 */
export function headline(then, decision, tried) {
  const { turn, yours, bot, grade } = decision;
  if (tried) return howItCompares(decision, tried);
  if (isSame(yours, bot)) return t.review.wellChosen;
  if (grade === "good") return t.review.almost;
  const isEarly = turn < then.rules.maxTurns && endsGame(then, yours.cells) && !endsGame(then, bot.cells);
  return isEarly ? t.review.endedGame : undefined;
}

/** @type {(decision: ReviewedDecision, tried: GradedChoice) => string} */
function howItCompares({ bot, cost }, tried) {
  if (isSame(tried, bot)) return t.review.tried.best;
  const { comparison } = tried;
  if (comparison !== "better" && comparison !== "worse") return t.review.tried[comparison === "same" ? "same" : "level"];
  const gap = comparison === "better" ? cost - tried.cost : tried.cost - cost;
  // Where winning decides it, the points may say the opposite.
  return t.review.tried[comparison](gap >= 1 ? t.coach.about(gap) : "");
}

/** @param {number} share */
export const percent = (share) => new Intl.NumberFormat(language, { style: "percent" }).format(share);

/**
 * The graph in a sentence. Its last point is usually the result, which is no news.
 * @type {(chances: Chances[], seat: number) => string}
 */
export function summary(chances, seat) {
  const sorted = chances.slice(0, -1).map(({ turn, seats }) => ({ turn, share: seats[seat] ?? 0 }));
  sorted.sort((one, other) => one.share - other.share);
  const [low = "", high = ""] = [sorted[0], sorted.at(-1)].map((at) => at && t.review.afterTurn(percent(at.share), at.turn));
  return t.review.range(high, low);
}
