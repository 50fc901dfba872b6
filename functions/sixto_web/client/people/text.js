/** @import { WithCount, WithText } from "../text/language.js" */
import { texts } from "../text/language.js";

const en = {
  people: {
    about: /** @type {WithText} */ ((name) => `More about ${name}`),
    table: /** @type {WithCount} */ ((seats) => `${seats} players`),
    shownAs: /** @type {WithText} */ (
      (name) =>
        `In quick matches, invitations and lists, others see you as “${name}”, because your name did not pass the filter.`
    ),
    opponents: "People you have played",
    noOpponents: "Nobody yet. People appear here about a minute after you finish a game with them.",
    more: "Show more people",
    record: /** @type {(played: number, won: number, lost: number) => string} */ (
      (played, won, lost) => (played === 0 ? "No result yet" : `${played}\u00a0played · ${won}\u00a0won · ${lost}\u00a0lost`)
    ),
    lastPlayed: /** @type {WithText} */ ((time) => `Last game: ${time}`),
    noRecord: "No finished game yet",
    clockRunsOn: "With so little time per move, your clock runs anyway.",
    unblocked: "Unblocked",
    blocks: "Blocked",
    noBlocks: "You have blocked nobody.",
    unblock: "Unblock",
    inviteAgain: "Invite to a new game",
  },
  invited: {
    from: /** @type {WithText} */ ((name) => `${name} invites you`),
    others: /** @type {WithText} */ ((names) => `Also with ${names}`),
    accept: "Accept",
    decline: "Decline",
    closed: "This invitation is no longer open.",
    perhapsClosed: "If you were invited, the invitation is no longer open.",
    removed: /** @type {WithText} */ (
      (host) => `${host} has removed you from their game, unless you left it yourself.`
    ),
  },
  match: {
    speed: "Speed",
    speeds: { live: "Live", daily: "Daily" },
    details: {
      live: "You have 60 seconds per move. Bots take the empty seats after 30 seconds.",
      daily: "You have two days per move. Bots take the empty seats after 12 hours.",
    },
    terms: "Before you play with strangers, please read and accept the terms of use.",
    acceptTerms: "Accept and play",
    changeName: "Change my name",
    playAnyway: "Play anyway",
    botLevel: /** @type {WithText} */ ((level) => `At a table that you open, they play at your usual level: ${level}.`),
    waiting: /** @type {WithCount} */ ((people) => (people === 1 ? "1 person is waiting" : `${people} people are waiting`)),
    join: "Join",
    hasBegun: { question: "Your quick match has begun", detail: "You have only a minute for each move.", yes: "To the game" },
    out: {
      block: "You have left the quick match, because you blocked somebody who waits in it.",
      holiday: "Your holiday has taken you out of the quick match that you were waiting for.",
      other: "You are no longer waiting for that quick match.",
    },
  },
  operator: { supportUrl: "Support", privacyUrl: "Privacy policy", termsUrl: "Terms of use" },
};

/** @type {typeof en} */
const de = {
  people: {
    about: (name) => `Mehr zu ${name}`,
    table: (seats) => `${seats} Plätze`,
    shownAs: (name) =>
      `In schnellen Spielen, Einladungen und Listen heißt du „${name}“, weil der Filter deinen Namen nicht durchlässt.`,
    opponents: "Mit wem du gespielt hast",
    noOpponents: "Noch niemand. Etwa eine Minute nach einem gemeinsamen Spiel stehen die anderen hier.",
    more: "Mehr Leute zeigen",
    record: (played, won, lost) => (played === 0 ? "Noch kein Ergebnis" : `${played}\u00a0gespielt · ${won}\u00a0gewonnen · ${lost}\u00a0verloren`),
    lastPlayed: (time) => `Zuletzt: ${time}`,
    noRecord: "Noch kein beendetes Spiel",
    clockRunsOn: "Bei so kurzen Zügen läuft deine Zeit trotzdem.",
    unblocked: "Freigegeben",
    blocks: "Blockiert",
    noBlocks: "Du hast niemanden blockiert.",
    unblock: "Freigeben",
    inviteAgain: "Zu neuem Spiel einladen",
  },
  invited: {
    from: (name) => `${name} lädt dich ein`,
    others: (names) => `Außerdem dabei: ${names}`,
    accept: "Annehmen",
    decline: "Ablehnen",
    closed: "Diese Einladung gilt nicht mehr.",
    perhapsClosed: "Falls du eingeladen warst, gilt die Einladung nicht mehr.",
    removed: (host) => `${host} hat dich aus dem Spiel entfernt, falls du es nicht selbst verlassen hast.`,
  },
  match: {
    speed: "Tempo",
    speeds: { live: "Live", daily: "Täglich" },
    details: {
      live: "Du hast 60 Sekunden pro Zug. Nach 30 Sekunden übernehmen Bots die freien Plätze.",
      daily: "Du hast zwei Tage pro Zug. Nach 12 Stunden übernehmen Bots die freien Plätze.",
    },
    terms: "Bevor du mit Fremden spielst, lies bitte die Nutzungsbedingungen und stimme ihnen zu.",
    acceptTerms: "Zustimmen und spielen",
    changeName: "Meinen Namen ändern",
    playAnyway: "Trotzdem spielen",
    botLevel: (level) => `Eröffnest du den Tisch, spielen sie auf deiner üblichen Stufe: ${level}.`,
    waiting: (people) => (people === 1 ? "1 Person wartet" : `${people} Personen warten`),
    join: "Mitspielen",
    hasBegun: { question: "Dein schnelles Spiel hat begonnen", detail: "Du hast nur eine Minute pro Zug.", yes: "Zum Spiel" },
    out: {
      block: "Du hast das schnelle Spiel verlassen, weil du jemanden blockiert hast, der dort wartet.",
      holiday: "Wegen deines Urlaubs wartest du nicht mehr auf ein schnelles Spiel.",
      other: "Du wartest nicht mehr auf dieses schnelle Spiel.",
    },
  },
  operator: { supportUrl: "Hilfe", privacyUrl: "Datenschutz", termsUrl: "Nutzungsbedingungen" },
};

export const t = texts({ en, de });
