import { texts } from "../../text/language.js";

const en = {
  lobby: {
    noHints: "No hints",
    maxTurns: /** @type {(text: string) => string} */ ((turns) => `Last turn: ${turns}`),
    beforeTarget: /** @type {(text: string) => string} */ ((marks) => `Marks before the target: ${marks}`),
    points: /** @type {(text: string) => string} */ ((table) => `Points: ${table}`),
    seat: /** @type {(text: string) => string} */ ((number) => `Seat ${number}`),
    expires: "The invitation runs out unless the game starts.",
    expired: "Expired",
    confirmStart: { question: "Start now?", detail: "The free seats go, and nobody else can join.", yes: "Start now" },
    title: "Waiting for players",
    cancelled: "Cancelled",
    invite: "Invite your friends",
    link: "Invitation link",
    share: "Share the link",
    copy: "Copy the link",
    copied: "Copied. Send it to your friends.",
    shareText: "Play Sixto with me!",
    startsWhenFull: "The game starts when every seat is taken.",
    host: "Host",
    freeSeat: "Free seat",
    start: "Start without the others",
    leave: "Give up my seat",
    confirmCancel: {
      question: "Cancel this game?",
      detail: "The invitation stops working, and everybody loses their seat.",
      yes: "Cancel the game",
    },
  },
};

/** @type {typeof en} */
const de = {
  lobby: {
    noHints: "Ohne Tipps",
    maxTurns: (turns) => `Letzte Runde: ${turns}`,
    beforeTarget: (marks) => `Kreuze vor dem Ziel: ${marks}`,
    points: (table) => `Punkte: ${table}`,
    seat: (number) => `Platz ${number}`,
    expires: "Die Einladung läuft ab, wenn das Spiel nicht beginnt.",
    expired: "Abgelaufen",
    confirmStart: { question: "Jetzt starten?", detail: "Die freien Plätze entfallen dann.", yes: "Jetzt starten" },
    title: "Gleich geht’s los",
    cancelled: "Abgesagt",
    invite: "Lade deine Freunde ein",
    link: "Einladungslink",
    share: "Link teilen",
    copy: "Link kopieren",
    copied: "Kopiert. Schick ihn deinen Freunden.",
    shareText: "Spiel Sixto mit mir!",
    startsWhenFull: "Das Spiel beginnt, sobald alle Plätze besetzt sind.",
    host: "Lädt ein",
    freeSeat: "Freier Platz",
    start: "Ohne die anderen starten",
    leave: "Meinen Platz freigeben",
    confirmCancel: {
      question: "Dieses Spiel absagen?",
      detail: "Die Einladung gilt dann nicht mehr, und alle verlieren ihren Platz.",
      yes: "Spiel absagen",
    },
  },
};

export const t = texts({ en, de });
