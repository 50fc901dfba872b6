/** @import { WithCount, WithText } from "../text/language.js" */
import { texts } from "../text/language.js";

const en = {
  onePhone: {
    who: "Who is at the table?",
    person: /** @type {WithCount} */ ((number) => `Person ${number}`),
    add: "Add a person",
    remove: /** @type {WithText} */ ((person) => `Remove: ${person}`),
    more: "Bots, other phones and settings",
    turnOf: /** @type {WithText} */ ((name) => `${name}’s turn`),
    take: /** @type {WithText} */ ((name) => `I am ${name}`),
    sending: /** @type {WithText} */ ((name) => `Sending ${name}’s move…`),
    heldUp: "The move is saved. The game goes on as soon as the server can be reached.",
    stop: "Stop playing",
    resigns: /** @type {WithText} */ ((name) => `${name} resigns`),
    doesResign: /** @type {WithText} */ ((name) => `Does ${name} resign?`),
    confirmOne: {
      detail: "Their marks stay, but they rank below everybody who plays on. This cannot be undone.",
      yes: "Resign",
    },
    allStop: "Everybody here stops",
    confirmAll: {
      question: "End the game for everybody on this phone?",
      yes: "End the game",
    },
    totalsDecide: "The game ends now and your totals decide, with the marks already made in this turn. This cannot be undone.",
    othersPlayOn: "You rank below everybody who stays in the game, and among yourselves by your totals. This cannot be undone.",
    review: /** @type {WithText} */ ((name) => `Review for ${name}`),
  },
};

/** @type {typeof en} */
const de = {
  onePhone: {
    who: "Wer sitzt am Tisch?",
    person: (number) => `Person ${number}`,
    add: "Noch eine Person",
    remove: (person) => `Entfernen: ${person}`,
    more: "Bots, andere Handys und Einstellungen",
    turnOf: (name) => `${name} ist dran`,
    take: (name) => `Ich bin ${name}`,
    sending: (name) => `Der Zug von ${name} wird gesendet …`,
    heldUp: "Der Zug ist gespeichert. Es geht weiter, sobald die Verbindung steht.",
    stop: "Aufhören",
    resigns: (name) => `${name} gibt auf`,
    doesResign: (name) => `Gibt ${name} auf?`,
    confirmOne: {
      detail: "Die Kreuze bleiben, aber wer aufgibt, landet hinter allen, die weiterspielen. Das lässt sich nicht zurücknehmen.",
      yes: "Aufgeben",
    },
    allStop: "Alle hier hören auf",
    confirmAll: {
      question: "Das Spiel für alle an diesem Handy beenden?",
      yes: "Spiel beenden",
    },
    totalsDecide: "Das Spiel endet sofort, und eure Punkte entscheiden, samt den Kreuzen dieser Runde. Das lässt sich nicht zurücknehmen.",
    othersPlayOn: "Ihr landet hinter allen, die im Spiel bleiben, und untereinander zählen eure Punkte. Das lässt sich nicht zurücknehmen.",
    review: (name) => `Rückblick für ${name}`,
  },
};

export const t = texts({ en, de });
