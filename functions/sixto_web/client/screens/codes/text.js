/** @import { WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  inviteCode: {
    detail: "Type the code of your invitation, or paste its link.",
    label: "Invitation code",
    submit: "Find the game",
  },
  transferCode: {
    usedUp: "The lost try may have used this code up. Make a new one on your other phone.",
    detail: "On your other phone, open “Account” and tap “Show a code”. Then type that code here.",
    label: "Code from your other phone",
    submit: "Sign in",
    wrong: "This code is wrong, used or expired. Make a new one on your other phone.",
    replaces: /** @type {WithText} */ ((name) => `This phone will no longer reach the games of ${name}.`),
  },
};

/** @type {typeof en} */
const de = {
  inviteCode: {
    detail: "Gib den Code deiner Einladung ein oder füge ihren Link ein.",
    label: "Einladungscode",
    submit: "Spiel suchen",
  },
  transferCode: {
    usedUp: "Der verlorene Versuch hat den Code wohl verbraucht. Erzeuge auf dem anderen Handy einen neuen.",
    detail:
      "Öffne auf deinem anderen Handy „Konto“ und tippe auf „Code anzeigen“. Gib den Code dann hier ein.",
    label: "Code vom anderen Handy",
    submit: "Anmelden",
    wrong: "Dieser Code ist falsch, benutzt oder abgelaufen. Erzeuge auf dem anderen Handy einen neuen.",
    replaces: (name) => `Die Spiele von ${name} sind auf diesem Handy danach nicht mehr erreichbar.`,
  },
};

export const t = texts({ en, de });
