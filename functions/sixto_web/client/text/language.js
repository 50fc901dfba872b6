// The player's language, and the words that several screens use. All others are in the text.js of their screen.
// German puts a name that may be a bot’s in the nominative: “Starker Bot” would have to be declined.

/** @typedef {(text: string) => string} WithText */
/** @typedef {(count: number) => string} WithCount */
/** @typedef {(text: string, count: number) => string} WithCounted */
/** @typedef {(count: number, of: number) => string} WithCounts */

const en = {
  losesMove: "A move of yours has not been sent yet, and will be lost.",
  playAlone: "Play alone",
  level: "How well the bot plays",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  back: "Back",
  cancel: "Not now",
  dismiss: "Dismiss",
  loading: "Loading…",
  offline: "Offline",
  outage: "Outage",
  waitingForConnection: "Waiting for a connection…",
  game: "Game",
  you: "You",
  yourTurn: "Your turn",
  yourName: "Your name",
  players: "Players",
  points: "Points",
  rematch: "Rematch",
  quickMatch: "Quick match",
  shareLink: "Share the link",
  copyLink: "Copy the link",
  deletedPlayer: "Deleted player",
  formerMember: "Former member",
  playBot: "Play a bot",
  playBots: "Several bots",
  playFriends: "Play with friends",
  playHere: "Play on this phone",
  findOpponent: "Find an opponent",
  sections: { games: "Games", play: "Play", groups: "Groups" },
  turn: /** @type {WithCount} */ ((number) => `Turn ${number}`),
  turnOf: /** @type {WithCounts} */ ((number, last) => `Turn ${number} of ${last}`),
  timeLeft: /** @type {WithText} */ ((time) => `${time} left`),
  perMove: /** @type {WithText} */ ((time) => `${time} per move`),
  waitingFor: /** @type {WithText} */ ((names) => `Waiting for ${names}`),
  isOnHoliday: /** @type {(name: string, day: string) => string} */ (
    (name, day) => `${name} is on holiday until ${day}`
  ),
  youAreOnHoliday: /** @type {WithText} */ ((day) => `You are on holiday until ${day}`),
  seatsTaken: /** @type {WithCounts} */ ((taken, all) => `${taken} of ${all} seats taken`),
  colors: { red: "Red", orange: "Orange", yellow: "Yellow", green: "Green", blue: "Blue", purple: "Purple" },
  bots: { easy: "Easy bot", medium: "Medium bot", hard: "Hard bot" },
  paces: { run_ahead: "Play ahead", lockstep: "Turn by turn" },
  seatStatus: { away: "Away", resigned: "Resigned", declined: "Declined" },
  onlyMatchesAreRated: "Not rated: only quick matches are.",
  screens: {
    home: "My games",
    setup: "New game",
    rules: "How to play",
    account: "Account",
    people: "People",
    about: "Support and privacy",
    invitation: "Invitation",
    inviteCode: "Join with a code",
    transferCode: "Bring my games over",
  },
  wasCancelled: "This game was cancelled before it began.",
  unknownInvite: "There is no invitation with this code. It may be mistyped or have expired.",
};

/** @type {typeof en} */
const de = {
  losesMove: "Ein Zug von dir ist noch nicht gesendet und geht verloren.",
  playAlone: "Allein spielen",
  level: "Wie gut der Bot spielt",
  levels: { easy: "Leicht", medium: "Mittel", hard: "Stark" },
  back: "Zurück",
  cancel: "Lieber nicht",
  dismiss: "Ausblenden",
  loading: "Lädt …",
  offline: "Offline",
  outage: "Störung",
  waitingForConnection: "Warte auf eine Verbindung …",
  game: "Spiel",
  you: "Du",
  yourTurn: "Du bist dran",
  yourName: "Dein Name",
  players: "Mitspielende",
  points: "Punkte",
  rematch: "Revanche",
  quickMatch: "Schnelles Spiel",
  shareLink: "Link teilen",
  copyLink: "Link kopieren",
  deletedPlayer: "Gelöschtes Konto",
  formerMember: "Früheres Mitglied",
  playBot: "Gegen einen Bot",
  playBots: "Mehrere Bots",
  playFriends: "Mit Freunden",
  playHere: "An einem Handy spielen",
  findOpponent: "Gegner finden",
  sections: { games: "Partien", play: "Spielen", groups: "Gruppen" },
  turn: (number) => `Runde ${number}`,
  turnOf: (number, last) => `Runde ${number} von ${last}`,
  timeLeft: (time) => `noch ${time}`,
  perMove: (time) => `${time} pro Zug`,
  waitingFor: (names) => `Warten auf ${names}`,
  isOnHoliday: (name, day) => `${name} ist bis ${day} im Urlaub`,
  youAreOnHoliday: (day) => `Du bist bis ${day} im Urlaub`,
  seatsTaken: (taken, all) => `${taken} von ${all} Plätzen besetzt`,
  colors: { red: "Rot", orange: "Orange", yellow: "Gelb", green: "Grün", blue: "Blau", purple: "Lila" },
  bots: { easy: "Leichter Bot", medium: "Mittlerer Bot", hard: "Starker Bot" },
  paces: { run_ahead: "Vorausspielen", lockstep: "Runde für Runde" },
  seatStatus: { away: "Abwesend", resigned: "Aufgegeben", declined: "Abgelehnt" },
  onlyMatchesAreRated: "Ohne Wertung: Die gibt es nur in schnellen Spielen.",
  screens: {
    home: "Meine Spiele",
    setup: "Neues Spiel",
    rules: "So geht’s",
    account: "Konto",
    people: "Leute",
    about: "Hilfe und Datenschutz",
    invitation: "Einladung",
    inviteCode: "Mit Code beitreten",
    transferCode: "Meine Spiele holen",
  },
  wasCancelled: "Dieses Spiel wurde vor dem Start abgesagt.",
  unknownInvite: "Zu diesem Code gibt es keine Einladung. Vielleicht ist er vertippt oder abgelaufen.",
};

const SHARED = { en, de };

/** @typedef {keyof typeof SHARED} Language */

const wanted = navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""));

export const language = /** @type {Language} */ (wanted.find((code) => Object.hasOwn(SHARED, code)) ?? "en");

/** The shared words. */
export const t = SHARED[language];

/**
 * A screen's own words together with the shared ones.
 * @type {<Words>(own: Record<Language, Words>) => typeof t & Words}
 */
export const texts = (own) => ({ ...t, ...own[language] });

/**
 * The API's lists may gain values that this client has no word for.
 * @type {(words: Record<string, string>, value: string) => string | undefined}
 */
export const wordFor = (words, value) => (Object.hasOwn(words, value) ? words[value] : undefined);

/** An error that the player is told about. */
export class Failure extends Error {
  /** The same request would fail again. */
  isFinal = false;
  code = "";

  /** @param {Record<string, string>} [_wording] texts for problem codes that mean something special here */
  explain(_wording) {
    return this.message;
  }
}
