// Losing a seat to the stand-in, taking it back and giving it up.

/** @import { WithCount, WithCounted, WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  seat: {
    standIn: /** @type {WithCounted} */ (
      (turns, count) => `Your time ran out, so a stand-in played ${count === 1 ? "turn" : "turns"} ${turns}.`
    ),
    standInOften: /** @type {WithCount} */ (
      (count) => `Your time ran out, so a stand-in played ${count} turns.`
    ),
    oneMoreMiss: "Miss the next one too, and you count as away.",
    away: "Your time ran out twice, so a stand-in is playing for you.",
    resume: "Take my seat back",
    resigned: "You have resigned, and may watch on.",
    declined: "You have declined, and may watch on.",
    confirmResign: {
      question: "Resign from this game?",
      detail: "Your marks stay, but you rank below everybody who plays on. This cannot be undone.",
      yes: "Resign",
    },
    resignAlone: "The game ends now, with the points that you have. This cannot be undone.",
    wantsRematch: /** @type {WithText} */ ((name) => `${name} wants a rematch.`),
    forGroup: /** @type {WithText} */ ((group) => `${group}: you have a seat in this game.`),
    confirmDecline: {
      question: "Decline this game?",
      detail: "You have made no move, so it does not count for you. You cannot come back to it.",
      yes: "Decline",
    },
  },
};

/** @type {typeof en} */
const de = {
  seat: {
    standIn: (turns) => `Deine Zeit war um, darum hat eine Vertretung Runde ${turns} gespielt.`,
    standInOften: (count) => `Deine Zeit war um, darum hat eine Vertretung ${count} Runden gespielt.`,
    oneMoreMiss: "Verpasst du auch die nächste, giltst du als abwesend.",
    away: "Deine Zeit ist zweimal abgelaufen, darum spielt eine Vertretung für dich.",
    resume: "Wieder selbst spielen",
    resigned: "Du hast aufgegeben und kannst weiter zusehen.",
    declined: "Du hast abgelehnt und kannst weiter zusehen.",
    confirmResign: {
      question: "Dieses Spiel aufgeben?",
      detail:
        "Deine Kreuze bleiben, aber du landest hinter allen, die weiterspielen. Das lässt sich nicht zurücknehmen.",
      yes: "Aufgeben",
    },
    resignAlone: "Das Spiel endet sofort, mit deinen jetzigen Punkten. Das lässt sich nicht zurücknehmen.",
    wantsRematch: (name) => `${name} möchte eine Revanche.`,
    forGroup: (group) => `${group}: Du hast einen Platz in diesem Spiel.`,
    confirmDecline: {
      question: "Dieses Spiel ablehnen?",
      detail: "Du hast noch nicht gezogen, also zählt es für dich nicht. Du kannst danach nicht mehr einsteigen.",
      yes: "Ablehnen",
    },
  },
};

export const t = texts({ en, de });
