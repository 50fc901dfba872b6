/** @import { WithCounts, WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  review: {
    title: "Review",
    agreed: /** @type {WithCounts} */ ((agreed, all) => `You and the hard bot agreed on ${agreed} of ${all}.`),
    step: /** @type {WithCounts} */ ((step, all) => `Decision ${step} of ${all}`),
    secondRoll: "second roll",
    same: "Same",
    different: "Different",
    reroll: "Re-roll",
    pass: "Pass",
    points: /** @type {WithText} */ ((change) => `Points: ${change}`),
    previous: "Previous decision",
    next: "Next decision",
    nextDifference: "Next difference",
    firstDifference: "First difference",
    legend:
      "Your new marks are ringed, and a dot shows each cell that the bot would mark. The bot plans ahead, so it may take fewer points now. It is strong, but not perfect.",
    none: "You made no decision in this game, so there is nothing to compare.",
  },
};

/** @type {typeof en} */
const de = {
  review: {
    title: "Rückblick",
    agreed: (agreed, all) => `Einig mit dem starken Bot: ${agreed} von ${all}.`,
    step: (step, all) => `Entscheidung ${step} von ${all}`,
    secondRoll: "zweiter Wurf",
    same: "Gleich",
    different: "Anders",
    reroll: "Neu würfeln",
    pass: "Passen",
    points: (change) => `Punkte: ${change}`,
    previous: "Vorige Entscheidung",
    next: "Nächste Entscheidung",
    nextDifference: "Nächster Unterschied",
    firstDifference: "Erster Unterschied",
    legend:
      "Deine neuen Kreuze sind umrandet. Ein Punkt zeigt jedes Feld, das der Bot ankreuzen würde. Der Bot plant voraus und nimmt deshalb manchmal weniger Punkte. Er ist stark, aber nicht perfekt.",
    none: "Du hast in diesem Spiel nichts entschieden, also gibt es nichts zu vergleichen.",
  },
};

export const t = texts({ en, de });
