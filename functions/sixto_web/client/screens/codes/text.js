/** @import { WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  inviteCode: {
    detail: "Type the code of your invitation, or paste its link.",
    label: "Invitation code",
    submit: "Find the game",
  },
  recoveryKey: {
    offer: "Use a recovery key",
    detail: "Paste or type the recovery key that you made under “Account”.",
    label: "Recovery key",
    submit: "Sign in",
    wrong: "This key is mistyped, or a newer one has replaced it.",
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
  recoveryKey: {
    offer: "Notfallschlüssel verwenden",
    detail: "Gib den Notfallschlüssel ein, den du unter „Konto“ erzeugt hast.",
    label: "Notfallschlüssel",
    submit: "Anmelden",
    wrong: "Dieser Schlüssel ist vertippt, oder ein neuerer hat ihn ersetzt.",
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
