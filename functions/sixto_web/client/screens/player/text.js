/** @import { WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  player: {
    title: "Player",
    unknown: "This player is in none of your lists. Open a game that you share, and tap the dots beside their name.",
    gone: "This player no longer has an account.",
    block: "Block",
    blockQuestion: /** @type {WithText} */ ((name) => `Block ${name}?`),
    blockDetail:
      "You get no more invitations, quick matches or rematches with them, and they are not told. Games that have begun go on.",
    isBlocked: "You have blocked this player. Games that have begun go on until they end or you resign.",
  },
  report: {
    title: "Report",
    reason: "What is wrong?",
    reasons: { name: "Offensive name", stalling: "Stalling on purpose", harassment: "Harassment", other: "Something else" },
    note: "Details (optional)",
    send: "Send the report",
    sent: "Thank you. Your report has gone to the people who run Sixto. The player is not told.",
  },
};

/** @type {typeof en} */
const de = {
  player: {
    title: "Person",
    unknown: "Diese Person steht in keiner deiner Listen. Öffne ein gemeinsames Spiel und tippe auf die Punkte neben dem Namen.",
    gone: "Diese Person hat kein Konto mehr.",
    block: "Blockieren",
    blockQuestion: (name) => `${name} blockieren?`,
    blockDetail:
      "Zwischen euch gibt es keine Einladungen, schnellen Spiele und Revanchen mehr. Die Person erfährt es nicht. Laufende Spiele gehen weiter.",
    isBlocked: "Du hast diese Person blockiert. Laufende Spiele gehen weiter, bis sie enden oder du aufgibst.",
  },
  report: {
    title: "Melden",
    reason: "Worum geht es?",
    reasons: { name: "Anstößiger Name", stalling: "Absichtliches Trödeln", harassment: "Belästigung", other: "Etwas anderes" },
    note: "Einzelheiten (freiwillig)",
    send: "Meldung senden",
    sent: "Danke. Deine Meldung ist beim Team von Sixto. Die Person erfährt davon nichts.",
  },
};

export const t = texts({ en, de });
