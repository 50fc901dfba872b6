/** @import { WithCount, WithText } from "../text/language.js" */
import { texts } from "../text/language.js";

const en = {
  standings: {
    own: "Your profile",
    leaderboard: "Leaderboard",
    review: "Review your game",
    best: /** @type {WithText} */ ((total) => `Your best solo score: ${total}`),
    newBest: "A new personal best!",
    firstBest: "Your first solo score. Now beat it!",
    bestBefore: /** @type {WithText} */ ((total) => `Your best was ${total}.`),
    rating: "Rating",
    ratingChange: /** @type {WithText} */ ((change) => `Rating ${change}`),
    ratingPending: "The new ratings will be here within a minute.",
    ratedGames: /** @type {WithCount} */ ((games) => (games === 1 ? "1 rated game" : `${games} rated games`)),
    listed: "Be on the leaderboard",
    missingGames: /** @type {WithCount} */ (
      (games) => `For the leaderboard you need ${games} more rated quick ${games === 1 ? "match" : "matches"}.`
    ),
    missingRivals: /** @type {WithCount} */ (
      (rivals) => `You still have to play ${rivals === 1 ? "1 more person" : `${rivals} more people`} whose rating is no longer provisional.`
    ),
    nothingMissing: "You have played enough for the leaderboard. It lists the best 100 with a rated game in the last 30 days.",
    nobody: "Nobody is on it yet",
    unlisted: "You have chosen to stay off the leaderboard. You can change that in your account.",
  },
};

/** @type {typeof en} */
const de = {
  standings: {
    own: "Dein Profil",
    leaderboard: "Bestenliste",
    review: "Rückblick auf dein Spiel",
    best: (total) => `Dein Solo-Rekord: ${total}`,
    newBest: "Neuer Rekord!",
    firstBest: "Dein erstes Solo-Ergebnis. Jetzt überbiete es!",
    bestBefore: (total) => `Dein Rekord lag bei ${total}.`,
    rating: "Wertung",
    ratingChange: (change) => `Wertung ${change}`,
    ratingPending: "Die neuen Wertungen kommen innerhalb einer Minute.",
    ratedGames: (games) => (games === 1 ? "1 gewertetes Spiel" : `${games} gewertete Spiele`),
    listed: "In der Bestenliste",
    missingGames: (games) =>
      `Für die Bestenliste brauchst du noch ${games === 1 ? "1 gewertetes schnelles Spiel" : `${games} gewertete schnelle Spiele`}.`,
    missingRivals: (rivals) =>
      `Du musst noch gegen ${rivals === 1 ? "1 weitere Person" : `${rivals} weitere Personen`} spielen, deren Wertung nicht mehr vorläufig ist.`,
    nothingMissing:
      "Du hast genug für die Bestenliste gespielt. Sie zeigt die besten 100 mit einem gewerteten Spiel in den letzten 30 Tagen.",
    nobody: "Noch steht niemand darauf",
    unlisted: "Du hast dich gegen die Bestenliste entschieden. Im Konto kannst du das ändern.",
  },
};

export const t = texts({ en, de });
