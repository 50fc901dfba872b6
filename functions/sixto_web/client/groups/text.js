/** @import { WithCount, WithText } from "../text/language.js" */
import { texts } from "../text/language.js";

const en = {
  groups: {
    one: "Group",
    mine: "My groups",
    to: /** @type {WithText} */ ((name) => `To the group ${name}`),
    back: "Back to the group",
    name: "The group’s name",
    screens: { round: "Deal a round", results: "All results", settings: "Members and settings" },
    watch: "Watch",
    onPaper: "On paper",
    members: /** @type {WithCount} */ ((count) => (count === 1 ? "1 member" : `${count} members`)),
    season: /** @type {WithCount} */ ((number) => `Season ${number}`),
    gained: /** @type {WithCount} */ ((count) => `+${count} pts`),
    problems: {
      not_found: "This group has been deleted, or you are no longer in it.",
      owner_only: "Only the group’s owner can do that.",
      group_full: "This group is full.",
      too_many_groups: "You can be in 20 groups. Leave one first.",
      too_many_games: "You or the group have too many games going. You can host 20 of a group’s games at a time. Finish or cancel one first.",
      season_closed: "That season is closed, so only the group’s owner can change its results.",
    },
  },
};

/** @type {typeof en} */
const de = {
  groups: {
    one: "Gruppe",
    mine: "Meine Gruppen",
    to: (name) => `Zur Gruppe ${name}`,
    back: "Zurück zur Gruppe",
    name: "Name der Gruppe",
    screens: { round: "Spieltag auslosen", results: "Alle Ergebnisse", settings: "Mitglieder und Einstellungen" },
    watch: "Ansehen",
    onPaper: "Auf Papier",
    members: (count) => (count === 1 ? "1 Mitglied" : `${count} Mitglieder`),
    season: (number) => `Saison ${number}`,
    gained: (count) => `+${count} Pkt.`,
    problems: {
      not_found: "Diese Gruppe wurde gelöscht, oder du bist nicht mehr dabei.",
      owner_only: "Das darf nur, wer die Gruppe leitet.",
      group_full: "Diese Gruppe ist voll.",
      too_many_groups: "Du kannst in 20 Gruppen sein. Verlass zuerst eine.",
      too_many_games: "Bei dir oder in der Gruppe laufen zu viele Spiele. Du kannst je Gruppe 20 zugleich eröffnen. Beende erst eins, oder sag eins ab.",
      season_closed: "Diese Saison ist abgeschlossen. Ihre Ergebnisse darf nur ändern, wer die Gruppe leitet.",
    },
  },
};

export const t = texts({ en, de });
