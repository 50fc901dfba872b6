/** @import { WithCount, WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  home: {
    stale: "This list may be out of date.",
    away: "A stand-in is playing for you",
    rematch: "Rematch",
    cancelReasons: { expired: "Expired", declined: "Declined or withdrawn" },
    match: "Quick match",
    invitationTo: /** @type {WithText} */ ((names) => `Invitation to ${names}`),
    abandoned: "Abandoned",
    waiting: "Waiting for others",
    finished: "Finished",
    another: "Fancy a round?",
    older: "Show older games",
    solo: "On your own",
    invitation: "Invitation",
    cancelled: "Cancelled",
    pending: "Move pending",
    refused: "Move not counted",
    rated: "Rated",
    unrated: "Not rated",
    uncounted: "Does not count",
    won: "Won",
    rank: /** @type {WithCount} */ ((rank) => `Place ${rank}`),
  },
};

/** @type {typeof en} */
const de = {
  home: {
    stale: "Diese Liste ist vielleicht veraltet.",
    away: "Eine Vertretung spielt für dich",
    rematch: "Revanche",
    cancelReasons: { expired: "Abgelaufen", declined: "Abgelehnt oder zurückgezogen" },
    match: "Schnelles Spiel",
    invitationTo: (names) => `Einladung an ${names}`,
    abandoned: "Abgebrochen",
    waiting: "Die anderen sind dran",
    finished: "Beendet",
    another: "Lust auf eine Partie?",
    older: "Ältere Spiele zeigen",
    solo: "Allein",
    invitation: "Einladung",
    cancelled: "Abgesagt",
    pending: "Zug wartet",
    refused: "Zug zählt nicht",
    rated: "Gewertet",
    unrated: "Ohne Wertung",
    uncounted: "Zählt nicht",
    won: "Gewonnen",
    rank: (rank) => `Platz ${rank}`,
  },
};

export const t = texts({ en, de });
