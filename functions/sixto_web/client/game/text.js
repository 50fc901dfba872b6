/** @import { Rules } from "../api/types.js" */
/** @import { WithCount, WithText } from "../text/language.js" */
import { points } from "../text/format.js";
import { texts } from "../text/language.js";

/** @typedef {(text: string, count: number) => string} WithCounted */
/** @typedef {(rules: Rules) => string} WithRules */

/** @type {WithCount} */
const marks = (count) => (count === 1 ? "1 mark" : `${count} marks`);
/** @type {WithCount} */
const kreuze = (count) => (count === 1 ? "1 Kreuz" : `${count} Kreuze`);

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
    dead: "nothing more to mark",
    locked: "locked",
    justMarked: "just marked",
    closesRow: "closes the row",
  },
  play: {
    yourTurn: "Your turn",
    yourRoll: "Your roll",
    yourSecondRoll: "Your second roll",
    theirRoll: /** @type {WithText} */ ((name) => `Your move on ${name}’s roll`),
    theirSecondRoll: /** @type {WithText} */ ((name) => `Your move on ${name}’s second roll`),
    lastTurn: "Last turn!",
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
    closes: /** @type {WithText} */ ((colors) => `Closes ${colors}.`),
    endsRow: /** @type {WithText} */ ((colors) => `Your last mark in ${colors}.`),
    endsGame: "Ends the game!",
    loneMark: /** @type {WithCount} */ ((cost) => `A lone mark in a row or column costs ${cost}.`),
    doesNotFit: /** @type {WithText} */ ((die) => `${die} does not fit`),
    noMatchingCell: /** @type {WithText} */ ((die) => `${die} has no cell to the right of your last mark.`),
    targetLocked: /** @type {(die: string, needed: number, has: number) => string} */ (
      (die, needed, has) =>
        `${die} is in the target area, which opens at ${marks(needed)}. This row has ${has}.`
    ),
    scoreBecomes: "Your score becomes",
    mark: /** @type {WithCount} */ ((count) => (count === 1 ? "Mark 1 cell" : `Mark ${count} cells`)),
    passAnyway: /** @type {WithCount} */ (
      (dice) =>
        `${dice === 0 ? "You could re-roll" : dice === 1 ? "1 die fits" : `${dice} dice fit`}. Pass anyway?`
    ),
    yesPass: "Yes, pass",
    keepChoosing: "Go back",
    pass: "Pass",
    reroll: "Re-roll",
    hint: "Hint",
    hints: {
      reroll: "The hard bot would re-roll.",
      pass: "The hard bot would pass.",
      mark: /** @type {WithText} */ ((dice) => `The hard bot would mark ${dice}.`),
    },
    sending: "Sending…",
    pending: "Move pending. It is saved, and goes out as soon as the server can be reached.",
    moveRefused: "Your move did not count.",
    standIn: /** @type {WithCounted} */ (
      (turns, count) => `Your time ran out, so a stand-in played ${count === 1 ? "turn" : "turns"} ${turns}.`
    ),
    standInOften: /** @type {WithCount} */ (
      (count) => `Your time ran out, so a stand-in played ${count} turns.`
    ),
    oneMoreMiss: "Miss the next one too, and you count as away.",
    away: "Your time ran out twice, so a stand-in is playing for you.",
    resume: "Take my seat back",
    resigned: "You have resigned, and may watch on.",
    confirmResign: {
      question: "Resign from this game?",
      detail: "Your marks stay, but you rank below everybody who plays on. This cannot be undone.",
      yes: "Resign",
    },
    wantsRematch: /** @type {WithText} */ ((name) => `${name} wants a rematch.`),
    confirmDecline: {
      question: "Decline this game?",
      detail: "You have made no move, so it does not count for you. You cannot come back to it.",
      yes: "Decline",
    },
  },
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
  playback: {
    rerolls: /** @type {WithText} */ ((name) => `${name} rolls this, and re-rolls`),
    marks: /** @type {(name: string, count: number, change: string) => string} */ (
      (name, count, change) => `${name} makes ${marks(count)} (${change})`
    ),
    pass: /** @type {WithCounted} */ ((names, count) => `${names} ${count === 1 ? "marks" : "mark"} nothing`),
    standIn: "The stand-in plays for you",
    fitsNothing: "No die of this roll fits your sheet",
    rerollFitsNothing: "No die of your second roll fits your sheet",
    closes: /** @type {(name: string, colors: string) => string} */ (
      (name, colors) => `${name} closes ${colors}!`
    ),
    youClose: /** @type {WithText} */ ((colors) => `You close ${colors}!`),
    dieLeaves: "A closed row’s die leaves the game, for everybody.",
    skip: "Skip",
  },
  tutorial: {
    title: "Tip",
    skip: "Skip the tips",
    lessons: {
      mark: /** @type {WithRules} */ (
        () =>
          "Each die can mark the lit cell in its row. Cells that you skip are lost, so take only dice that skip few."
      ),
      score: /** @type {WithRules} */ (
        ({ points: [, one = 0, two = 0, three = 0] }) =>
          `Every row and every column scores: ${points(one)} for one mark, ${points(two)} for two, ${points(three)} for three. Line your marks up!`
      ),
      reroll: /** @type {WithRules} */ (() => "On your own roll you may re-roll all the dice, once."),
      share: /** @type {WithRules} */ (() => "Everybody marks on every roll, so these dice are yours too."),
      target: /** @type {WithRules} */ (
        ({ marksBeforeTarget }) =>
          `The target area is locked until its row has ${marks(marksBeforeTarget)}. Tap a faded die to learn why it does not fit.`
      ),
      close: /** @type {WithRules} */ (
        () =>
          "You have reached the target area. Two marks there close the row and take its die out, for everybody."
      ),
      end: /** @type {WithRules} */ (
        () => "A die is out. The game ends when three are, and the highest total wins."
      ),
    },
  },
  log: {
    recent: "Since your last move",
    title: "All turns",
    rolledBy: /** @type {WithText} */ ((name) => `${name}’s roll`),
    roll: "Roll",
    reroll: "Re-roll",
    passed: "passed",
    nothingFit: "no die fit",
    noMarks: "no marks",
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
    leaversRankLast: "Whoever leaves ranks below those who stay longer, whatever their total.",
    uncounted: "This game does not count",
    neverMoved: "A game counts from your first move, and you made none.",
    tooFewMoved: "A game counts only when at least two people have made a move of their own.",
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
    dead: "nichts mehr anzukreuzen",
    locked: "gesperrt",
    justMarked: "gerade angekreuzt",
    closesRow: "schließt die Reihe",
  },
  play: {
    yourTurn: "Du bist dran",
    yourRoll: "Dein Wurf",
    yourSecondRoll: "Dein zweiter Wurf",
    theirRoll: (name) => `Dein Zug. Wurf: ${name}`,
    theirSecondRoll: (name) => `Dein Zug. Zweiter Wurf: ${name}`,
    lastTurn: "Letzte Runde!",
    mayReroll: (name) => `${name} darf noch neu würfeln`,
    waitingForOthers: "Warten, bis die anderen aufholen",
    hasTheDice: "Hat die Würfel",
    awaited: "überlegt",
    dieLeft: (color) => `${color} ist geschlossen, der Würfel ist raus`,
    tapToMark: "Tippe an, was du ankreuzen willst.",
    nothingFits: "Kein Würfel passt auf deinen Zettel.",
    skips: (cells) =>
      cells === 0 ? "Lässt nichts aus" : cells === 1 ? "Lässt 1 Feld aus" : `Lässt ${cells} Felder aus`,
    closes: (colors) => `Schließt ${colors}.`,
    endsRow: (colors) => `Dein letztes Kreuz in ${colors}.`,
    endsGame: "Beendet das Spiel!",
    loneMark: (cost) => `Ein Kreuz allein in Reihe oder Spalte kostet ${cost}.`,
    doesNotFit: (die) => `${die} passt nicht`,
    noMatchingCell: (die) => `${die} hat rechts von deinem letzten Kreuz kein Feld.`,
    targetLocked: (die, needed, has) =>
      `${die} liegt im Ziel. Dafür braucht die Reihe ${kreuze(needed)}, sie hat ${has}.`,
    scoreBecomes: "Dein Punktestand wird",
    mark: (count) => `${count} ankreuzen`,
    passAnyway: (dice) =>
      `${dice === 0 ? "Du darfst neu würfeln" : dice === 1 ? "1 Würfel passt" : `${dice} Würfel passen`}. Trotzdem passen?`,
    yesPass: "Ja, passen",
    keepChoosing: "Doch nicht",
    pass: "Passen",
    reroll: "Nochmal",
    hint: "Tipp",
    hints: {
      reroll: "Der starke Bot würde neu würfeln.",
      pass: "Der starke Bot würde passen.",
      mark: (dice) => `Der starke Bot würde ${dice} ankreuzen.`,
    },
    sending: "Wird gesendet …",
    pending: "Zug gespeichert. Er geht raus, sobald die Verbindung steht.",
    moveRefused: "Dein Zug zählt nicht.",
    standIn: (turns) => `Deine Zeit war um, darum hat eine Vertretung Runde ${turns} gespielt.`,
    standInOften: (count) => `Deine Zeit war um, darum hat eine Vertretung ${count} Runden gespielt.`,
    oneMoreMiss: "Verpasst du auch die nächste, giltst du als abwesend.",
    away: "Deine Zeit ist zweimal abgelaufen, darum spielt eine Vertretung für dich.",
    resume: "Wieder selbst spielen",
    resigned: "Du hast aufgegeben und kannst weiter zusehen.",
    confirmResign: {
      question: "Dieses Spiel aufgeben?",
      detail:
        "Deine Kreuze bleiben, aber du landest hinter allen, die weiterspielen. Das lässt sich nicht zurücknehmen.",
      yes: "Aufgeben",
    },
    wantsRematch: (name) => `${name} möchte eine Revanche.`,
    confirmDecline: {
      question: "Dieses Spiel ablehnen?",
      detail: "Du hast noch nicht gezogen, also zählt es für dich nicht. Du kannst danach nicht mehr einsteigen.",
      yes: "Ablehnen",
    },
  },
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
  playback: {
    rerolls: (name) => `${name} würfelt das, und dann neu`,
    marks: (name, count, change) => `${name} setzt ${kreuze(count)} (${change})`,
    pass: (names, count) => `${names} ${count === 1 ? "kreuzt" : "kreuzen"} nichts an`,
    standIn: "Die Vertretung spielt für dich",
    fitsNothing: "Kein Würfel dieses Wurfs passt auf deinen Zettel",
    rerollFitsNothing: "Kein Würfel deines zweiten Wurfs passt",
    closes: (name, colors) => `${name} schließt ${colors}!`,
    youClose: (colors) => `Du schließt ${colors}!`,
    dieLeaves: "Der Würfel einer geschlossenen Reihe ist für alle raus.",
    skip: "Überspringen",
  },
  tutorial: {
    title: "Erklärung",
    skip: "Ohne Erklärungen spielen",
    lessons: {
      mark: () =>
        "Jeder Würfel kann das helle Feld seiner Reihe ankreuzen. Ausgelassene Felder verfallen, also lass nur wenige aus.",
      score: ({ points: [, one = 0, two = 0, three = 0] }) =>
        `Jede Reihe und jede Spalte zählt: ${points(one)} für ein Kreuz, ${points(two)} für zwei, ${points(three)} für drei. Setze Kreuze untereinander!`,
      reroll: () => "Bei deinem eigenen Wurf darfst du alle Würfel einmal neu werfen.",
      share: () => "Jeder Wurf gilt für alle, also auch für dich.",
      target: ({ marksBeforeTarget }) =>
        `Das Ziel ist gesperrt, bis seine Reihe ${kreuze(marksBeforeTarget)} hat. Ein blasser Würfel sagt beim Antippen, warum er nicht passt.`,
      close: () =>
        "Du hast das Ziel erreicht. Zwei Kreuze dort schließen die Reihe, und ihr Würfel ist für alle raus.",
      end: () => "Ein Würfel ist raus. Beim dritten endet das Spiel, und die höchste Summe gewinnt.",
    },
  },
  log: {
    recent: "Seit deinem letzten Zug",
    title: "Alle Runden",
    rolledBy: (name) => `Wurf: ${name}`,
    roll: "Wurf",
    reroll: "Nochmal",
    passed: "gepasst",
    nothingFit: "kein Würfel passte",
    noMarks: "kein Kreuz",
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
    leaversRankLast: "Wer aussteigt, landet hinter allen, die länger bleiben, egal mit wie vielen Punkten.",
    uncounted: "Dieses Spiel zählt nicht",
    neverMoved: "Ein Spiel zählt ab deinem ersten Zug, und du hast keinen gemacht.",
    tooFewMoved: "Ein Spiel zählt erst, wenn mindestens zwei Personen selbst gezogen haben.",
    reasons: {
      dice_removed: "Mindestens drei Würfel sind aus dem Spiel.",
      no_marks_left: "Niemand konnte mehr etwas ankreuzen.",
      turn_limit: "Die letzte Runde ist gespielt.",
      resigned: "Das Spiel endete durch Aufgabe.",
      abandoned: "Alle waren abwesend.",
    },
    sum: (rows, columns, total) => `Reihen ${rows} · Spalten ${columns} · Gesamt ${total}`,
    rematch: "Revanche",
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
