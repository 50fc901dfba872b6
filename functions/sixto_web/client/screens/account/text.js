/** @import { WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  account: {
    nameDetail: "Games that you have joined keep your old name.",
    save: "Save the name",
    saved: "Saved. New games use this name.",
    move: "Move to another phone",
    moveDetail: /** @type {WithText} */ (
      (link) =>
        `Open Sixto there, tap “${link}” and type the code. It works once, and this phone stays signed in.`
    ),
    showCode: "Show a code",
    newCode: "Make a new code",
    confirmSignOut: {
      question: "Sign out of this phone?",
      detail:
        "There is no password. Unless another phone is signed in, you can never reach your games again.",
      yes: "Sign out",
    },
    confirmDelete: {
      question: "Delete your account?",
      detail: "You resign from every game, and your name is erased everywhere. This cannot be undone.",
      yes: "Delete account",
    },
  },
};

/** @type {typeof en} */
const de = {
  account: {
    nameDetail: "In deinen bisherigen Spielen bleibt der alte Name.",
    save: "Namen speichern",
    saved: "Gespeichert. Neue Spiele nutzen diesen Namen.",
    move: "Auf ein anderes Handy umziehen",
    moveDetail: (link) =>
      `Öffne Sixto dort, tippe auf „${link}“ und gib den Code ein. Er gilt einmal, und dieses Handy bleibt angemeldet.`,
    showCode: "Code anzeigen",
    newCode: "Neuen Code erzeugen",
    confirmSignOut: {
      question: "Auf diesem Handy abmelden?",
      detail:
        "Es gibt kein Passwort. Ist kein anderes Handy angemeldet, kommst du nie wieder an deine Spiele.",
      yes: "Abmelden",
    },
    confirmDelete: {
      question: "Dein Konto löschen?",
      detail:
        "Du gibst alle Spiele auf, und dein Name wird überall gelöscht. Das lässt sich nicht zurücknehmen.",
      yes: "Konto löschen",
    },
  },
};

export const t = texts({ en, de });
