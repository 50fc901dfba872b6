/** @import { WithCount, WithText } from "../text/language.js" */
import { texts } from "../text/language.js";

const en = {
  sheet: {
    yours: "Your sheet",
    of: /** @type {WithText} */ ((name) => `Sheet of ${name}`),
    cells: "Cells",
    target: "Target",
    points: "Points",
    columnPoints: "Points of the columns",
    column: /** @type {WithCount} */ ((number) => `column ${number}`),
    scores: /** @type {WithText} */ ((change) => `${change} points`),
    marked: "marked",
    lost: "skipped",
    skipping: "will be skipped",
    closed: "closed",
    closesRow: "closes the row",
  },
  play: {
    yourRoll: "Your roll",
    yourSecondRoll: "Your second roll",
    theirRoll: /** @type {WithText} */ ((name) => `Your move on ${name}’s roll`),
    mayReroll: /** @type {WithText} */ ((name) => `Waiting for ${name}, who may still re-roll`),
    waitingForOthers: "Waiting for the others to catch up",
    hasTheDice: "Has the dice",
    awaited: "is deciding",
    dieLeft: /** @type {WithText} */ ((color) => `${color} is closed, and its die is out`),
    tapToMark: "Tap a die or a lit cell to mark it.",
    nothingFits: "No die fits your sheet.",
    skips: /** @type {WithCount} */ (
      (cells) => (cells === 0 ? "Skips nothing" : cells === 1 ? "Skips 1 cell" : `Skips ${cells} cells`)
    ),
    closes: /** @type {WithText} */ ((colors) => `closes ${colors}`),
    scoreBecomes: "Your score becomes",
    marks: /** @type {WithCount} */ ((count) => (count === 1 ? "1 mark" : `${count} marks`)),
    pass: "Pass",
    reroll: "Re-roll",
    hint: "Hint",
    hints: {
      reroll: "The hard bot would re-roll.",
      pass: "The hard bot would pass.",
      mark: "The hard bot would mark these.",
    },
    sending: "Sending…",
    pending: "Move pending. It is saved, and goes out as soon as the server can be reached.",
    moveRefused: "Your move did not count.",
    away: "Your time ran out twice, so a stand-in is playing for you.",
    resume: "Take my seat back",
    resign: "Resign",
    resigned: "You have resigned, and may watch on.",
    confirmResign: {
      question: "Resign from this game?",
      detail: "Your marks stay, but you rank last. This cannot be undone.",
      yes: "Resign",
    },
  },
  log: {
    news: "Since your last visit",
    title: "All turns",
    passed: "passed",
    rerolled: /** @type {WithText} */ ((name) => `re-rolled by ${name}`),
    decidedBy: { stand_in: "Stand-in" },
  },
  result: {
    title: "Result",
    ranking: "Ranking",
    youWin: "You win!",
    youShare: "You share the win!",
    theyWin: /** @type {(names: string, count: number) => string} */ (
      (names, count) => `${names} ${count === 1 ? "wins" : "win"}`
    ),
    alone: /** @type {WithText} */ ((total) => `${total} points`),
    noWinner: "No winner",
    reasons: {
      dice_removed: "Three dice or more have left the game.",
      no_marks_left: "Nobody could mark anything more.",
      turn_limit: "The last turn has been played.",
      resigned: "The game ended with a resignation.",
      abandoned: "Everybody was away.",
    },
    sum: /** @type {(rows: string, columns: string, total: string) => string} */ (
      (rows, columns, total) => `Rows ${rows} · Columns ${columns} · Total ${total}`
    ),
    rematch: "Rematch",
    toRematch: "To the rematch",
    fairness: "Were the dice fair?",
    fairnessDetail:
      "Every roll follows from one secret seed. Its SHA-256 was public from the start, so the dice were fixed before play.",
  },
};

/** @type {typeof en} */
const de = {
  sheet: {
    yours: "Dein Zettel",
    of: (name) => `Zettel: ${name}`,
    cells: "Felder",
    target: "Ziel",
    points: "Punkte",
    columnPoints: "Punkte der Spalten",
    column: (number) => `Spalte ${number}`,
    scores: (change) => `${change} Punkte`,
    marked: "angekreuzt",
    lost: "ausgelassen",
    skipping: "wird ausgelassen",
    closed: "geschlossen",
    closesRow: "schließt die Reihe",
  },
  play: {
    yourRoll: "Dein Wurf",
    yourSecondRoll: "Dein zweiter Wurf",
    theirRoll: (name) => `Dein Zug. Wurf: ${name}`,
    mayReroll: (name) => `${name} darf noch neu würfeln`,
    waitingForOthers: "Warten, bis die anderen aufholen",
    hasTheDice: "Hat die Würfel",
    awaited: "überlegt",
    dieLeft: (color) => `${color} ist geschlossen, der Würfel ist raus`,
    tapToMark: "Tippe an, was du ankreuzen willst.",
    nothingFits: "Kein Würfel passt auf deinen Zettel.",
    skips: (cells) =>
      cells === 0 ? "Lässt nichts aus" : cells === 1 ? "Lässt 1 Feld aus" : `Lässt ${cells} Felder aus`,
    closes: (colors) => `schließt ${colors}`,
    scoreBecomes: "Dein Punktestand wird",
    marks: (count) => (count === 1 ? "1 Kreuz" : `${count} Kreuze`),
    pass: "Passen",
    reroll: "Nochmal",
    hint: "Tipp",
    hints: {
      reroll: "Der starke Bot würde neu würfeln.",
      pass: "Der starke Bot würde passen.",
      mark: "Der starke Bot würde diese ankreuzen.",
    },
    sending: "Wird gesendet …",
    pending: "Zug gespeichert. Er geht raus, sobald die Verbindung steht.",
    moveRefused: "Dein Zug zählt nicht.",
    away: "Deine Zeit ist zweimal abgelaufen, darum spielt eine Vertretung für dich.",
    resume: "Wieder selbst spielen",
    resign: "Aufgeben",
    resigned: "Du hast aufgegeben und kannst weiter zusehen.",
    confirmResign: {
      question: "Dieses Spiel aufgeben?",
      detail:
        "Deine Kreuze bleiben, aber du landest auf dem letzten Platz. Das lässt sich nicht zurücknehmen.",
      yes: "Aufgeben",
    },
  },
  log: {
    news: "Seit deinem letzten Besuch",
    title: "Alle Runden",
    passed: "gepasst",
    rerolled: (name) => `${name} hat neu gewürfelt`,
    decidedBy: { stand_in: "Vertretung" },
  },
  result: {
    title: "Ergebnis",
    ranking: "Rangliste",
    youWin: "Du gewinnst!",
    youShare: "Du teilst dir den Sieg!",
    theyWin: (names, count) => `${names} ${count === 1 ? "gewinnt" : "gewinnen"}`,
    alone: (total) => `${total} Punkte`,
    noWinner: "Niemand gewinnt",
    reasons: {
      dice_removed: "Mindestens drei Würfel sind aus dem Spiel.",
      no_marks_left: "Niemand konnte mehr etwas ankreuzen.",
      turn_limit: "Die letzte Runde ist gespielt.",
      resigned: "Das Spiel endete durch Aufgabe.",
      abandoned: "Alle waren abwesend.",
    },
    sum: (rows, columns, total) => `Reihen ${rows} · Spalten ${columns} · Gesamt ${total}`,
    rematch: "Revanche",
    toRematch: "Zur Revanche",
    fairness: "Waren die Würfel fair?",
    fairnessDetail:
      "Jeder Wurf folgt aus einem geheimen Startwert, dem Seed. Sein SHA-256 war von Anfang an bekannt, die Würfel standen also vor dem Spiel fest.",
  },
};

export const t = texts({ en, de });
