/** @import { WithCount, WithCounted, WithText } from "../../text/language.js" */
import { t as groups } from "../../groups/text.js";
import { texts } from "../../text/language.js";

const en = {
  settings: {
    owner: "Owner",
    noAccount: "No account",
    newMember: "Add a member who has no phone",
    add: "Add",
    added: /** @type {WithText} */ ((name) => `${name} is a member now.`),
    nameTaken: /** @type {WithText} */ ((name) => `There is a member called ${name} already. Add an initial to tell them apart.`),
    remove: /** @type {WithText} */ ((name) => `Remove ${name}`),
    removing: /** @type {(name: string, hasAccount: boolean) => Question} */ (
      (name, hasAccount) => ({
        question: `Remove ${name}?`,
        detail: `They lose their points in all seasons and their name in the results, for good.${hasAccount ? " The group gets a new link, and the old one stops working." : ""}`,
        yes: "Remove",
      })
    ),
    removed: /** @type {WithText} */ ((name) => `${name} is no longer a member.`),
    rename: "Rename",
    renamed: "The group has its new name.",
    link: "The group’s link",
    renewing: {
      question: "Make a new link?",
      detail: "The old link stops working for good. Everybody who has joined stays.",
      yes: "Make a new link",
    },
    renewed: "This is the new link.",
    startSeason: /** @type {WithCount} */ ((number) => `Start season ${number}`),
    champions: /** @type {WithCounted} */ (
      (names, count) => (count === 0 ? "Nobody has played, so there is no champion." : `${names} ${count === 1 ? "becomes champion" : "become champions"}.`)
    ),
    afresh: "The table starts afresh, and games that are still running count in the new season. The old table stays readable, but you cannot reopen it.",
    seasonBegun: /** @type {WithCount} */ ((number) => `Season ${number} has begun.`),
    heir: "Hand the group over to",
    choose: "Choose a member",
    handOver: "Hand over",
    handingOver: /** @type {(name: string) => Question} */ (
      (name) => ({
        question: `Hand the group over to ${name}?`,
        detail: "You stay a member, but can no longer deal rounds or change the group. Only the new owner can give it back.",
        yes: "Hand over",
      })
    ),
    unfitHeir: "This member cannot take the group over. Choose another.",
    ownedBy: /** @type {WithText} */ ((name) => `${name} is the group’s owner now.`),
    leave: "Leave the group",
    leaveAndDelete: "Leave and delete the group",
    leaving: "You lose your points in all seasons and your name in the results, for good. You also leave the group’s games in which you have not moved.",
    successor: /** @type {WithText} */ ((name) => `The longest-standing member who can takes over, probably ${name}.`),
    noSuccessor: "No other member has an account, so the group is deleted, with its tables and all results. This cannot be undone.",
    delete: "Delete the group",
    deleting: "Its members, tables and results are erased for everybody, and games that have not begun are cancelled. This cannot be undone. You can first save the results under “All results”.",
  },
};

/** @typedef {{ question: string, detail: string, yes: string }} Question */

/** @type {typeof en} */
const de = {
  settings: {
    owner: "Leitung",
    noAccount: "Ohne Konto",
    newMember: "Mitglied ohne Handy hinzufügen",
    add: "Hinzufügen",
    added: (name) => `${name} ist jetzt Mitglied.`,
    nameTaken: (name) => `Es gibt schon ein Mitglied namens ${name}. Häng zur Unterscheidung einen Buchstaben an.`,
    remove: (name) => `${name} entfernen`,
    removing: (name, hasAccount) => ({
      question: `${name} entfernen?`,
      detail: `Die Punkte aller Saisons und der Name in den Ergebnissen gehen für immer verloren.${hasAccount ? " Die Gruppe bekommt einen neuen Link, und der alte gilt nicht mehr." : ""}`,
      yes: "Entfernen",
    }),
    removed: (name) => `${name} ist kein Mitglied mehr.`,
    rename: "Umbenennen",
    renamed: "Die Gruppe hat ihren neuen Namen.",
    link: "Link der Gruppe",
    renewing: {
      question: "Neuen Link erstellen?",
      detail: "Der alte Link gilt dann nie mehr. Wer schon beigetreten ist, bleibt.",
      yes: "Neuen Link erstellen",
    },
    renewed: "Das ist der neue Link.",
    startSeason: (number) => `Saison ${number} starten`,
    champions: (names, count) =>
      count === 0 ? "Niemand hat gespielt, also gewinnt auch niemand." : `${names} ${count === 1 ? "gewinnt" : "gewinnen"} die Saison.`,
    afresh: "Die Tabelle beginnt von vorn, und laufende Spiele zählen für die neue Saison. Die alte Tabelle bleibt lesbar, lässt sich aber nicht wieder öffnen.",
    seasonBegun: (number) => `Saison ${number} hat begonnen.`,
    heir: "Gruppe übergeben an",
    choose: "Mitglied wählen",
    handOver: "Übergeben",
    handingOver: (name) => ({
      question: `Die Gruppe an ${name} übergeben?`,
      detail: "Du bleibst Mitglied, kannst aber nicht mehr auslosen oder die Gruppe ändern. Zurückgeben kann sie nur die neue Leitung.",
      yes: "Übergeben",
    }),
    unfitHeir: "Dieses Mitglied kann die Gruppe nicht übernehmen. Wähle ein anderes.",
    ownedBy: (name) => `${name} leitet die Gruppe jetzt.`,
    leave: "Gruppe verlassen",
    leaveAndDelete: "Gruppe verlassen und löschen",
    leaving: "Du verlierst deine Punkte aller Saisons und deinen Namen in den Ergebnissen, für immer. Du verlässt auch die Spiele der Gruppe, in denen du noch nicht gezogen hast.",
    successor: (name) => `Es übernimmt, wer am längsten dabei ist, voraussichtlich ${name}.`,
    noSuccessor: "Kein anderes Mitglied hat ein Konto, darum wird die Gruppe mit allen Tabellen und Ergebnissen gelöscht. Das lässt sich nicht rückgängig machen.",
    delete: "Gruppe löschen",
    deleting: "Mitglieder, Tabellen und Ergebnisse werden für alle gelöscht, und Spiele, die nicht begonnen haben, werden abgesagt. Das lässt sich nicht rückgängig machen. Unter „Alle Ergebnisse“ kannst du sie vorher speichern.",
  },
};

export const t = { ...groups, ...texts({ en, de }) };
