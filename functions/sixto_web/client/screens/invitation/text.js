/** @import { WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  invitation: {
    over: "This invitation has run out.",
    bringOver: "I already play on another phone or browser",
    title: "Invitation",
    from: /** @type {WithText} */ ((host) => `${host} invites you to Sixto`),
    as: /** @type {WithText} */ ((name) => `You play as ${name}.`),
    join: "Join the game",
    open: "Open my seat",
    started: "This game has already begun.",
    ownGame: "Start a game of my own",
  },
};

/** @type {typeof en} */
const de = {
  invitation: {
    over: "Diese Einladung ist abgelaufen.",
    bringOver: "Ich spiele schon auf einem anderen Gerät",
    title: "Einladung",
    from: (host) => `${host} lädt dich zu Sixto ein`,
    as: (name) => `Du spielst als ${name}.`,
    join: "Mitspielen",
    open: "Zu meinem Platz",
    started: "Dieses Spiel hat schon begonnen.",
    ownGame: "Ein eigenes Spiel starten",
  },
};

export const t = texts({ en, de });
