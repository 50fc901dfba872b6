/** @import { WithText } from "../../text/language.js" */
import { t as groups } from "../../groups/text.js";
import { texts } from "../../text/language.js";

const en = {
  paper: {
    title: "Game on paper",
    how: "Type the totals of those who played, and leave the others empty.",
    totalOf: /** @type {WithText} */ ((name) => `Total of ${name}`),
    minusFor: /** @type {WithText} */ ((name) => `Minus for ${name}`),
    askOwner: "Is somebody missing? The group’s owner can add members who have no phone.",
    enter: "Enter the result",
    howMany: "Type the totals of two to six members.",
    notANumber: /** @type {WithText} */ ((name) => `The total of ${name} must be a whole number of up to four digits.`),
    unanswered: "Your last try may have arrived. Send the same totals again, and they count only once. Before you change them, look at the group’s results first.",
    problems: {
      too_many_results: "You can enter 100 results a day in a group, counting games on one phone. Your totals are kept here, so enter them tomorrow.",
      invalid_request: "One of these people is no longer a member. Check the totals and try again.",
    },
    entered: "The result is in the table.",
    another: "Enter another game",
    wrong: "Take a wrong result back",
  },
};

/** @type {typeof en} */
const de = {
  paper: {
    title: "Spiel auf Papier",
    how: "Trag die Punkte aller ein, die mitgespielt haben, und lass die anderen leer.",
    totalOf: (name) => `Punkte von ${name}`,
    minusFor: (name) => `Minus für ${name}`,
    askOwner: "Fehlt jemand? Wer die Gruppe leitet, kann Mitglieder ohne Handy hinzufügen.",
    enter: "Ergebnis eintragen",
    howMany: "Trag die Punkte von zwei bis sechs Mitgliedern ein.",
    notANumber: (name) => `Die Punkte von ${name} müssen eine ganze Zahl mit höchstens vier Ziffern sein.`,
    unanswered: "Dein letzter Versuch ist vielleicht angekommen. Sendest du dieselben Punkte noch einmal, zählen sie nur einmal. Bevor du sie änderst, sieh bei den Ergebnissen nach.",
    problems: {
      too_many_results: "Du kannst je Gruppe 100 Ergebnisse am Tag eintragen, Spiele an einem Handy mitgezählt. Deine Punkte bleiben hier stehen, trag sie morgen ein.",
      invalid_request: "Eine dieser Personen ist kein Mitglied mehr. Prüfe die Punkte und versuch es noch einmal.",
    },
    entered: "Das Ergebnis steht in der Tabelle.",
    another: "Noch ein Spiel eintragen",
    wrong: "Falsches Ergebnis zurücknehmen",
  },
};

export const t = { ...groups, ...texts({ en, de }) };
