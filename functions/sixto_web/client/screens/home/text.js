/** @import { WithCount, WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  home: {
    stale: "This list may be out of date.",
    away: "A stand-in is playing for you",
    cancelReasons: { expired: "Expired", declined: "Declined or withdrawn" },
    invitationTo: /** @type {WithText} */ ((names) => `Invitation to ${names}`),
    declinedBy: /** @type {WithText} */ ((names) => `Declined by ${names}`),
    abandoned: "Abandoned",
    waiting: "Waiting for others",
    finished: "Finished",
    noGames: "The table is set",
    noneRunning: "No game is running",
    waysToPlay: "Play a bot, your friends or somebody new.",
    start: "Start a game",
    older: "Show older games",
    solo: "On your own",
    cancelled: "Cancelled",
    pending: "Move pending",
    refused: "Move not counted",
    rated: "Rated",
    unrated: "Not rated",
    uncounted: "Does not count",
    missed: "Turn missed",
    won: "Won",
    wonBy: { resigned: "By resignation", away: "Opponent away" },
    tie: "Tie",
    rank: /** @type {WithCount} */ ((rank) => `Place ${rank}`),
  },
};

/** @type {typeof en} */
const de = {
  home: {
    stale: "Diese Liste ist vielleicht veraltet.",
    away: "Eine Vertretung spielt für dich",
    cancelReasons: { expired: "Abgelaufen", declined: "Abgelehnt oder zurückgezogen" },
    invitationTo: (names) => `Einladung an ${names}`,
    declinedBy: (names) => `Abgelehnt von ${names}`,
    abandoned: "Abgebrochen",
    waiting: "Die anderen sind dran",
    finished: "Beendet",
    noGames: "Die Würfel liegen bereit",
    noneRunning: "Gerade läuft kein Spiel",
    waysToPlay: "Spiel gegen einen Bot, mit Freunden oder mit jemand Neuem.",
    start: "Spiel starten",
    older: "Ältere Spiele zeigen",
    solo: "Allein",
    cancelled: "Abgesagt",
    pending: "Zug wartet",
    refused: "Zug zählt nicht",
    rated: "Gewertet",
    unrated: "Ohne Wertung",
    uncounted: "Zählt nicht",
    missed: "Zug verpasst",
    won: "Gewonnen",
    wonBy: { resigned: "Durch Aufgabe", away: "Gegner abwesend" },
    tie: "Gleichstand",
    rank: (rank) => `Platz ${rank}`,
  },
};

export const t = texts({ en, de });
