/** @import { WithCount, WithText } from "../../text/language.js" */
import { t as groups } from "../../groups/text.js";
import { texts } from "../../text/language.js";

const en = {
  group: {
    start: "Start a game",
    setUp: "Choose players and settings",
    join: "Take a seat",
    seated: "You play",
    inPlay: "In play",
    declined: /** @type {WithText} */ ((name) => `${name} (declined)`),
    closed: "That game has no seat for you any more.",
    allGames: /** @type {WithCount} */ ((count) => `Show all ${count} games`),
    paper: "Enter a paper game",
    table: "Table",
    season: "Season",
    member: "Member",
    played: "Games",
    won: "Wins",
    champion: /** @type {(season: number, names: string) => string} */ ((season, names) => `Season ${season} went to ${names}`),
    howPoints: "A game gives up to 10 points, by how many members you beat.",
    formerChampions: /** @type {WithCount} */ ((count) => (count === 1 ? "a former member" : `${count} former members`)),
    gaps: "The missing places are those of former members.",
    nonePlayed: "None of today’s members has a result in this season.",
    daily: "Today’s daily game",
    noDaily: "Nobody here has finished it yet.",
    toDaily: "Play it under Games",
    latest: "Latest results",
    invite: "Invite people to the group",
    anybodyJoins: "Whoever has the link can join.",
    shareText: /** @type {WithText} */ ((name) => `Join ${name} in Sixto!`),
  },
};

/** @type {typeof en} */
const de = {
  group: {
    start: "Spiel starten",
    setUp: "Mitspielende und Einstellungen wählen",
    join: "Platz nehmen",
    seated: "Du spielst mit",
    inPlay: "Läuft",
    declined: (name) => `${name} (abgelehnt)`,
    closed: "In diesem Spiel ist kein Platz mehr für dich.",
    allGames: (count) => `Alle ${count} Spiele zeigen`,
    paper: "Papierspiel eintragen",
    table: "Tabelle",
    season: "Saison",
    member: "Mitglied",
    played: "Spiele",
    won: "Siege",
    champion: (season, names) => `Saison ${season} ging an ${names}`,
    howPoints: "Ein Spiel bringt bis zu 10 Punkte, je nachdem, wie viele Mitglieder du schlägst.",
    formerChampions: (count) => (count === 1 ? "ein früheres Mitglied" : `${count} frühere Mitglieder`),
    gaps: "Die fehlenden Plätze gehören früheren Mitgliedern.",
    nonePlayed: "Von den heutigen Mitgliedern hat niemand ein Ergebnis in dieser Saison.",
    daily: "Spiel des Tages",
    noDaily: "Hier hat es noch niemand beendet.",
    toDaily: "Unter „Partien“ mitspielen",
    latest: "Neueste Ergebnisse",
    invite: "Lade Leute in die Gruppe ein",
    anybodyJoins: "Wer den Link hat, kann beitreten.",
    shareText: (name) => `Komm bei Sixto in die Gruppe ${name}!`,
  },
};

export const t = { ...groups, ...texts({ en, de }) };
