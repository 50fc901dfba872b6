import { texts } from "../../text/language.js";

const en = {
  welcome: {
    deleted: "Your account has been deleted.",
    tagline: "Six dice, six rows, and every roll is everybody’s. How much will you skip?",
    expired:
      "This phone is no longer signed in. Start afresh, or bring your games over from another phone.",
  },
};

/** @type {typeof en} */
const de = {
  welcome: {
    deleted: "Dein Konto wurde gelöscht.",
    tagline: "Sechs Würfel, sechs Reihen, und jeder Wurf gilt für alle. Wie viel lässt du aus?",
    expired:
      "Dieses Handy ist nicht mehr angemeldet. Fang neu an oder hol deine Spiele von einem anderen Handy.",
  },
};

export const t = texts({ en, de });
