// The coach's words. A reason is advice in the present tense, so that it serves a hint and a review alike.

/** @import { Reason } from "../api/types.js" */
/** @import { WithCount, WithText } from "../text/language.js" */
import { points } from "../text/format.js";
import { texts } from "../text/language.js";

/**
 * A reason's facts, with its die and its rival in words. The contract says which facts each code has.
 * @typedef {Required<Omit<Reason, "color" | "number" | "rivalSeat">> & { die: string, rival: string }} Facts
 * @typedef {(facts: Facts) => string} WithFacts
 */

/** @type {(one: string, many: string) => WithCount} */
const counted = (one, many) => (count) => `${count}\u00a0${count === 1 ? one : many}`;

const [cells, turns, pointsEn] = [counted("cell", "cells"), counted("turn", "turns"), counted("point", "points")];
const [felder, runden, punkte] = [counted("Feld", "Felder"), counted("Runde", "Runden"), counted("Punkt", "Punkte")];

const en = {
  coach: {
    would: {
      reroll: "The hard bot would re-roll.",
      pass: "The hard bot would pass.",
      mark: /** @type {WithText} */ ((dice) => `The hard bot would mark ${dice}.`),
    },
    about: /** @type {WithCount} */ ((amount) => (amount < 1 ? "less than a point" : `about ${pointsEn(Math.round(amount))}`)),
    /** @satisfies {Record<string, WithFacts>} */
    reasons: {
      free_mark: ({ die, scoreChange }) =>
        `Mark ${die}: it skips no cell${scoreChange > 0 ? ` and adds ${pointsEn(scoreChange)}` : ", so none is wasted"}.`,
      worth_the_skip: ({ die, skips, scoreChange, turnsLeft }) => {
        if (scoreChange > 0) return `Mark ${die}: it adds ${pointsEn(scoreChange)}, which is worth skipping ${cells(skips)}.`;
        if (turnsLeft === 0) return `Mark ${die}: it skips ${cells(skips)}, but this die is unlikely to be rolled again.`;
        return `Mark ${die}: skipping ${cells(skips)} beats waiting, with about ${turns(turnsLeft)} to go for this die.`;
      },
      last_in_row: ({ die, scoreChange }) =>
        `Mark ${die}: it is your last mark in that row, but ${scoreChange > 0 ? `adds ${pointsEn(scoreChange)}` : "waiting gains no more"}.`,
      closes_while_ahead: ({ die, ownTotal, rivalTotal, rival }) =>
        `Mark ${die}: closing its row brings the end nearer, and before this turn you lead ${rival} ${points(ownTotal)} to ${points(rivalTotal)}.`,
      shuts_out_rival: ({ die, rival }) => `Mark ${die}: it closes its row and takes the die from ${rival}, who still has room there.`,
      closes_row: ({ die, scoreChange }) =>
        `Mark ${die}: it closes its row${scoreChange > 0 ? ` for ${pointsEn(scoreChange)}` : ""}, and waiting would give that row no more marks.`,
      skips_too_many: ({ die, skips, turnsLeft }) =>
        `Leave ${die}: it skips ${cells(skips)} with about ${turns(turnsLeft)} to go for this die.`,
      ends_row_early: ({ die, turnsLeft }) =>
        `Leave ${die}: it would be your last mark in that row, with about ${turns(turnsLeft)} to go for this die.`,
      closes_while_behind: ({ die, ownTotal, rivalTotal, rival }) =>
        `Leave ${die}: closing its row brings the end nearer, and before this turn you trail ${rival} ${points(ownTotal)} to ${points(rivalTotal)}.`,
      lone_mark: ({ die }) => `Leave ${die}: it would be alone in its column, which loses points.`,
      loses_points: ({ die, scoreChange }) => `Leave ${die}: by itself it takes ${pointsEn(-scoreChange)} off your total.`,
      better_left: ({ die }) => `Leave ${die}: the hard bot expects no gain from it.`,
      poor_roll: () => "Re-roll: these dice give you less than an average roll.",
      suits_rival: ({ rival }) => `Re-roll: these dice suit ${rival}’s sheet better than yours.`,
      last_chance: ({ total, toBeat, estimated }) =>
        `Re-roll: these dice leave you on ${points(total)} at the end, and a rival can reach${estimated ? " about" : ""} ${points(toBeat)}.`,
      good_roll: () => "Keep the dice: a re-roll gives you no more on average.",
      poor_for_rival: ({ rival }) => `Keep the dice: they are poor for ${rival}, so a re-roll would help that rival more than you.`,
      ends_game: ({ total, toBeat, estimated }) =>
        estimated
          ? `Go for the win: you can finish now on ${points(total)}, and the best rival can expect about ${points(toBeat)}.`
          : `Take the win: you can finish now on ${points(total)}, and no rival can get past ${points(toBeat)}.`,
      loses_game: ({ total, toBeat, estimated }) =>
        `Do not end the game yet: you would finish on ${points(total)}, and a rival can reach${estimated ? " about" : ""} ${points(toBeat)}.`,
      avoids_loss: ({ total, toBeat }) =>
        `This avoids the ending that you chose in the game, on ${points(total)} with a rival able to reach ${points(toBeat)}.`,
      scores_more: ({ total, totalInGame }) => `You finish on ${points(total)}, up from ${points(totalInGame)} in the game.`,
      scores_less: ({ total, totalInGame }) => `You finish on ${points(total)}, down from ${points(totalInGame)} in the game.`,
    },
  },
};

/** @type {typeof en} */
const de = {
  coach: {
    would: {
      reroll: "Der starke Bot würde neu würfeln.",
      pass: "Der starke Bot würde passen.",
      mark: (dice) => `Der starke Bot würde ${dice} ankreuzen.`,
    },
    about: (amount) => (amount < 1 ? "weniger als einen Punkt" : `etwa ${punkte(Math.round(amount))}`),
    reasons: {
      free_mark: ({ die, scoreChange }) =>
        `Nimm ${die}: Das lässt kein Feld aus${scoreChange > 0 ? ` und gibt ${punkte(scoreChange)}` : ", also geht keines verloren"}.`,
      worth_the_skip: ({ die, skips, scoreChange, turnsLeft }) => {
        const start = `Nimm ${die}: Das lässt ${felder(skips)} aus,`;
        if (scoreChange > 0) return `${start} gibt aber ${punkte(scoreChange)}.`;
        if (turnsLeft === 0) return `${start} aber dieser Würfel fällt wohl nicht noch einmal.`;
        return `${start} aber Warten lohnt nicht, denn der Würfel bleibt noch etwa ${runden(turnsLeft)}.`;
      },
      last_in_row: ({ die, scoreChange }) =>
        `Nimm ${die}: Es ist dein letztes Kreuz in der Reihe, ${scoreChange > 0 ? `gibt aber ${punkte(scoreChange)}` : "aber Warten bringt nicht mehr"}.`,
      closes_while_ahead: ({ die, ownTotal, rivalTotal, rival }) =>
        `Nimm ${die}: Die Reihe schließt, das Ende rückt näher, und vor dieser Runde führst du ${points(ownTotal)} zu ${points(rivalTotal)} gegen ${rival}.`,
      shuts_out_rival: ({ die, rival }) => `Nimm ${die}: Die Reihe schließt, und ${rival} verliert den Würfel, obwohl dort noch Platz wäre.`,
      closes_row: ({ die, scoreChange }) =>
        `Nimm ${die}: Das schließt die Reihe${scoreChange > 0 ? ` und gibt ${punkte(scoreChange)}` : ""}. Mehr Kreuze bekäme sie auch später nicht.`,
      skips_too_many: ({ die, skips, turnsLeft }) =>
        `Lass ${die} liegen: Das lässt ${felder(skips)} aus, und der Würfel bleibt noch etwa ${runden(turnsLeft)}.`,
      ends_row_early: ({ die, turnsLeft }) =>
        `Lass ${die} liegen: Es wäre dein letztes Kreuz in der Reihe, und der Würfel bleibt noch etwa ${runden(turnsLeft)}.`,
      closes_while_behind: ({ die, ownTotal, rivalTotal, rival }) =>
        `Lass ${die} liegen: Die Reihe schließt, das Ende rückt näher, und vor dieser Runde liegst du ${points(ownTotal)} zu ${points(rivalTotal)} hinter ${rival}.`,
      lone_mark: ({ die }) => `Lass ${die} liegen: Das Kreuz stünde allein in seiner Spalte, und das kostet Punkte.`,
      loses_points: ({ die, scoreChange }) => `Lass ${die} liegen: Für sich allein kostet dich das Kreuz ${punkte(-scoreChange)}.`,
      better_left: ({ die }) => `Lass ${die} liegen: Der starke Bot verspricht sich nichts davon.`,
      poor_roll: () => "Würfle neu: Dieser Wurf gibt dir weniger als ein durchschnittlicher.",
      suits_rival: ({ rival }) => `Würfle neu: Von diesem Wurf hat ${rival} mehr als du.`,
      last_chance: ({ total, toBeat, estimated }) =>
        `Würfle neu: Mit diesem Wurf endest du bei ${points(total)}, und jemand anders kann${estimated ? " etwa" : ""} ${points(toBeat)} erreichen.`,
      good_roll: () => "Behalte den Wurf: Ein neuer gibt dir im Schnitt nicht mehr.",
      poor_for_rival: ({ rival }) => `Behalte den Wurf: ${rival} kann wenig damit anfangen und hätte von einem neuen mehr als du.`,
      ends_game: ({ total, toBeat, estimated }) =>
        estimated
          ? `Spiel auf Sieg: Du kannst jetzt mit ${points(total)} enden, und die Konkurrenz kommt wohl auf etwa ${points(toBeat)}.`
          : `Hol dir den Sieg: Du kannst jetzt mit ${points(total)} enden, und sonst kommt niemand über ${points(toBeat)}.`,
      loses_game: ({ total, toBeat, estimated }) =>
        `Beende das Spiel noch nicht: Du hättest ${points(total)}, und jemand anders kann${estimated ? " etwa" : ""} ${points(toBeat)} erreichen.`,
      avoids_loss: ({ total, toBeat }) =>
        `Das vermeidet das Ende, das du im Spiel gewählt hast: Du hattest ${points(total)}, und jemand anders konnte ${points(toBeat)} erreichen.`,
      scores_more: ({ total, totalInGame }) => `Du endest bei ${points(total)}, im Spiel waren es nur ${points(totalInGame)}.`,
      scores_less: ({ total, totalInGame }) => `Du endest nur bei ${points(total)}, im Spiel waren es ${points(totalInGame)}.`,
    },
  },
};

export const t = texts({ en, de });
