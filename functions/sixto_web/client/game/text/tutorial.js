// The lessons of a first game.

/** @import { Rules } from "../../api/types.js" */
import { points } from "../../text/format.js";
import { texts } from "../../text/language.js";
import { kreuze, marks } from "./table.js";

/** @typedef {(rules: Rules) => string} WithRules */

const en = {
  tutorial: {
    title: "Tip",
    skip: "Skip the tips",
    lessons: {
      mark: /** @type {WithRules} */ (
        () =>
          "Each die can mark the lit cell in its row. Cells that you skip are lost, so take only dice that skip few."
      ),
      score: /** @type {WithRules} */ (
        ({ points: [, one = 0, two = 0, three = 0] }) =>
          `Every row and every column scores: ${points(one)} for one mark, ${points(two)} for two, ${points(three)} for three. Line your marks up!`
      ),
      reroll: /** @type {WithRules} */ (() => "On your own roll you may re-roll all the dice, once."),
      share: /** @type {WithRules} */ (() => "Everybody marks on every roll, so these dice are yours too."),
      target: /** @type {WithRules} */ (
        ({ marksBeforeTarget }) =>
          `The target area is locked until its row has ${marks(marksBeforeTarget)}. Tap a faded die to learn why it does not fit.`
      ),
      close: /** @type {WithRules} */ (
        () =>
          "You have reached the target area. Two marks there close the row and take its die out of the game."
      ),
      end: /** @type {WithRules} */ (
        () => "A die is out. The game ends when three are, so make your points before that."
      ),
    },
  },
};

/** @type {typeof en} */
const de = {
  tutorial: {
    title: "Erklärung",
    skip: "Ohne Erklärungen spielen",
    lessons: {
      mark: () =>
        "Jeder Würfel kann das helle Feld seiner Reihe ankreuzen. Ausgelassene Felder verfallen, also lass nur wenige aus.",
      score: ({ points: [, one = 0, two = 0, three = 0] }) =>
        `Jede Reihe und jede Spalte zählt: ${points(one)} für ein Kreuz, ${points(two)} für zwei, ${points(three)} für drei. Setze Kreuze untereinander!`,
      reroll: () => "Bei deinem eigenen Wurf darfst du alle Würfel einmal neu werfen.",
      share: () => "Jeder Wurf gilt für alle, also auch für dich.",
      target: ({ marksBeforeTarget }) =>
        `Das Ziel ist gesperrt, bis seine Reihe ${kreuze(marksBeforeTarget)} hat. Ein blasser Würfel sagt beim Antippen, warum er nicht passt.`,
      close: () =>
        "Du hast das Ziel erreicht. Zwei Kreuze dort schließen die Reihe, und ihr Würfel ist aus dem Spiel.",
      end: () => "Ein Würfel ist raus. Beim dritten endet das Spiel, also hol dir vorher deine Punkte.",
    },
  },
};

export const t = texts({ en, de });
