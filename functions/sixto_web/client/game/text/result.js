// How a game ended, and whether it counts.

/** @import { WithCount, WithCounted, WithText } from "../../text/language.js" */
import { texts } from "../../text/language.js";

const en = {
  rating: {
    rated: "This game is rated.",
    unrated: "This game is not rated.",
    unratedBecause: {
      no_other_person: "Not rated: no other person joined.",
      daily_limit: "Not rated: you have had all the rated games with these people that 24 hours allow.",
    },
    abandoned: "Not rated: nobody played to the end.",
    endedEarly: /** @type {WithCount} */ ((turn) => `The game ended before turn ${turn}, so nobody’s rating goes up.`),
  },
  result: {
    title: "Result",
    ranking: "Ranking",
    youWin: "You win!",
    youShare: "You share the win!",
    theyWin: /** @type {WithCounted} */ (
      (names, count) => `${names} ${count === 1 ? "wins" : "win"}`
    ),
    alone: /** @type {WithText} */ ((total) => `${total} points`),
    noWinner: "No winner",
    leaversRankLast: "Whoever leaves ranks below those who stay longer, whatever their total.",
    uncounted: "This game does not count",
    neverMoved: "A game counts from your first move, and you made none.",
    tooFewMoved: "A game counts only when at least two people have made a move of their own.",
    reasons: {
      dice_removed: "Three dice or more have left the game.",
      no_marks_left: "Nobody could mark anything more.",
      turn_limit: "The last turn has been played.",
      resigned: "The game ended with a resignation.",
      stopped: "The players stopped together, with the totals that they had.",
      declined: "The game was declined.",
      abandoned: "Everybody was away.",
    },
    reasonsAlone: {
      no_marks_left: "You could mark nothing more.",
      resigned: "You resigned.",
      abandoned: "You were away.",
    },
    playAgain: "Play again",
    toNextGame: "To the next game",
    sum: /** @type {(rows: string, columns: string, total: string) => string} */ (
      (rows, columns, total) => `Rows ${rows} · Columns ${columns} · Total ${total}`
    ),
    ofRematch: "Result of the rematch",
    counting: "Adding up…",
    abandoned: "Game abandoned",
    rematchWithoutYou: "A rematch has begun without you.",
    rematchLeavesOut: /** @type {WithText} */ ((names) => `A rematch would be without ${names}.`),
    toRematch: "To the rematch",
    fairness: "Were the dice fair?",
    fairnessDetail:
      "Every roll follows from one secret seed. Its SHA-256 was public from the start, so the dice were fixed before play.",
  },
};

/** @type {typeof en} */
const de = {
  rating: {
    rated: "Dieses Spiel wird gewertet.",
    unrated: "Dieses Spiel wird nicht gewertet.",
    unratedBecause: {
      no_other_person: "Ohne Wertung: Es kam keine zweite Person dazu.",
      daily_limit: "Ohne Wertung: Mehr gewertete Spiele mit denselben Leuten gibt es in 24 Stunden nicht.",
    },
    abandoned: "Ohne Wertung: Niemand hat zu Ende gespielt.",
    endedEarly: (turn) => `Das Spiel endete vor Runde ${turn}, darum steigt keine Wertung.`,
  },
  result: {
    title: "Ergebnis",
    ranking: "Rangliste",
    youWin: "Du gewinnst!",
    youShare: "Du teilst dir den Sieg!",
    theyWin: (names, count) => `${names} ${count === 1 ? "gewinnt" : "gewinnen"}`,
    alone: (total) => `${total} Punkte`,
    noWinner: "Niemand gewinnt",
    leaversRankLast: "Wer aussteigt, landet hinter allen, die länger bleiben, egal mit wie vielen Punkten.",
    uncounted: "Dieses Spiel zählt nicht",
    neverMoved: "Ein Spiel zählt ab deinem ersten Zug, und du hast keinen gemacht.",
    tooFewMoved: "Ein Spiel zählt erst, wenn mindestens zwei Personen selbst gezogen haben.",
    reasons: {
      dice_removed: "Mindestens drei Würfel sind aus dem Spiel.",
      no_marks_left: "Niemand konnte mehr etwas ankreuzen.",
      turn_limit: "Die letzte Runde ist gespielt.",
      resigned: "Das Spiel endete durch Aufgabe.",
      stopped: "Das Spiel wurde gemeinsam beendet, mit den Punkten bis dahin.",
      declined: "Das Spiel wurde abgelehnt.",
      abandoned: "Alle waren abwesend.",
    },
    reasonsAlone: {
      no_marks_left: "Du konntest nichts mehr ankreuzen.",
      resigned: "Du hast aufgegeben.",
      abandoned: "Du warst abwesend.",
    },
    playAgain: "Noch ein Spiel",
    toNextGame: "Zum nächsten Spiel",
    sum: (rows, columns, total) => `Reihen ${rows} · Spalten ${columns} · Gesamt ${total}`,
    ofRematch: "Ergebnis der Revanche",
    counting: "Es wird gezählt …",
    abandoned: "Spiel abgebrochen",
    rematchWithoutYou: "Eine Revanche hat ohne dich begonnen.",
    rematchLeavesOut: (names) => `Bei einer Revanche nicht dabei: ${names}.`,
    toRematch: "Zur Revanche",
    fairness: "Waren die Würfel fair?",
    fairnessDetail:
      "Jeder Wurf folgt aus einem geheimen Startwert, dem Seed. Sein SHA-256 war von Anfang an bekannt, die Würfel standen also vor dem Spiel fest.",
  },
};

export const t = texts({ en, de });
