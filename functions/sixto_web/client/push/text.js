import { texts } from "../text/language.js";

const en = {
  push: {
    title: "Notifications",
    offer: "Shall this phone tell you when it is your turn?",
    accept: "Notify me",
    decline: "No, thanks",
    turnOff: "Turn all off",
    needsHomeScreen:
      "To hear when it is your turn, tap “Share” in your browser, then “Add to Home Screen”. Open Sixto from there and turn on notifications.",
    blocked: "Notifications are blocked for Sixto. You can allow them in the settings of your browser or phone.",
    impossible: "This browser cannot get notifications from Sixto.",
    notAllowed: "Notifications are still off, because the browser did not get your permission.",
    noKey: "Sixto cannot send notifications at the moment. Try again later.",
    noService: "Your browser could not set up notifications. Try again later.",
    kinds: {
      your_turn: "It is my turn",
      reminder: "My time is running out",
      timed_out: "A stand-in played for me",
      invited: "Somebody invites me",
      started: "A game has begun",
      game_over: "A game is over",
      cancelled: "A game was cancelled",
      holiday_over: "My holiday is over",
    },
  },
};

/** @type {typeof en} */
const de = {
  push: {
    title: "Mitteilungen",
    offer: "Soll dir dieses Handy Bescheid geben, wenn du dran bist?",
    accept: "Bescheid geben",
    decline: "Nein, danke",
    turnOff: "Alle ausschalten",
    needsHomeScreen:
      "Damit du erfährst, wann du dran bist: Tippe im Browser auf „Teilen“ und „Zum Home-Bildschirm“. Öffne Sixto von dort und schalte Mitteilungen ein.",
    blocked: "Mitteilungen von Sixto sind gesperrt. Du kannst sie in den Einstellungen von Browser oder Handy erlauben.",
    impossible: "Dieser Browser kann keine Mitteilungen von Sixto empfangen.",
    notAllowed: "Mitteilungen sind weiter aus, weil der Browser deine Erlaubnis nicht bekommen hat.",
    noKey: "Sixto kann gerade keine Mitteilungen senden. Versuch es später noch einmal.",
    noService: "Dein Browser konnte die Mitteilungen nicht einrichten. Versuch es später noch einmal.",
    kinds: {
      your_turn: "Ich bin dran",
      reminder: "Meine Zeit wird knapp",
      timed_out: "Ich wurde vertreten",
      invited: "Jemand lädt mich ein",
      started: "Ein Spiel hat begonnen",
      game_over: "Ein Spiel ist vorbei",
      cancelled: "Ein Spiel wurde abgesagt",
      holiday_over: "Mein Urlaub ist vorbei",
    },
  },
};

export const t = texts({ en, de });
